"""What a round would write, before it is saved."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.forms.entry import EntryForm
from scoring.queries.sheet import Sheet, load_sheet
from scoring.rules.notes import notes_on
from scoring.rules.replay import reached_limit
from scoring.rules.rounds import Round
from scoring.rules.step import Fate, score_round
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.http import uuid_or_none
from scoring.views.party.rows import cells_of
from scoring.wording.rounds import explain_note


@party_view(Role.SCORER)
@require_safe
def show(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    form = EntryForm(sheet, request.GET)
    played = form.read()
    context = {"problem": form.error.message} if form.error else {}
    return render(request, "party/_preview.html", preview_of(request, sheet, played) if played else context)


def preview_of(request: HttpRequest, sheet: Sheet, played: Round) -> dict[str, Any]:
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
