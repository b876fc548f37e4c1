"""A row for each party."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.transfer.cells import is_blank
from scoring.transfer.headings import Meaning, Role
from scoring.transfer.layouts.details import Details
from scoring.transfer.layouts.entries import ColumnsUnclear, Entry, Layout, PartyRow, WrittenSide


class SideColumns(NamedTuple):
    names: tuple[int, ...]  # One cell for a pair, or one for each partner.
    score: int | None
    called: Meaning


@dataclass(frozen=True)
class PartyRows(Layout):
    sides: tuple[SideColumns, ...]
    records: int | None = None  # The one column that has the score.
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
        return {each for each in (self.records, *(side.score for side in self.sides)) if each is not None}

    def entries(self, rows: Iterable[PartyRow]) -> Iterator[Entry]:
        first, second, *others = self.sides
        for row in rows:
            seated = [first, second, *(side for side in others if _is_filled(side, row))]
            sides = tuple(self._written(side, row) for side in seated)
            yield Entry(row, sides, None if self.records is None else row.cell(self.records))

    def _written(self, side: SideColumns, row: PartyRow) -> WrittenSide:
        filled = [column for column in side.names if row.text(column)]
        return WrittenSide(
            names=tuple(map(row.cell, filled or side.names[:1])),
            score=None if side.score is None else row.cell(side.score),
            may_hold_pair=len(side.names) == 1 or (self.merged and len(filled) < 2),
            called=side.called,
        )


def _is_filled(side: SideColumns, row: PartyRow) -> bool:
    return any(map(row.text, side.names)) or not is_blank(row.text(side.score))


def assigned(roles: dict[int, str]) -> PartyRows:
    """From what a user says that each column is: `date`, `names-1`, `score-1` and so on."""
    columns: dict[str, list[int]] = defaultdict(list)
    for column, role in sorted(roles.items()):
        columns[role].append(column)

    def only(role: str) -> int | None:
        if len(columns[role]) > 1:
            listed = ", ".join(str(column + 1) for column in columns[role])
            raise ColumnsUnclear(_("Columns %s have the same choice, which only names may have.") % listed)
        return next(iter(columns[role]), None)

    sides = [
        SideColumns(tuple(columns[f"names-{side}"]), only(f"score-{side}"), Meaning(None, (side,)))
        for side in range(1, 5)
    ]
    sides = [side for side in sides if side.names or side.score is not None]
    goats, winners = tuple(columns["goats"]), tuple(columns["winners"])
    if goats and winners and not sides:
        sides = [
            SideColumns(winners, None, Meaning(None, role=Role.WINNERS)),
            SideColumns(goats, None, Meaning(None, role=Role.GOATS)),
        ]
        goats = winners = ()
    if len(sides) < 2 or any(len(side.names) not in (1, 2) for side in sides):
        raise ColumnsUnclear(_("Choose the names of at least two sides. A side takes one column or two."))
    is_goat_known = bool(goats or winners) or sides[1].called.role is Role.GOATS
    if not (is_goat_known or columns["score"] or all(side.score is not None for side in sides)):
        raise ColumnsUnclear(
            _("Choose a score for each side, or one column with the whole score, or the goats.")
        )
    details = Details(only("date"), (), only("time"), only("note"), only("round"), goats, winners)
    return PartyRows(details, tuple(sides), only("score"))
