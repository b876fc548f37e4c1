"""An .xlsx's sheets, read by openpyxl."""

import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import IO, Any

from openpyxl.utils.datetime import to_excel

from scoring import limits
from scoring.transfer.grids import MOST_COLUMNS, Grid, Row
from scoring.transfer.workbook_cells import cell_text
from scoring.transfer.workbook_faults import damaged
from scoring.transfer.workbook_parts import open_workbook
from scoring.transfer.workbook_serials import from_serial


def xlsx_grids(stream: IO[bytes]) -> Iterator[Grid]:
    with warnings.catch_warnings(action="ignore"):
        book = open_workbook(stream)
    for sheet in book.worksheets:
        yield Grid(sheet.title, _rows(sheet, book.epoch) if sheet.sheet_state == "visible" else iter(()))


def _rows(sheet: Any, epoch: datetime) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs write wrong ones, which would cut the table short.
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > limits.SHEET_ROWS:
            raise damaged()
        if any(texts := [cell_text(_value(cell, epoch)) for cell in cells[:MOST_COLUMNS]]):
            yield number, texts


def _value(cell: Any, epoch: datetime) -> object:
    value = cell.value
    # openpyxl takes 104 hours in a cell formatted as h:mm for a day in the calendar's first week.
    if isinstance(value, datetime) and value.year < epoch.year + 20:
        days = to_excel(value, epoch)  # type: ignore[no-untyped-call]
        return from_serial(days, cell.number_format, epoch)
    return value
