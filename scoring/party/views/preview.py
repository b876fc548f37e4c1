"""What a round would write, before it is saved."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.core.views.http import uuid_or_none
from scoring.party.queries.sheet import Sheet
from scoring.party.views.rows import cells_of
from scoring.party.wording.rounds import explain_note
from scoring.rules.notes import notes_on
from scoring.rules.replay import reached_limit
from scoring.rules.rounds import Round
from scoring.rules.step import Fate, score_round


def preview_of(request: HttpRequest, sheet: Sheet, played: Round) -> dict[str, Any]:
    """What the round would write. `at` names the round that it would replace or go before."""
    table = sheet.party.table
    notes = [explain_note(note, sheet.seats) for note in notes_on(played, table)]
    at = sheet.find(uuid_or_none(request.POST.get("at")))
    before = sheet.number_of(at) - 1 if at else len(sheet.rounds)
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
