"""Entering the next round, from the outbox or from a plain form."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.queries.sheet import Sheet, load_sheet
from scoring.refusal import Refusal
from scoring.right_of_way import right_of_way
from scoring.rules.errors import RuleError
from scoring.rules.notes import notes_on
from scoring.rules.replay import reached_limit
from scoring.rules.rounds import Round
from scoring.rules.step import Fate, score_round
from scoring.services.corrections import Consent, Corrector, Stale
from scoring.services.rounds import MovedOn, record_round
from scoring.services.second_thoughts import replace_theirs, withdraw_round
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.board import records_of, render_board
from scoring.views.correcting import PHONE_COOKIE, corrector_of, phone_of
from scoring.views.forms.entry import BadEntry, EntryForm, bad_entry, read_round
from scoring.views.http import UNPROCESSABLE, form_methods, is_script, set_lasting_cookie, uuid_or_none
from scoring.views.party import entry_context, party_page
from scoring.views.rows import cells_of
from scoring.wording.rounds import describe_round, explain_note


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
    if is_script(request):
        # The id tells our answer from that of a hotspot's log-in page.
        response = HttpResponse(
            render_board(visit, sheet), headers={"Kozel-Saved": str(uuid_or_none(request.POST["id"]))}
        )
        if not phone_of(request):
            set_lasting_cookie(response, PHONE_COOKIE, corrector.phone)
        return response
    sent = uuid_or_none(request.POST["id"]), read_round(request.POST, visit.party.table)
    if sent not in [(last.uid, last.played) for last in sheet.rounds[-1:]]:
        messages.info(request, _("That round had been entered already."))
    return redirect(visit.party)


@party_view(Role.SCORER)
@require_safe
def preview(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    form = EntryForm(sheet, request.GET)
    played = form.read()
    context = {"problem": form.error.message} if form.error else {}
    return render(request, "party/_preview.html", _preview_of(request, sheet, played) if played else context)


def entry_page(
    request: HttpRequest, visit: PartyVisit, form: EntryForm, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The entry on a page of its own: for corrections, and for browsers without JavaScript."""
    shown = entry_context(form) | {"records": records_of(form.sheet)}
    if request.method == "POST" and (played := form.read()):
        shown |= _preview_of(request, form.sheet, played)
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


def _preview_of(request: HttpRequest, sheet: Sheet, played: Round) -> dict[str, Any]:
    """What the round would write. `at` names the round that it would replace or go before."""
    data, table = request.POST or request.GET, sheet.party.table
    notes = [explain_note(note, sheet.seats) for note in notes_on(played, table)]
    at, after = sheet.find(uuid_or_none(data.get("at"))), uuid_or_none(data.get("after"))
    before = sheet.number_of(at) - 1 if at else len(sheet.rounds)
    if not at and after and not sheet.find(after):
        return {"notes": notes, "remark": _("It is counted once the rounds before it have been sent.")}
    if before > len(sheet.tally.steps) or reached_limit(sheet.rules, sheet.tally.score_after(before)):
        return {"notes": notes, "remark": _("Not counted: the party was already over.")}

    step = score_round(sheet.rules, table, sheet.tally.score_after(before), played)
    cells = [
        cell
        for cell, working in zip(cells_of(step, sheet.seats, sheet.rules), step.workings, strict=True)
        if working.fate is not Fate.WON or working.burnt
    ]
    ends = _("This round ends the party.") if reached_limit(sheet.rules, step.after) else ""
    return {"cells": cells, "notes": notes, "remark": ends}
