"""A workbook's sheets as rows of text."""

import warnings
from collections.abc import Generator, Iterator
from datetime import datetime
from typing import IO, Any

from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import MOST_COLUMNS, Grid, Row, tidy_lines


def workbook_grids(stream: IO[bytes]) -> Generator[Grid, None, None]:
    # Loaded on demand: openpyxl would add a tenth to a server's memory.
    from scoring.transfer.workbook_parts import open_workbook

    try:
        with warnings.catch_warnings(action="ignore"):
            book = open_workbook(stream)
    except BadFile:
        raise
    except Exception as error:  # A damaged archive raises nearly anything from inside openpyxl.
        raise _damaged_workbook() from error
    for sheet in book.worksheets:
        yield Grid(sheet.title, _sheet_rows(sheet) if sheet.sheet_state == "visible" else iter(()))


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs write wrong ones, which would cut the table short.
    try:
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > limits.SHEET_ROWS:
                raise _damaged_workbook()
            if any(texts := [_cell_text(cell) for cell in cells[:MOST_COLUMNS]]):
                yield number, texts
    except BadFile:
        raise
    except Exception as error:
        raise _damaged_workbook() from error


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    return "" if value is None else tidy_lines(str(value))


def _damaged_workbook() -> BadFile:
    return BadFile(_("This workbook is damaged, or is not an Excel one. Save it again as .xlsx or .csv."))
