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
    is_previewed: bool


class _Setting(NamedTuple):
    """All that a row's look depends on, besides its round."""

    seats: tuple[tuple[str, ...], ...]
    table: Table
    rules: Rules
    editable: bool
    is_settled: bool
    language: str | None


def render_rows(sheet: Sheet, *, editable: bool) -> list[SafeString]:
    party, seats = sheet.party, words.labelled(sheet.seats)
    setting = _Setting(seats, party.table, sheet.rules, editable, party.is_settled, get_language())
    return [
        _render_row(setting, number, str(entered.uid), entered.played, step)
        for number, (entered, step) in enumerate(zip_longest(sheet.rounds, sheet.tally.steps), 1)
    ]


def cells_of(step: Step, seats: words.Seats, rules: Rules, table: Table) -> list[SheetCell]:
    def cell_of(side: int) -> SheetCell:
        owner = words.owner_of_column(step, side, rules)
        working, held = step.workings[owner], step.played.hands[side]
        is_idle = working.fate is Fate.WON and not (working.burnt or working.wiped)
        fate = "lost" if working.fate is Fate.WON and owner != side else working.fate.value
        return SheetCell(
            label=words.side_label(seats[side]),
            fate="wiped" if working.wiped else fate,
            points=working.worth if working.fate is Fate.CARRIED else working.wiped or working.points,
            record=step.after.written[owner],
            working=words.explain_column(step, side, rules, table),
            tiles=[tile for hand in held for tile in hand.tiles],
            goes_without_saying=is_idle and not held,
            is_previewed=not is_idle,
        )

    return list(map(cell_of, range(table.sides)))


@lru_cache(maxsize=1024)  # A save then renders one row, and not the whole sheet again.
def _render_row(setting: _Setting, number: int, uid: str, played: Round, step: Step | None) -> SafeString:
    seats = setting.seats
    if step:
        title = words.round_label(played, seats)
    else:
        title = f"{words.describe_round(played, seats)}. {_('Not counted: the party was already over.')}"
    context = {
        "number": number,
        "uid": uid,
        "title": title,
        "is_fish": played.out is None,
        "cells": cells_of(step, seats, setting.rules, setting.table) if step else [],
        "notes": [words.explain_note(note, seats) for note in notes_on(played, setting.table)],
        "editable": setting.editable,
        "is_settled": setting.is_settled,
    }
    return render_to_string("party/_row.html", context)
