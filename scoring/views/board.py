"""The live part of the party page: records, sheet, and what can be done next."""

import hashlib
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.queries.rounds import Entered
from scoring.queries.sheet import Sheet, sequel_of
from scoring.rules.hands import Tile
from scoring.rules.notes import notes_on
from scoring.rules.step import Fate, Step
from scoring.views.access import PartyVisit
from scoring.views.charts import race_chart
from scoring.views.forms.entry import Ending
from scoring.views.pulse import seen_token
from scoring.wording import rounds as words

NEAR_THE_LIMIT = 0.75


@dataclass(frozen=True)
class Record:
    names: tuple[str, ...]
    written: int
    remembered: int
    remembered_label: str
    near: bool
    goat: bool
    won: bool
    dry: bool
    endings: list[tuple[Ending, str]]


@dataclass(frozen=True)
class Cell:
    """What a round did to one side."""

    label: str
    fate: str
    points: int
    record: int
    working: str
    tiles: list[Tile]
    goes_without_saying: bool


def render_board(visit: PartyVisit, sheet: Sheet) -> SafeString:
    tally, party = sheet.tally, sheet.party
    steps: list[Step | None] = [*tally.steps, *[None] * (len(sheet.rounds) - len(tally.steps))]
    context: dict[str, Any] = {
        "visit": visit,
        "party": party,
        "sheet": sheet,
        "seen": seen_token(visit),
        "setup": setup_token(visit, sheet),
        "records": records_of(sheet),
        "carried": words.carried_label(tally.score.carried) if tally.score.carried else "",
        "from_paper": any((*tally.start.written, *tally.start.remembered, tally.start.carried)),
        "rows": [
            _render_row(sheet, number, entered, step, editable=visit.can_correct)
            for number, (entered, step) in enumerate(zip(sheet.rounds, steps, strict=True), 1)
        ],
        "next_number": len(sheet.rounds) + 1,
    }
    if not sheet.in_play:
        context["sequel"] = sequel_of(party)
        context["chart"] = race_chart(sheet)
        context["summary"] = "\n".join(
            [f"{visit.league}, {party.day:%d.%m.%Y}", *words.describe_result(tally, sheet.seats)]
        )
    return render_to_string("party/_board.html", context)


def setup_token(visit: PartyVisit, sheet: Sheet) -> str:
    """Changes when the page around the board is out of date too."""
    setup = repr((sheet.seats, sheet.rules, visit.role))
    return hashlib.blake2s(setup.encode(), digest_size=6).hexdigest()


def records_of(sheet: Sheet) -> list[Record]:
    tally = sheet.tally
    return [
        Record(
            names=names,
            written=tally.score.written[side],
            remembered=points,
            remembered_label=words.remembered_label(points) if points else "",
            near=tally.score.written[side] >= sheet.rules.limit * NEAR_THE_LIMIT,
            goat=side in tally.goats,
            won=side in tally.winners,
            dry=tally.is_dry(side),
            endings=[
                (Ending(side, seat if sheet.party.pairs else None), name) for seat, name in enumerate(names)
            ],
        )
        for side, (names, points) in enumerate(zip(sheet.seats, tally.score.remembered, strict=True))
    ]


def cells_of(sheet: Sheet, step: Step) -> list[Cell]:
    return [
        Cell(
            label=words.side_label(sheet.seats[side]),
            fate=working.fate.value,
            points=working.worth if working.fate is Fate.CARRIED else working.points,
            record=step.after.written[side],
            working=words.explain_working(step, side, sheet.rules, sheet.party.table),
            tiles=[tile for hand in step.played.hands[side] for tile in hand.tiles],
            goes_without_saying=side == step.played.out and not (working.burnt or step.played.hands[side]),
        )
        for side, working in enumerate(step.workings)
    ]


def _render_row(
    sheet: Sheet, number: int, entered: Entered, step: Step | None, *, editable: bool
) -> SafeString:
    played = entered.played
    context = {
        "number": number,
        "uid": str(entered.uid),
        "is_fish": played.out is None,
        "cells": cells_of(sheet, step) if step else [],
        "title": words.ending_label(played.out, played.seat, sheet.seats)
        if step
        else f"{words.describe_round(played, sheet.seats)}. {_('Not counted: the party was already over.')}",
        "notes": [words.explain_note(note, sheet.seats) for note in notes_on(played, sheet.party.table)],
        "editable": editable,
    }
    return render_to_string("party/_row.html", context)
