"""A column for each player or pair, with their records under their names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.rules.settings import Rules
from scoring.transfer.tables.columns import Column, Content
from scoring.transfer.tables.heading_words import SideRole, Subject
from scoring.transfer.tables.layouts.details import date_columns, details_of
from scoring.transfer.tables.layouts.entries import Cell, Entry, Layout, NotParties, PartyRow, WrittenSide
from scoring.transfer.tables.score_cells import is_final

_ABSENT = re.compile("[-–—]*|[xх×]|нб?|н/б", re.IGNORECASE)


@dataclass(frozen=True)
class PlayerColumns(Layout):
    names: dict[int, str]  # By column.

    @property
    def name_columns(self) -> set[int]:
        return set()

    @property
    def score_columns(self) -> set[int]:
        return set(self.names)

    def entries(self, rows: Iterable[PartyRow]) -> Iterator[Entry]:
        for row in rows:
            filled = [each for each in self.names if not _ABSENT.fullmatch(row.text(each))]
            seated = list(self.names) if len(self.names) == 2 else filled
            sides = tuple(
                WrittenSide(
                    (Cell(row.number, column, self.names[column]),), row.cell(column), may_hold_pair=True
                )
                for column in seated
            )
            fault = _("A party has two to four players. Records in this row: %d.") % len(sides)
            yield Entry(row, sides, equals_are_partners=True, fault="" if 2 <= len(sides) <= 4 else fault)


def shows_a_player(column: int, rows: list[dict[int, int]], rules: Rules) -> bool:
    """`rows` have the numbers by column. Only a player is ever the goat, or mostly shares a record."""
    played = [row for row in rows if column in row]
    shared = sum(
        row[column] >= max(rules.threshold, 1) and list(row.values()).count(row[column]) == 2
        for row in played
    )
    return 2 * shared >= len(played) or any(
        row[column] >= rules.limit and is_final(tuple(row.values()), rules) for row in played
    )


def recognise(columns: list[Column]) -> PlayerColumns | None:
    if not all(_may_be_heading(column) for column in columns):
        return None
    dates = date_columns(columns)
    others = [column for column in columns if column not in dates]
    players = [column for column in others if _may_be_player(column)]
    with_records = [column for column in players if column.content is Content.NUMBERS]
    # Words under an unknown heading may be the names, and the numbers then belong to them.
    has_names = any(
        column.content is Content.WORDS and 2 * len(column.cells) > len(column.rows)
        for column in others
        if column.is_unknown
        or (column.is_for_names and column.role not in (SideRole.GOATS, SideRole.WINNERS))
    )
    if has_names or len(dates) > 1:
        return None
    if len(with_records) < 2:
        _check_sides_are_named(others)
        return None
    names = {column.index: column.heading for column in players}
    return PlayerColumns(details_of(columns, dates[0] if dates else None, names), names)


def _may_be_heading(column: Column) -> bool:
    return not column.heading[:1].isdigit()


def _may_be_player(column: Column) -> bool:
    is_name = column.is_unknown and any(map(str.isalpha, column.heading))
    return is_name and column.content in (Content.NUMBERS, Content.NOTHING)


def _check_sides_are_named(columns: list[Column]) -> None:
    sides = [
        column
        for column in columns
        if column.content is Content.NUMBERS
        and (column.role or column.subject in (Subject.SIDE, Subject.PLAYER))
    ]
    if len(sides) >= 2 and not any(column.is_for_names for column in columns):
        raise NotParties(
            _("The table has records but no names. Write the players in the headings, as in: A + C, B + D.")
        )
