"""Which sheets of a file hold results, and in what layout."""

from contextlib import closing
from itertools import chain, islice
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.wording.errors import quoted
from scoring.party.services.parties import check_room_for_parties
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import Grid, Row, shortened
from scoring.transfer.files.source import FileKind
from scoring.transfer.files.text_grids import text_grids
from scoring.transfer.questions import BETWEEN_CELLS, Hints, Question, Topic
from scoring.transfer.tables.headers import (
    ROWS_BEFORE_HEADER,
    SAMPLE_ROWS,
    Header,
    HeaderUnclear,
    find_header,
    header_sureness,
)
from scoring.transfer.tables.layouts.entries import NotParties
from scoring.transfer.tables.layouts.party_rows import assigned
from scoring.transfer.tables.results_sheet import ResultsSheet
from scoring.transfer.tables.table import ResultsTable, sheet_name

_MOST_TEXT_BYTES = 128 * limits.MEGABYTE  # Enough for a full league with the longest names.
_ROWS_SHOWN = 6
COLUMNS_FORM = "date,names-1,score-1,names-2,score-2"


class SheetFinder:
    """Notes in `file` whatever it passes over."""

    def __init__(self, hints: Hints, file: LeagueDraft) -> None:
        self.hints, self.file = hints, file
        self.first_rows: list[Row] = []
        self._sheets: list[ResultsSheet] = []
        self._room = _MOST_TEXT_BYTES
        self._filled = 0  # How many sheets have any rows.
        self._unclear: dict[tuple[str, ...], Question] = {}  # One for all the sheets with that header.
        self._refusal: BadFile | None = None  # The most useful one, for a file with no table.

    def find(self, stream: IO[bytes], kind: FileKind) -> list[ResultsSheet]:
        from scoring.transfer.files.workbook_grids import workbook_grids

        grids = workbook_grids(stream) if kind is FileKind.WORKBOOK else text_grids(stream, header_sureness)
        with closing(grids):
            for grid in grids:
                self._read(grid)
        for question in self._unclear.values() if self._filled == 1 else ():
            question.choices = {}  # The only sheet cannot be skipped.
        if not self._sheets:
            self._ask_or_refuse()
        dated = [sheet for sheet in self._sheets if sheet.table.has_dates]
        sheets = [sheet for sheet in self._sheets if self._is_wanted(sheet, dated)]
        for sheet in sheets:
            self.hints.questions.take_up(sheet.first_questions)
        return sheets

    def _read(self, grid: Grid) -> None:
        top = list(islice(grid.rows, ROWS_BEFORE_HEADER + SAMPLE_ROWS))
        self._filled += bool(top)
        if grid.is_hidden:
            self.file.ignored.append(_("hidden sheet %s") % quoted(grid.name))
            return
        try:
            header = self._header(grid.name, top)
            if not self._sheets:
                self.first_rows = top[max(header.top_row - 1, 0) :][:_ROWS_SHOWN]
            table = ResultsTable(grid.name, header, chain(top, grid.rows), self._room)
            self._sheets.append(self._as_results(table))
        except (HeaderUnclear, NotParties) as cause:
            self._pass_over(grid.name, top, cause)
        else:
            self._room = table.room
            check_room_for_parties(sum(len(sheet.table.rows) for sheet in self._sheets))

    def _as_results(self, table: ResultsTable) -> ResultsSheet:
        try:
            return ResultsSheet(table, self.hints)
        except NotParties as cause:
            if table.has_dates:
                self.file.warnings.append(f"{_('Not read')}: {sheet_name(table.sheet)}. {cause}")
            raise

    def _header(self, sheet: str, top: list[Row]) -> Header:
        try:
            return find_header([row for _number, row in top])
        except HeaderUnclear as unclear:
            if not unclear.is_wide_enough:
                raise
            question = self._unclear.setdefault(unclear.likeness, _about_columns(sheet, top, unclear))
            # Our own workbook lists rounds beside its results.
            may_hold_parties = unclear.has_dates and not unclear.lists_rounds
            if may_hold_parties or self.hints.questions.on_trial().ask(question):
                answer = self.hints.questions.ask(question)
                if answer not in ("", "skip"):
                    return unclear.answered(assigned(answer))
            raise

    def _pass_over(self, sheet: str, top: list[Row], cause: HeaderUnclear | NotParties) -> None:
        refusal = BadFile(str(cause) if isinstance(cause, NotParties) else _with_advice(str(cause)))
        refusal.first_rows = top[:_ROWS_SHOWN]
        if top and (self._refusal is None or len(self._refusal.first_rows) < min(len(top), 2)):
            self._refusal = refusal
        self.file.ignored.append(sheet_name(sheet))

    def _ask_or_refuse(self) -> None:
        """For a file in which no table was found."""
        questions = self.hints.questions
        for question in self._unclear.values():
            if not questions.open():
                questions.ask(question)
        questions.raise_any()
        raise self._refusal or BadFile(_with_advice(_("The file is empty.")))

    def _is_wanted(self, sheet: ResultsSheet, dated: list[ResultsSheet]) -> bool:
        """Beside plain results, a sheet of numbers under names or with no dates may be their summary."""
        table = sheet.table
        lacks_day = dated and not table.has_dates and Topic.DAY not in self.hints.questions.given
        if not lacks_day and not (sheet.is_guessed and any(not each.is_guessed for each in dated)):
            return True
        question = Question(
            Topic.SHEET,
            _("The sheet %s has no dates, or is laid out otherwise. Does it hold more parties?")
            % quoted(table.sheet),
            table.shown(table.rows),
            {"read": _("Yes, read it"), "skip": _("No, skip this sheet")},
            subject=table.sheet,
            about=table.sheet,
        )
        if table.rows and self.hints.questions.ask(question) == "read":
            return True
        self.file.ignored.append(sheet_name(table.sheet))
        return False


def _about_columns(sheet: str, top: list[Row], unclear: HeaderUnclear) -> Question:
    where = f"{quoted(sheet)}: " if sheet else ""
    rows = shortened(top[unclear.index :][: len(unclear.sample)])
    return Question(
        Topic.COLUMNS,
        f"{where}{unclear} {_('Say what each column holds.')}",
        {_("Row %d") % number: BETWEEN_CELLS.join(filter(None, cells)) for number, cells in rows},
        {"skip": _("Skip the sheets with this header")},
        subject=sheet,
        form=COLUMNS_FORM,
        check=assigned,
        sample=unclear.sample,
        about="\n".join(unclear.likeness),
    )


def _with_advice(cause: str) -> str:
    return f"{cause} {_('The header should read like: date, side 1, score 1, side 2, score 2.')}"
