"""A text table or a workbook as rows of text, numbered as a spreadsheet shows them."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import IO, Any

from django.utils.translation import gettext as _

from scoring import limits
from scoring.heavy_work import report_progress
from scoring.names import tidy
from scoring.transfer.faults import BadFile, row_too_long
from scoring.transfer.source import as_text

Row = tuple[int, list[str]]

_DELIMITERS = (",", ";", "\t", "|")
_LONGEST_LINE = limits.MEGABYTE
_SAMPLE_ROWS = 50
MOST_COLUMNS = 200
_MOST_CELLS = 20_000  # In a row. More than any spreadsheet has columns.
_LETTERS_READ = 1_000  # Of a cell. Far more than a name may have, so a longer one is still a fault.
_END = "\ufffe"  # A line of our own after the file's last: an open quote swallows it.


@dataclass(frozen=True)
class Grid:
    name: str  # A workbook's sheet; empty for a text table.
    rows: Iterator[Row]  # Those that are not empty.


def text_grids(stream: IO[bytes], is_header: Callable[[list[str]], bool]) -> Generator[Grid, None, None]:
    stage, size = _("Reading the file"), stream.seek(0, io.SEEK_END)
    with as_text(stream) as text:
        lines = _lines(text, lambda: report_progress(stage, stream.tell(), size))
        sample = _sample(lines)
        if declared := re.fullmatch(r'"?sep=([^"\r\n])"?\s*', sample[0], re.IGNORECASE):
            delimiter, sample[0] = declared[1], "\n"
        else:
            delimiter = max(_DELIMITERS, key=lambda each: _fitness(sample, each, is_header))
        yield Grid("", _text_rows(chain(sample, lines), delimiter))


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


def _lines(text: io.TextIOWrapper, on_line: Callable[[], None]) -> Iterator[str]:
    while line := text.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise BadFile(_("This is neither a table (.csv, .xlsx) nor a league file (.json)."))
        on_line()
        yield line.strip("\ufeff\x1a\0")


def _sample(lines: Iterator[str]) -> list[str]:
    sample: list[str] = []
    for line in lines:
        sample.append(line)
        if len(sample) == _SAMPLE_ROWS or sum(map(len, sample)) > _LONGEST_LINE:
            break
    return sample


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _fitness(sample: list[str], delimiter: str, is_header: Callable[[list[str]], bool]) -> tuple[bool, int]:
    """csv.Sniffer is misled by a title or by “A, C” in a cell, so the header that we expect decides."""
    try:
        rows = list(_reader(sample, delimiter))
    except csv.Error:
        return False, 0
    widths = Counter(len(row) for row in rows if len(row) > 2)
    return any(is_header(row[:MOST_COLUMNS]) for row in rows), max(widths.values(), default=0)


def _text_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    number = letters_in_row = 0

    def measured(line: str) -> str:
        """Quoted line breaks let one row run on over any number of lines."""
        nonlocal letters_in_row
        letters_in_row += len(line)
        if letters_in_row > 2 * _LONGEST_LINE:
            raise row_too_long(number + 1)
        return line

    try:
        for number, cells in enumerate(_reader(map(measured, chain(lines, [_END])), delimiter), 1):
            letters_in_row = 0
            if cells == [_END]:
                return
            if len(cells) > _MOST_CELLS:
                raise row_too_long(number)
            if any(_END in cell or _holds_rows(cell, delimiter) for cell in cells):
                raise BadFile(_("Row %d opens a quotation mark and does not close it.") % number)
            if any(tidied := [_tidy_lines(cell) for cell in cells[:MOST_COLUMNS]]):
                yield number, tidied
    except csv.Error as error:
        raise BadFile(_("Row %d opens a quotation mark and does not close it.") % (number + 1)) from error


def _holds_rows(cell: str, delimiter: str) -> bool:
    """Two stray quotes make one cell of all the rows between them."""
    return any(
        line.count(delimiter) >= 4 and re.search(r"\d{4}|\d[./]\d", line) for line in cell.splitlines()[1:]
    )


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
    return "" if value is None else _tidy_lines(str(value))


def _tidy_lines(text: str) -> str:
    """A line break stays, since it may be all that parts two partners."""
    text = text[:_LETTERS_READ]
    return "\n".join(filter(None, map(tidy, text.splitlines()))) if "\n" in text else tidy(text)


def _damaged_workbook() -> BadFile:
    return BadFile(_("This workbook is damaged, or is not an Excel one. Save it again as .xlsx or .csv."))
