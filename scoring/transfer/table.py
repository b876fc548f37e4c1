"""One table in a file: its header, and the rows that should be parties."""

import re
import sys
from itertools import chain, islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.names import name_key
from scoring.services.parties import check_room_for_parties
from scoring.transfer import columns
from scoring.transfer.columns import ColumnsUnclear, Layout
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import Grid, Row
from scoring.wording.errors import quoted

_ROWS_BEFORE_HEADER = 30
_REMARKS_NAMED = 30
_FEWEST_COLUMNS = 5
_TOTALS = re.compile(r"(grand |sub)?totals?|sum|разом|[ув]сього|підсумок|сума|итого|всего|сумма")


class AssignColumns(ColumnsUnclear):
    """Carries the table's first rows, so that the user can say what each column is."""

    def __init__(self, message: str, sample: list[list[str]]) -> None:
        super().__init__(message)
        self.sample = sample


class PartyRow(NamedTuple):
    number: int
    cells: dict[int, str]  # Of the columns that the layout uses.
    overflow: str  # The end of a text row that has more cells than the header.


class ResultsTable:
    def __init__(self, grid: Grid, assigned: Layout | None, room: int) -> None:
        """`room` is how many bytes of text it may hold, and is left less by what it does."""
        self.room = room
        top = list(islice(grid.rows, _ROWS_BEFORE_HEADER))
        self.layout, self._header, first = _find_header(top, assigned)
        self._sheet, self._used = grid.name, self.layout.used
        self._filled = {column for column, heading in enumerate(self._header) if heading}
        self._remarks: list[str] = []
        self.rows: list[PartyRow] = []
        self._hold(self._header)
        for number, row in chain(top[first:], grid.rows):
            self._keep(number, row)

    @property
    def ignored(self) -> list[str]:
        return [*map(self.column_name, sorted(self._filled - self._used)), *self._remarks]

    def row_name(self, number: int) -> str:
        row = _("Row %d") % number
        return f"{row} ({sheet_name(self._sheet)})" if self._sheet else row

    def column_name(self, column: int) -> str:
        heading = self._header[column] if column < len(self._header) else ""
        return _("column %s") % (quoted(heading) if heading else column + 1)

    def _keep(self, number: int, row: list[str]) -> None:
        cells = {column: row[column] if column < len(row) else "" for column in self._used}
        if not any(cells.values()) or row == self._header:
            return
        if self._is_remark(cells):
            if len(self._remarks) < _REMARKS_NAMED:
                self._remarks.append(f"{self.row_name(number)} {quoted(next(filter(None, row)))}")
            return
        # A comma inside an unquoted cell pushes the rest along, and what we would read is wrong.
        overflows = self._header and not self._sheet and any(row[len(self._header) :])
        self._filled.update(column for column, cell in enumerate(row) if cell)
        overflow = ", ".join(row[len(self._header) - 1 :]) if overflows else ""
        self._hold([*cells.values(), overflow])
        self.rows.append(PartyRow(number, cells, overflow))
        check_room_for_parties(len(self.rows))

    def _hold(self, texts: list[str]) -> None:
        self.room -= sum(map(sys.getsizeof, texts))
        if self.room < 0:
            raise BadFile(_("The cells hold far more text than dates, names and scores could."))

    def _is_remark(self, cells: dict[int, str]) -> bool:
        """A sub-heading, a footnote or a row of totals."""
        scores = {side.score for side in self.layout.sides}
        words = [cell for column, cell in cells.items() if cell and column not in scores]
        if len(words) != 1:
            return False
        if _TOTALS.fullmatch(name_key(words[0]).strip(": ")):
            return True
        stands_alone = words[0] == cells[min(cells)] and not any(cells[column] for column in scores)
        return stands_alone and not words[0][0].isdigit() and len(re.findall("[,;|]", words[0])) < 3


def sheet_name(name: str) -> str:
    return _("sheet %s") % quoted(name)


def _find_header(top: list[Row], assigned: Layout | None) -> tuple[Layout, list[str], int]:
    """The layout, the header's cells if there is one, and the index of the first row of parties."""
    rows = [row for _number, row in top]
    widths = [min(sum(map(bool, row)), _FEWEST_COLUMNS) for row in rows]
    headers = (index for index, row in enumerate(rows) if columns.is_header(row))
    index = next(headers, widths.index(max(widths)) if rows else 0)
    header = rows[index] if rows else []
    try:
        return columns.recognise(header), header, index + 1
    except ColumnsUnclear as error:
        sample = rows[index : index + 4] if _FEWEST_COLUMNS in widths else []
        if not (assigned and sample):
            hint = _("The header should read like: date, side 1, score 1, side 2, score 2.")
            raise AssignColumns(f"{error} {hint}", sample) from error
    is_a_party = any(cell[:1].isdigit() for column, cell in enumerate(header) if column == assigned.date)
    return (assigned, [], index) if is_a_party else (assigned, header, index + 1)
