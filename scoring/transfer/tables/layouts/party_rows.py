"""A row for each party."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.wording.errors import quoted
from scoring.transfer.tables.cells import is_blank
from scoring.transfer.tables.heading_words import Meaning, SideRole
from scoring.transfer.tables.layouts.details import Details
from scoring.transfer.tables.layouts.entries import ColumnsUnclear, Entry, Layout, PartyRow, WrittenSide

# The surest first, since a later sign may also stand between partners.
_BETWEEN_SIDES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r" (?:проти|против|versus|against|vs?\.?|[xх×]) |:",
        r" [–—] ",
        r" [-−]+ |[–—]",
        r" [/\\|] |;|\n",
        r"-",
    )
]
_ROLE = re.compile("(?:names|score)-[1-4]|score|sides|date|time|note|round|goats|winners|ignore|")


class SideColumns(NamedTuple):
    names: tuple[int, ...]  # One cell for a pair, or one for each partner.
    score: int | None
    called: Meaning
    half: int | None = None  # Where one cell names both sides.


@dataclass(frozen=True)
class PartyRows(Layout):
    sides: tuple[SideColumns, ...]
    records: int | None = None  # The one column that has the score.
    more_records: tuple[int, ...] = ()  # Each has the score of one more party of the same sides.
    merged: bool = False  # Each side's heading stands over two columns, of which the second may be unused.
    is_export: bool = False  # One of ours, in which even a dash or a quotation mark is a name.

    @property
    def marked_columns(self) -> set[int]:
        return set() if self.is_export else self.name_columns

    @property
    def name_columns(self) -> set[int]:
        return {column for side in self.sides for column in side.names}

    @property
    def score_columns(self) -> set[int]:
        found = (self.records, *self.more_records, *(side.score for side in self.sides))
        return {column for column in found if column is not None}

    @property
    def seat_columns(self) -> list[set[int]]:
        return [set(side.names) for side in self.sides]

    def entries(self, rows: Iterable[PartyRow]) -> Iterator[Entry]:
        first, second, *others = self.sides
        for row in rows:
            seated = [first, second, *(side for side in others if _is_filled(side, row))]
            sides = tuple(self._written(side, row) for side in seated)
            entry = Entry(row, sides, None if self.records is None else row.cell(self.records))
            if first.half is not None and not both_sides(row.text(first.names[0])):
                entry = entry._replace(fault=_("Put a dash between the two sides, as in: A + C - B + D."))
            yield entry
            for column in self.more_records:
                if not is_blank(row.text(column)):
                    yield entry._replace(records=row.cell(column))

    def _written(self, side: SideColumns, row: PartyRow) -> WrittenSide:
        filled = [column for column in side.names if row.text(column)]
        names = tuple(map(row.cell, filled or side.names[:1]))
        if side.half is not None and (halves := both_sides(names[0].text)):
            names = (names[0]._replace(text=halves[side.half]),)
        return WrittenSide(
            names=names,
            score=None if side.score is None else row.cell(side.score),
            may_hold_pair=len(side.names) == 1 or (self.merged and len(filled) < 2),
            called=side.called,
        )


def both_sides(text: str) -> list[str]:
    """The two sides that one cell names, or nothing."""
    for sign in _BETWEEN_SIDES:
        if len(halves := [each.strip() for each in sign.split(text)]) == 2 and all(halves):
            return halves
    return []


def sides_in_one_column(column: int) -> list[SideColumns]:
    return [SideColumns((column,), None, Meaning(None, (half + 1,)), half) for half in range(2)]


def _is_filled(side: SideColumns, row: PartyRow) -> bool:
    return any(map(row.text, side.names)) or not is_blank(row.text(side.score))


def assigned(roles: str) -> PartyRows:
    """From what a user says that each column is, as in `date,names-1,score-1,names-2,score-2`."""
    columns: dict[str, list[int]] = defaultdict(list)
    for column, role in enumerate(map(str.strip, roles.split(","))):
        if not _ROLE.fullmatch(role):
            raise ColumnsUnclear(_("%s is not one of the things that a column can hold.") % quoted(role))
        columns[role].append(column)

    def only(role: str) -> int | None:
        if len(columns[role]) > 1:
            listed = ", ".join(str(column + 1) for column in columns[role])
            raise ColumnsUnclear(_("Columns %s have the same choice, which only names may have.") % listed)
        return next(iter(columns[role]), None)

    sides = [
        SideColumns(tuple(columns[f"names-{side}"]), None, Meaning(None, (side,))) for side in range(1, 5)
    ]
    if (both := only("sides")) is not None:
        sides = sides_in_one_column(both)
    sides = [side._replace(score=only(f"score-{number}")) for number, side in enumerate(sides, 1)]
    sides = [side for side in sides if side.names or side.score is not None]
    goats, winners = tuple(columns["goats"]), tuple(columns["winners"])
    if goats and winners and not sides:
        sides = [
            SideColumns(winners, None, Meaning(None, role=SideRole.WINNERS)),
            SideColumns(goats, None, Meaning(None, role=SideRole.GOATS)),
        ]
        goats = winners = ()
    if len(sides) < 2 or any(len(side.names) not in (1, 2) for side in sides):
        raise ColumnsUnclear(_("Choose the names of at least two sides. A side takes one column or two."))
    is_goat_known = bool(goats or winners) or sides[1].called.role is SideRole.GOATS
    if not (is_goat_known or columns["score"] or all(side.score is not None for side in sides)):
        raise ColumnsUnclear(
            _("Choose a score for each side, or one column with the whole score, or the goats.")
        )
    details = Details(only("date"), (), only("time"), only("note"), only("round"), goats, winners)
    return PartyRows(details, tuple(sides), only("score"))
