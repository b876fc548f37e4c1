"""Reads a results table: one row for each finished party."""

from collections import Counter
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.names import check_seated_once
from scoring.refusal import Refusal
from scoring.rules.errors import BadTable, RuleError
from scoring.rules.replay import check_result
from scoring.rules.settings import Rules
from scoring.services.parties import check_room_for_parties
from scoring.services.party_draft import PartyDraft
from scoring.transfer.cells import read_name, read_score, split_pair
from scoring.transfer.columns import Layout, SideColumns, is_header
from scoring.transfer.dates import DateOrder, DateOrderUnclear, read_date, settle_order
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.faults import BadFile, Faults
from scoring.transfer.progress import with_progress
from scoring.transfer.source import Kind
from scoring.transfer.table import AssignColumns, PartyRow, ResultsTable, sheet_name
from scoring.transfer.text_grids import text_grids
from scoring.transfer.workbook_grids import workbook_grids
from scoring.wording.errors import explain_error, quoted

_MOST_TEXT_BYTES = 128 * limits.MEGABYTE  # Enough for a full league with the longest names.


@dataclass(frozen=True)
class Hints:
    """What the league and the user know that the table does not say."""

    zone: tzinfo
    rules: Rules
    known_names: Container[str]
    date_order: DateOrder | None
    layout: Layout | None


def read_table(stream: IO[bytes], kind: Kind, hints: Hints) -> LeagueDraft:
    league, faults = LeagueDraft(results_only=True), Faults()
    tables = _find_tables(stream, kind, hints.layout, league.ignored)
    order = hints.date_order or settle_order(
        row.cells[each.layout.date] for each in tables for row in each.rows
    )
    # Faults come before the question, so that nobody answers it for a file that is then refused.
    assumed = DateOrder.DAY_FIRST if isinstance(order, DateOrderUnclear) else order
    for table in tables:
        rows = with_progress(_("Checking the rows"), table.rows, len(table.rows))
        read = (_RowReader(table, row, hints, faults).party(assumed) for row in rows)
        league.parties += _not_among(league.parties, _oldest_first(list(filter(None, read))))
        league.ignored += table.ignored
    faults.raise_any()
    if isinstance(order, DateOrderUnclear):
        raise order
    if not league.parties:
        raise BadFile(
            _("No parties were found. A table needs a date, and the names and the score of each side.")
        )
    return league


def _find_tables(
    stream: IO[bytes], kind: Kind, layout: Layout | None, ignored: list[str]
) -> list[ResultsTable]:
    tables: list[ResultsTable] = []
    unclear: AssignColumns | None = None  # The first that has a sample to ask about, or else the first.
    with closing(workbook_grids(stream) if kind is Kind.WORKBOOK else text_grids(stream, is_header)) as grids:
        for grid in grids:
            try:
                room = tables[-1].room if tables else _MOST_TEXT_BYTES
                # Columns assigned by hand are those of the one sheet that the user was shown.
                tables.append(ResultsTable(grid, None if tables else layout, room))
                check_room_for_parties(sum(len(table.rows) for table in tables))
            except AssignColumns as error:
                if unclear is None or (error.sample and not unclear.sample):
                    unclear = error
                ignored.append(sheet_name(grid.name))
    if unclear and not tables:
        raise unclear if unclear.sample else BadFile(str(unclear))
    return tables


class _RowReader:
    """Reads every cell of a row, so that all its faults are found in one go."""

    def __init__(self, table: ResultsTable, row: PartyRow, hints: Hints, faults: Faults) -> None:
        self.table, self.row, self.hints, self.faults = table, row, hints, faults
        self.is_sound = True
        self.seats: list[list[str]] = []

    def party(self, order: DateOrder) -> PartyDraft | None:
        if self.row.overflow:
            self._fault(quoted(self.row.overflow), _("The row has more cells than the header."))
            return None
        started: date | datetime = date.min
        with self._cell(self.table.layout.date) as text:
            started = read_date(text, order, self.hints.zone)
        first, second, *others = self.table.layout.sides
        sides = [first, second, *(side for side in others if self._filled([*side.names, side.score]))]
        result = []
        for side in sides:
            self._seat(side, may_be_pair=len(sides) == 2 and self._is_one_cell(side))
            with self._cell(side.score) as text:
                result.append(read_score(text))
        if self.is_sound:
            sizes = [len(names) for names in self.seats]
            with self._cell(sides[sizes.index(min(sizes))].names[0]):
                if len(set(sizes)) > 1:
                    raise Refusal(_("One name faces a pair. Put + between partners, as in: A + C."))
                if len(sides) > 2 and all(map(self._looks_like_a_pair, sides)):
                    raise BadTable
            with self._cell(sides[-1].score):
                check_result(tuple(result))
        seats = tuple(map(tuple, self.seats))
        return PartyDraft(seats, self.hints.rules, started, result=tuple(result)) if self.is_sound else None

    def _seat(self, side: SideColumns, *, may_be_pair: bool) -> None:
        self.seats.append([])
        for column in self._filled(list(side.names)) or side.names[:1]:
            with self._cell(column) as text:
                parts = split_pair(text, self.hints.known_names) if may_be_pair else [text]
                names = list(map(read_name, parts))
                check_seated_once([*self.seats, names])
                self.seats[-1] += names

    def _is_one_cell(self, side: SideColumns) -> bool:
        return len(side.names) == 1 or (self.table.layout.merged and len(self._filled(list(side.names))) < 2)

    def _looks_like_a_pair(self, side: SideColumns) -> bool:
        return (
            len(side.names) == 1
            and len(split_pair(self.row.cells[side.names[0]], self.hints.known_names)) > 1
        )

    def _filled(self, columns: list[int]) -> list[int]:
        return [column for column in columns if self.row.cells[column]]

    @contextmanager
    def _cell(self, column: int) -> Iterator[str]:
        text = self.row.cells[column]
        try:
            yield text
        except (RuleError, Refusal) as error:
            message = explain_error(error) if isinstance(error, RuleError) else str(error)
            self._fault(
                ", ".join(filter(None, [self.table.column_name(column), text and quoted(text)])), message
            )

    def _fault(self, place: str, message: str) -> None:
        self.is_sound = False
        self.faults.add(f"{self.table.row_name(self.row.number)}, {place}", message)


def _oldest_first(parties: list[PartyDraft]) -> list[PartyDraft]:
    """Within a day only the rows' order tells which party came first."""
    days = [party.started.toordinal() for party in parties]
    return parties[::-1] if len(set(days)) > 1 and days == sorted(days, reverse=True) else parties


def _not_among(earlier: list[PartyDraft], parties: list[PartyDraft]) -> list[PartyDraft]:
    """A workbook's sheets add up like files imported one after another: a copy of a sheet adds nothing."""
    if not earlier:
        return parties
    seen, fresh = Counter(earlier), []
    for party in parties:
        seen[party] -= 1
        if seen[party] < 0:
            fresh.append(party)
    return fresh
