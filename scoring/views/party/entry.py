"""Entering the next round from a plain form, or from a script that speaks version 1 of the outbox."""

from dataclasses import asdict
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from scoring.forms.entry import PARTNER, EntryForm
from scoring.queries.sheet import load_sheet
from scoring.rules.hands import SET
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.corrector import PHONE_COOKIE, phone_of
from scoring.views.http import form_methods, is_script, set_lasting_cookie, uuid_or_none
from scoring.views.party.board import render_board
from scoring.views.party.facts import facts_for_phone
from scoring.views.party.page import party_page
from scoring.views.party.preview import preview_of
from scoring.views.party.saving import NotSaved, save_posted_round


@party_view(Role.SCORER)
@form_methods
def add_round(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    if request.method != "POST" or "check" in request.POST:
        return _show_plain_form(request, visit)
    if is_script(request):
        return _answer_outbox(request, visit)
    return _answer_plain_form(request, visit)


def entry_page(
    request: HttpRequest, visit: PartyVisit, form: EntryForm, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The entry on a page of its own: for corrections, and for browsers without JavaScript."""
    played = form.read() if request.method == "POST" else None
    shown = _form_context(form) | {
        "facts": facts_for_phone(visit, form.sheet),
        "hidden_fields": [{"name": name, "value": value} for name, value in context["hidden"].items()],
    }
    if played:
        shown |= preview_of(request, form.sheet, played)
    return party_page(request, visit, form.sheet, "party/entry.html", shown | context, status)


def _form_context(form: EntryForm) -> dict[str, Any]:
    """`static/js/party/entry-form.js` gives the template the same."""
    refused = form.error.field if form.error else None
    chosen = form.ending if form.typed.get("ending") else None
    endings: list[dict[str, Any]] = [
        {"value": ending, "label": label, "partner": partner, "is_chosen": ending == chosen}
        for ending, label, partner in form.endings
    ]
    if chosen is None:  # An inserted round must not pass for a fish.
        endings.insert(0, {"value": "", "label": _("How the round ended"), "is_chosen": True})
    return {
        "endings": endings,
        "hands": [
            asdict(field)
            | {"side": PARTNER if field.side is None else field.side, "is_refused": field.name == refused}
            for field in form.fields
        ],
        "entry": form,
        "asks_six": form.sheet.rules.prices_lone_six,
        "keys": "123456789+0",
        "tiles": SET,
    }


def _answer_outbox(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    try:
        saved = save_posted_round(request, visit)
    except NotSaved as refusal:
        return JsonResponse(refusal.details, status=refusal.status)
    # The id tells our answer from that of a hotspot's log-in page.
    response = HttpResponse(render_board(visit, saved.sheet), headers={"Kozel-Saved": str(saved.sent.uid)})
    if not phone_of(request):
        set_lasting_cookie(response, PHONE_COOKIE, saved.phone)
    return response


def _answer_plain_form(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    try:
        saved = save_posted_round(request, visit)
    except NotSaved as refusal:
        return _show_plain_form(request, visit, refusal.details, refusal.status)
    sent, sheet = saved.sent, saved.sheet
    if sent.uid != sheet.last_id or sent.played != sheet.rounds[-1].played:
        messages.info(request, _("That round had been entered already."))
    return redirect(visit.party)


def _show_plain_form(
    request: HttpRequest, visit: PartyVisit, refusal: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    sheet, reason = load_sheet(visit.party), refusal and refusal["reason"]
    after = None if reason == "conflict" else request.POST.get("after")
    hidden = {
        "id": uuid_or_none(request.POST.get("id")) or uuid4(),
        "after": after if after == "" or uuid_or_none(after) else sheet.last_id or "",
    }
    context = {
        "title": _("Round %d") % (len(sheet.rounds) + 1),
        "hidden": hidden,
        "refusal": None if reason == "invalid" else refusal,
    }
    return entry_page(request, visit, EntryForm(sheet, request.POST or request.GET), context, status)
