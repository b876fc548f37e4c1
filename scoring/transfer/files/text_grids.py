"""A text table as rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.heavy_work import report_progress
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import MOST_COLUMNS, Grid, Row, tidy_lines
from scoring.transfer.files.source import as_text

HeaderTest = Callable[[list[list[str]]], int]  # How surely these rows have a header.

_DELIMITERS = (",", ";", "\t", "|")
_LONGEST_LINE = limits.MEGABYTE
_SAMPLE_ROWS = 50
_MOST_CELLS = 20_000  # In a row. More than any spreadsheet has columns.
_END = "\ufffe"  # A line of our own after the file's last: an open quote swallows it.


def text_grids(stream: IO[bytes], header_test: HeaderTest) -> Generator[Grid, None, None]:
    with closing(_lines(stream)) as lines:
        sample = _sample(lines)
        if declared := re.fullmatch(r'"?sep=([^"\r\n])"?\s*', sample[0], re.IGNORECASE):
            delimiter, sample[0] = declared[1], "\n"
        else:
            delimiter = max(_DELIMITERS, key=lambda each: _fitness(sample, each, header_test))
        yield Grid("", _text_rows(chain(sample, lines), delimiter))


def _lines(stream: IO[bytes]) -> Generator[str, None, None]:
    """A line that is too long comes cut to `_LONGEST_LINE`, and is refused when its row is known."""
    stage, size = _("Reading the file"), stream.seek(0, io.SEEK_END)
    with as_text(stream) as text:
        while line := text.readline(_LONGEST_LINE):
            report_progress(stage, stream.tell(), size)
            yield line if len(line) == _LONGEST_LINE else line.strip("\ufeff\x1a\0")


def _sample(lines: Iterator[str]) -> list[str]:
    sample: list[str] = []
    for line in lines:
        sample.append(line)
        if len(sample) == _SAMPLE_ROWS or sum(map(len, sample)) > _LONGEST_LINE:
            break
    return sample


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _fitness(sample: list[str], delimiter: str, header_test: HeaderTest) -> tuple[int, int, int]:
    """csv.Sniffer is misled by a title or by “A, C” in a cell, so the header that we expect decides."""
    try:
        rows = list(_reader((_with_ditto_marks_closed(line, delimiter) for line in sample), delimiter))
    except csv.Error:
        return 0, 0, 0
    widths = Counter(len(row) for row in rows if len(row) > 2)
    sureness = header_test([list(map(tidy_lines, row[:MOST_COLUMNS])) for row in rows if any(row)])
    return sureness, max(widths.values(), default=0), sum(len(row) == 2 for row in rows)


def _text_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    number = letters_in_row = letters_in_line = 0

    def measured(line: str) -> str:
        """Quoted line breaks let one row run on over any number of lines."""
        nonlocal letters_in_row, letters_in_line
        letters_in_line = len(line)
        if not letters_in_row:
            line = _with_ditto_marks_closed(line, delimiter)
        letters_in_row += len(line)
        if letters_in_line >= _LONGEST_LINE or letters_in_row > 2 * _LONGEST_LINE:
            raise _row_too_long(number + 1)
        return line

    try:
        for number, cells in enumerate(_reader(map(measured, chain(lines, [_END])), delimiter), 1):
            letters_in_row = 0
            if cells == [_END]:
                return
            if len(cells) > _MOST_CELLS:
                raise _row_too_long(number)
            if any(_END in cell or _holds_rows(cell, delimiter) for cell in cells):
                raise _open_quote(number)
            if any(tidied := [tidy_lines(cell) for cell in cells[:MOST_COLUMNS]]):
                yield number, tidied
    except csv.Error as error:
        # Given whole lines, csv fails only on a cell past its limit: in one long line, or in an open quote.
        refusal = _row_too_long if letters_in_line > csv.field_size_limit() else _open_quote
        raise refusal(number + 1) from error


def _row_too_long(number: int) -> BadFile:
    return BadFile(
        _("Row %d is far too long for a table of results. Delete it, or copy the table into a new file.")
        % number
    )


def _open_quote(number: int) -> BadFile:
    return BadFile(_("Row %d opens a quotation mark and does not close it.") % number)


def _with_ditto_marks_closed(line: str, delimiter: str) -> str:
    """A cell that was typed as one quotation mark would open a quote, and take the next cells into it."""
    if '"' not in line:
        return line
    cells = line.split(delimiter)
    marks = [index for index, cell in enumerate(cells[:-1]) if cell.strip() == '"']
    # Two such marks after the first cell are a quoted delimiter.
    if len(marks) != line.count('"') or (len(marks) % 2 == 0 and marks[0] > 0):
        return line
    return delimiter.join("〃" if cell.strip() == '"' else cell for cell in cells)


def _holds_rows(cell: str, delimiter: str) -> bool:
    """Two stray quotes make one cell of all the rows between them."""
    return any(
        line.count(delimiter) >= 4 and re.search(r"\d{4}|\d[./]\d", line) for line in cell.splitlines()[1:]
    )
