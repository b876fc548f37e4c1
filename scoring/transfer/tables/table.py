"""One table in a file: the rows that should be parties, each with the date that holds for it."""

import re
import sys
from collections.abc import Iterable

from django.utils.translation import gettext as _

from scoring.core.wording.errors import quoted
from scoring.party.services.parties import check_room_for_parties
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import Row
from scoring.transfer.questions import BETWEEN_CELLS, Question, Topic
from scoring.transfer.tables.cells import is_blank, is_ditto
from scoring.transfer.tables.dates import (
    DateHint,
    date_within,
    has_year,
    is_date,
    period_or_none,
    period_within,
)
from scoring.transfer.tables.headers import Header
from scoring.transfer.tables.heading_words import is_label_of_totals
from scoring.transfer.tables.layouts.entries import Cell, Layout, PartyRow

_REMARKS_NAMED = 30


class ResultsTable:
    def __init__(self, sheet: str, header: Header, rows: Iterable[Row], room: int) -> None:
        """`rows` are all of the sheet's. `room` is how many bytes of text it may hold, and is left less."""
        self.sheet, self.layout, self.room = sheet, header.layout, room
        self.is_plain = header.is_plain
        self.rows: list[PartyRow] = []
        details = self.layout.details
        self._header, self._header_rows = header.cells, [header.cells]
        self._scores, self._marked = self.layout.score_columns, self.layout.marked_columns
        self._needed = self.layout.name_columns | self._scores
        if details.date is not None:
            self._needed.add(details.date)
        self._used = self._needed | details.columns
        self._filled = {column for column, heading in enumerate(header.cells) if heading}
        self._naming = details.outcome_columns
        self._remarks: dict[str, None] = {}
        self._period, self._period_heading = period_or_none(sheet) or period_within(sheet), ""
        self._date = Cell(0, None, sheet) if is_date(sheet) and not period_or_none(sheet) else None
        self._remark = ""  # The last sub-heading, unless a row with a date has come since.
        self._hold(header.cells)
        for index, (number, row) in enumerate(rows):
            if index >= header.first_row:
                self._keep(number, row)
            elif index >= header.top_row:
                self._header_rows.append(row)
            elif details.date is None and len(cells := list(filter(None, row))) == 1 and is_date(cells[0]):
                self._date = Cell(number, None, cells[0])
            elif not (self._period.year or self._period.season):
                self._period = self._period.then(period_within(" ".join(row).strip()))

    @property
    def ignored(self) -> list[str]:
        return [*map(self.column_name, sorted(self._filled - self._used)), *self._remarks]

    @property
    def has_dates(self) -> bool:
        return any(row.date for row in self.rows)

    def row_name(self, number: int) -> str:
        if not number:
            return sheet_name(self.sheet)
        row = _("Row %d") % number
        return f"{row} ({sheet_name(self.sheet)})" if self.sheet else row

    def subject(self, number: int) -> str:
        """A row as a flag of the command names it."""
        return f"{self.sheet}!{number}" if self.sheet else str(number)

    def shown(self, rows: Iterable[PartyRow]) -> dict[str, str]:
        """Each row's text, by its place."""
        return {self.row_name(row.number): self.row_text(row) for row in rows}

    def row_text(self, row: PartyRow) -> str:
        is_headed, details = not self.layout.name_columns, self.layout.details
        shown = self._used - row.borrowed - {details.date, details.note}
        cells = [
            f"{self.heading(column)}\xa0{text}" if is_headed and column in self._scores else text
            for column, text in sorted(row.cells.items())
            if column in shown
        ]
        return BETWEEN_CELLS.join([row.date.text, *cells] if row.date else cells)

    def question(self, topic: Topic, row: PartyRow, text: str, choices: dict[str, str]) -> Question:
        """One that is about this row alone."""
        subject, about = self.subject(row.number), self.row_text(row)
        return Question(topic, text, self.shown([row]), choices, subject, about=about)

    def read_as(self, layout: Layout, without: set[int]) -> None:
        """After the owner has said what some columns are. Those `without` are ignored."""
        self.layout, self._scores, self._used = layout, layout.score_columns, self._used - without

    def ignore(self, row: PartyRow, why: str = "") -> None:
        self._name_as_ignored(f"{self.row_name(row.number)} {why or quoted(self.row_text(row))}")

    def drop(self, rows: list[PartyRow], why: str = "") -> None:
        for row in rows:
            self.ignore(row, why)
        numbers = {row.number for row in rows}
        self.rows = [row for row in self.rows if row.number not in numbers]

    def heading(self, column: int | None) -> str:
        return self._header[column] if column is not None and column < len(self._header) else ""

    def column_name(self, column: int) -> str:
        heading = self.heading(column)
        return _("column %s") % (quoted(heading) if heading else column + 1)

    def cell_name(self, cell: Cell) -> str:
        column = "" if cell.column is None else self.column_name(cell.column)
        return ", ".join(filter(None, [self.row_name(cell.row), column, cell.text and quoted(cell.text)]))

    def _keep(self, number: int, row: list[str]) -> None:
        cells = {column: text for column, text in enumerate(row) if text and column in self._used}
        needed = {column: text for column, text in cells.items() if column in self._needed}
        has_outcome = not self._naming.isdisjoint(cells)
        if row in self._header_rows or (not has_outcome and self._take_as_heading(number, row, needed)):
            return
        if not needed and not has_outcome:
            return
        if self._is_totals(needed):
            self._name_as_ignored(self._row_with_text(number, row))
            return
        if self._is_remark(needed):
            self._take_as_remark(number, row, *needed.values())
            return
        # A comma inside an unquoted cell pushes the rest along, and what we would read is wrong.
        overflows = self._header and not self.sheet and any(row[len(self._header) :])
        self._filled.update(column for column, cell in enumerate(row) if cell)
        overflow = ", ".join(row[len(self._header) - 1 :]) if overflows else ""
        self._hold([*cells.values(), overflow])
        self._follow_date(number, cells)
        self._read_marks(cells)
        self.rows.append(PartyRow(number, cells, self._date, self._period, overflow, self._remark))
        check_room_for_parties(len(self.rows))

    def _take_as_heading(self, number: int, row: list[str], needed: dict[int, str]) -> bool:
        """A row of only a date, a month or a year says when the rows under it were played."""
        first = min(self._needed)
        alone = needed or {column: text for column, text in enumerate(row[:first]) if text}
        if len(alone) != 1:
            return False
        [(column, text)] = alone.items()
        if column in self._scores and (column != first or text.isdigit()):
            return False
        if period := period_or_none(text):
            self._period, self._date = self._period.then(period), None
            self._period_heading = self._row_with_text(number, row)
        elif is_date(text):
            self._hold([text])
            self._date = Cell(number, None, text)
        else:
            return False
        self._remark = ""
        return True

    def _take_as_remark(self, number: int, row: list[str], text: str) -> None:
        self._remark = self._row_with_text(number, row)
        self._name_as_ignored(self._remark)
        if day := date_within(text):
            self._date, self._remark = Cell(number, None, day), ""
        else:
            self._period = self._period.then(period_within(text))

    def _follow_date(self, number: int, cells: dict[int, str]) -> None:
        details = self.layout.details
        for column in details.periods:
            text = cells.get(column, "")
            month = DateHint(month=int(text)) if re.fullmatch("0?[1-9]|1[0-2]", text) else DateHint()
            is_season = re.search("сезон|season", self.heading(column).lower())
            self._period = self._period.then(
                period_within(text) if is_season else period_or_none(text) or month
            )
        text = "" if details.date is None else cells.get(details.date, "")
        if not is_blank(text) and not is_ditto(text):
            self._date, self._remark = Cell(number, details.date, text), ""
        if self._period_heading and (self._date is None or has_year(self._date.text)):
            self._name_as_ignored(self._period_heading)
        self._period_heading = ""

    def _read_marks(self, cells: dict[int, str]) -> None:
        for column in self._marked.intersection(cells):
            if is_ditto(cells[column]):
                cells[column] = self.rows[-1].text(column) if self.rows else ""
            elif is_blank(cells[column]):
                del cells[column]

    def _hold(self, texts: list[str]) -> None:
        self.room -= sum(map(sys.getsizeof, texts))
        if self.room < 0:
            raise BadFile(_("The cells hold far more text than dates, names and scores could."))

    def _is_totals(self, needed: dict[int, str]) -> bool:
        words = [text for column, text in needed.items() if column not in self._scores]
        return bool(words) and all(map(is_label_of_totals, words))

    def _is_remark(self, needed: dict[int, str]) -> bool:
        """A sub-heading or a footnote, and not a party that was typed into one cell."""
        text = needed.get(min(self._needed), "") if len(needed) == 1 else ""
        if not text or len(re.findall("[,;|]", text)) > 2:
            return False
        if not text[0].isdigit() or re.fullmatch(r"(?:19|20)\d\d(?:[-–/]\d+)? \D+", text):
            return True
        day = date_within(text)
        return bool(day) and not any(map(str.isdigit, text.replace(day, "")))

    def _row_with_text(self, number: int, row: list[str]) -> str:
        return f"{self.row_name(number)} {quoted(next(filter(None, row)))}"

    def _name_as_ignored(self, remark: str) -> None:
        if len(self._remarks) < _REMARKS_NAMED:
            self._remarks[remark] = None


def sheet_name(name: str) -> str:
    return _("sheet %s") % quoted(name)
