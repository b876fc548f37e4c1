"""An .xls's sheets, read by xlrd."""

import io
from collections.abc import Iterator
from typing import IO, Any

import xlrd
from django.utils.translation import gettext as _
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from xlrd.book import Book

from scoring.heavy_work import report_progress
from scoring.transfer.grids import MOST_COLUMNS, Grid, Row
from scoring.transfer.workbook_cells import SOME_ERROR, UnpackedSize, cell_text
from scoring.transfer.workbook_compound import workbook_stream
from scoring.transfer.workbook_records import trimmed_records
from scoring.transfer.workbook_serials import from_serial


class _Unheard(io.StringIO):
    """xlrd would print its warnings on standard output, where a command's JSON goes."""

    def write(self, text: str) -> int:
        return len(text)


def xls_grids(stream: IO[bytes]) -> Iterator[Grid]:
    size = UnpackedSize()
    book = xlrd.open_workbook(
        file_contents=trimmed_records(workbook_stream(stream), size),
        logfile=_Unheard(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    for index, name in enumerate(book.sheet_names()):
        yield Grid(name, _rows(book, index, size))


def _rows(book: Book, index: int, size: UnpackedSize) -> Iterator[Row]:
    sheet, stage = book.sheet_by_index(index), _("Reading the file")
    book.unload_sheet(index)
    for row in range(sheet.nrows):
        report_progress(stage, row, sheet.nrows)
        texts = [
            cell_text(_value(book, sheet.cell(row, column))) if kind else ""
            for column, kind in enumerate(sheet.row_types(row, 0, MOST_COLUMNS))
        ]
        if any(texts):
            size.add_texts(texts)
            yield row + 1, texts


def _value(book: Book, cell: Any) -> object:
    if cell.ctype == xlrd.XL_CELL_DATE:
        number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return from_serial(cell.value, number_format or "", MAC_EPOCH if book.datemode else WINDOWS_EPOCH)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, SOME_ERROR)
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
