"""The rows of the sheet, each with its working."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.party.queries.sheet import Sheet
from scoring.party.wording import rounds as words
from scoring.rules.hands import Tile
from scoring.rules.notes import notes_on
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Fate, Step


@dataclass(frozen=True)
class SheetCell:
    """What a round did to one side."""

    label: str
    fate: str
    points: int
    record: int
    working: str
    tiles: list[Tile]
    goes_without_saying: bool


class _Setting(NamedTuple):
    """All that a row's look depends on, besides its round."""

    seats: tuple[tuple[str, ...], ...]
    rules: Rules
    editable: bool
    is_settled: bool
    language: str | None


def render_rows(sheet: Sheet, *, editable: bool) -> list[SafeString]:
    setting = _Setting(sheet.seats, sheet.rules, editable, sheet.party.is_settled, get_language())
    return [
        _render_row(setting, number, str(entered.uid), entered.played, step)
        for number, (entered, step) in enumerate(zip_longest(sheet.rounds, sheet.tally.steps), 1)
    ]


def cells_of(step: Step, seats: words.Seats, rules: Rules) -> list[SheetCell]:
    return [
        SheetCell(
            label=words.side_label(seats[side]),
            fate=working.fate.value,
            points=working.worth if working.fate is Fate.CARRIED else working.points,
            record=step.after.written[side],
            working=words.explain_working(step, side, rules, Table.of(seats)),
            tiles=[tile for hand in step.played.hands[side] for tile in hand.tiles],
            goes_without_saying=side == step.played.out and not (working.burnt or step.played.hands[side]),
        )
        for side, working in enumerate(step.workings)
    ]


@lru_cache(maxsize=1024)  # A save then renders one row, and not the whole sheet again.
def _render_row(setting: _Setting, number: int, uid: str, played: Round, step: Step | None) -> SafeString:
    seats = setting.seats
    if step:
        title = words.ending_label(played.out, played.seat, seats)
    else:
        title = f"{words.describe_round(played, seats)}. {_('Not counted: the party was already over.')}"
    context = {
        "number": number,
        "uid": uid,
        "title": title,
        "is_fish": played.out is None,
        "cells": cells_of(step, seats, setting.rules) if step else [],
        "notes": [words.explain_note(note, seats) for note in notes_on(played, Table.of(seats))],
        "editable": setting.editable,
        "is_settled": setting.is_settled,
    }
    return render_to_string("party/_row.html", context)
