"""Entering the next round, from the outbox or from a plain form."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from scoring.forms.entry import BadEntry, EntryForm, bad_entry, read_round
from scoring.queries.sheet import Sheet, load_sheet
from scoring.refusal import Refusal
from scoring.right_of_way import right_of_way
from scoring.rules.errors import RuleError
from scoring.services.conflicts import replace_theirs, withdraw_round
from scoring.services.corrections import Consent, Corrector, Stale
from scoring.services.rounds import MovedOn, record_round
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.http import UNPROCESSABLE, form_methods, is_script, set_lasting_cookie, uuid_or_none
from scoring.views.party.board import render_board
from scoring.views.party.corrections.applying import PHONE_COOKIE, corrector_of, phone_of
from scoring.views.party.page import entry_context, party_page
from scoring.views.party.preview import preview_of
from scoring.wording.rounds import describe_round


@right_of_way()
@party_view(Role.SCORER)
@form_methods
def add_round(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    if request.method != "POST" or "check" in request.POST:
        return _plain_form(request, visit)
    corrector = replace(corrector_of(request), consent=Consent.ACCEPT)
    try:
        sheet = _record(request, visit, corrector)
    except BadEntry as error:
        refusal = {"reason": "invalid", "message": error.message, "field": error.field}
        return _refuse(request, visit, refusal, UNPROCESSABLE)
    except MovedOn as moved:
        return _refuse(request, visit, _conflict(request, moved), 409)
    except Refusal as error:
        return _refuse(request, visit, {"reason": "refused", "message": str(error)}, 409)
    return _confirm(request, visit, sheet, corrector.phone)


def entry_page(
    request: HttpRequest, visit: PartyVisit, form: EntryForm, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The entry on a page of its own: for corrections, and for browsers without JavaScript."""
    shown = entry_context(form)
    if request.method == "POST" and (played := form.read()):
        shown |= preview_of(request, form.sheet, played)
    return party_page(request, visit, form.sheet, "party/entry.html", shown | context, status)


def _record(request: HttpRequest, visit: PartyVisit, by: Corrector) -> Sheet:
    data = request.POST
    uid, after = uuid_or_none(data.get("id")), uuid_or_none(data.get("after"))
    if uid is None or (after is None and data.get("after") != ""):
        raise Refusal(_("The form arrived incomplete. Check it and send it again."))
    played = read_round(data, visit.party.table)
    theirs = uuid_or_none(data.get("replaces"))
    try:
        if "withdrawn" in data:
            by = replace(by, revision=None)
            return (
                withdraw_round(visit.party, uid, played, by) if visit.can_correct else load_sheet(visit.party)
            )
        if theirs and visit.can_correct and theirs in [each.uid for each in load_sheet(visit.party).rounds]:
            with suppress(Stale):  # Then the scorer is shown the conflict as it stands now.
                return replace_theirs(visit.party, uid, theirs, played, by)
        return record_round(visit.party, uid, after, played)
    except RuleError as error:
        raise bad_entry(error, played, data) from error


def _confirm(request: HttpRequest, visit: PartyVisit, sheet: Sheet, phone: str) -> HttpResponse:
    uid = uuid_or_none(request.POST["id"])
    if is_script(request):
        # The id tells our answer from that of a hotspot's log-in page.
        response = HttpResponse(render_board(visit, sheet), headers={"Kozel-Saved": str(uid)})
        if not phone_of(request):
            set_lasting_cookie(response, PHONE_COOKIE, phone)
        return response
    if uid != sheet.last_id or sheet.rounds[-1].played != read_round(request.POST, visit.party.table):
        messages.info(request, _("That round had been entered already."))
    return redirect(visit.party)


def _conflict(request: HttpRequest, moved: MovedOn) -> dict[str, Any]:
    sheet = moved.sheet
    theirs = [
        f"{_('Round %d') % sheet.number_of(each)} · {describe_round(each.played, sheet.seats)}"
        for each in moved.theirs[:5]
    ]
    return {
        "reason": "conflict",
        "message": _("Another phone got there first:")
        if theirs
        else _("The round before yours has been deleted."),
        "theirs": theirs,
        "mine": describe_round(read_round(request.POST, sheet.party.table), sheet.seats),
        "revision": sheet.party.revision,
        "first": str(moved.theirs[0].uid if theirs else sheet.last_id or ""),
        "last": str(sheet.last_id or ""),
    }


def _refuse(request: HttpRequest, visit: PartyVisit, refusal: dict[str, Any], status: int) -> HttpResponse:
    if is_script(request):
        return JsonResponse(refusal, status=status)
    return _plain_form(request, visit, refusal, status)


def _plain_form(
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
