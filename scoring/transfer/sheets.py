"""Which sheets of a file hold results, and in what layout."""

from contextlib import closing
from itertools import chain, islice
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.refusal import Refusal
from scoring.services.parties import check_room_for_parties
from scoring.transfer.drafts import LeagueDraft, UnreadSheet
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import Grid, Row
from scoring.transfer.headers import (
    ROWS_BEFORE_HEADER,
    SAMPLE_ROWS,
    Header,
    HeaderUnclear,
    find_header,
    header_sureness,
)
from scoring.transfer.hints import Hints
from scoring.transfer.layouts.entries import NotParties
from scoring.transfer.results_sheet import ResultsSheet
from scoring.transfer.source import Kind
from scoring.transfer.table import ResultsTable, not_read, sheet_name
from scoring.transfer.text_grids import text_grids
from scoring.transfer.workbook_grids import workbook_grids

_MOST_TEXT_BYTES = 128 * limits.MEGABYTE  # Enough for a full league with the longest names.
_ROWS_SHOWN = 6
_MOST_UNREAD_SHEETS = 20


class AssignColumns(BadFile):
    """The user may say what each column of this header is."""

    def __init__(self, unclear: HeaderUnclear, header_number: int, sheet: str) -> None:
        super().__init__(_with_advice(str(unclear)))
        self.sample, self.header_number, self.sheet = unclear.sample, header_number, sheet
        self.cause = str(unclear)


class SheetFinder:
    """Notes in `file` whatever it passes over."""

    def __init__(self, hints: Hints, file: LeagueDraft) -> None:
        self.hints, self.file = hints, file
        self.first_rows: list[Row] = []
        self._sheets: list[ResultsSheet] = []
        self._room = _MOST_TEXT_BYTES
        self._header_numbers: dict[tuple[str, ...], int] = {}
        self._refusal: BadFile | None = None  # The most useful one, for a file with no table.

    def find(self, stream: IO[bytes], kind: Kind) -> list[ResultsSheet]:
        grids = workbook_grids(stream) if kind is Kind.WORKBOOK else text_grids(stream, header_sureness)
        with closing(grids):
            for grid in grids:
                self._read(grid)
        if not self._sheets:
            raise self._refusal or BadFile(_with_advice(_("The file is empty.")))
        return self._without_unsure(self._sheets)

    def _read(self, grid: Grid) -> None:
        top = list(islice(grid.rows, ROWS_BEFORE_HEADER + SAMPLE_ROWS))
        try:
            header = self._header(grid.name, [row for _number, row in top])
            if not self._sheets:
                self.first_rows = top[max(header.top_row - 1, 0) :][:_ROWS_SHOWN]
            table = ResultsTable(grid.name, header, chain(top, grid.rows), self._room)
            self._sheets.append(self._as_results(table))
        except (AssignColumns, HeaderUnclear, NotParties) as refusal:
            self._pass_over(grid.name, top, refusal)
        else:
            self._room = table.room
            check_room_for_parties(sum(len(sheet.table.rows) for sheet in self._sheets))

    def _as_results(self, table: ResultsTable) -> ResultsSheet:
        try:
            return ResultsSheet(table, self.hints.rules.limit)
        except NotParties as cause:
            if table.has_dates:
                self.file.warnings.append(not_read(sheet_name(table.sheet), str(cause)))
            raise

    def _header(self, sheet: str, rows: list[list[str]]) -> Header:
        try:
            return find_header(rows)
        except HeaderUnclear as unclear:
            if not unclear.is_wide_enough:
                raise
            number = self._header_numbers.setdefault(unclear.likeness, len(self._header_numbers))
            if layout := self.hints.answers.layouts.get(number):
                return unclear.answered(layout)
            # Our own workbook lists rounds beside its results.
            if unclear.has_dates and not unclear.lists_rounds:
                self._note_unread(UnreadSheet(sheet, number))
            raise AssignColumns(unclear, number, sheet) from unclear

    def _note_unread(self, unread: UnreadSheet) -> None:
        if len(self.file.unread_sheets) < _MOST_UNREAD_SHEETS:
            self.file.unread_sheets.append(unread)

    def _pass_over(self, sheet: str, top: list[Row], cause: Refusal) -> None:
        if isinstance(cause, BadFile):
            refusal = cause
        else:
            refusal = BadFile(str(cause) if isinstance(cause, NotParties) else _with_advice(str(cause)))
        refusal.first_rows = top[:_ROWS_SHOWN]
        if isinstance(refusal, AssignColumns) and refusal.header_number == self.hints.answers.header_to_ask:
            raise refusal
        if top and (self._refusal is None or _usefulness(refusal) > _usefulness(self._refusal)):
            self._refusal = refusal
        self.file.ignored.append(sheet_name(sheet))

    def _without_unsure(self, sheets: list[ResultsSheet]) -> list[ResultsSheet]:
        """Beside plain results, a sheet of numbers under names or with no dates may be their summary."""
        if all(sheet.is_guessed or not sheet.table.has_dates for sheet in sheets):
            has_dated = any(sheet.table.has_dates for sheet in sheets)
            unsure = [each for each in sheets if has_dated and self._lacks_day(each)]
        else:
            unsure = [each for each in sheets if each.is_guessed or self._lacks_day(each)]
        for sheet in unsure:
            name = sheet_name(sheet.table.sheet)
            self.file.ignored.append(name)
            if sheet.table.rows:
                advice = _(
                    "It has no dates, or is laid out otherwise. If it holds parties, import it by itself."
                )
                self.file.warnings.append(not_read(name, advice))
        return [sheet for sheet in sheets if sheet not in unsure]

    def _lacks_day(self, sheet: ResultsSheet) -> bool:
        return not sheet.table.has_dates and self.hints.answers.day is None


def _usefulness(refusal: BadFile) -> tuple[bool, int]:
    return isinstance(refusal, AssignColumns), min(len(refusal.first_rows), 2)


def _with_advice(cause: str) -> str:
    return f"{cause} {_('The header should read like: date, side 1, score 1, side 2, score 2.')}"
