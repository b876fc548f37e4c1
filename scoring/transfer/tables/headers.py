"""Finding a table's header among its first rows, and the layout that it stands for."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.names import name_key
from scoring.transfer.tables.columns import Column, Content, columns_of, content_of
from scoring.transfer.tables.dates import is_date
from scoring.transfer.tables.heading_words import Subject, meaning_of
from scoring.transfer.tables.layouts import numbered_sides, own_headers, player_columns, player_rows
from scoring.transfer.tables.layouts.entries import ColumnsUnclear, Layout, NotParties

Rows = list[list[str]]

ROWS_BEFORE_HEADER = 30
SAMPLE_ROWS = 20
_FEWEST_COLUMNS = 5  # For a date, and two sides' names and scores.
_AVERAGE = re.compile(r"\d+[.,]\d")


class Header(NamedTuple):
    layout: Layout
    cells: list[str]  # Empty if the table has no header.
    top_row: int  # The index of its first row.
    first_row: int  # The index of the row after it.
    is_plain: bool = False  # Its one row names the date, and each side's names and score.


class HeaderUnclear(ColumnsUnclear):
    """Carries the likeliest header with the rows under it, so that the user can say what each column is."""

    def __init__(self, message: str, rows: Rows, index: int) -> None:
        self.index, self.sample = index, rows[index : index + 4]
        self.first = self.sample[0] if rows else []
        self.has_headings = not any(
            content_of(cell) is Content.DATES or (cell.isdigit() and len(cell) > 1) for cell in self.first
        )
        super().__init__(message if self.has_headings else _("The table has no header."))

    @property
    def has_dates(self) -> bool:
        """An average such as 28.3 is none."""
        return any(is_date(cell) and not _AVERAGE.fullmatch(cell) for row in self.sample for cell in row)

    @property
    def is_wide_enough(self) -> bool:
        """Whether the user could make parties of it."""
        if sum(map(bool, self.first)) >= _FEWEST_COLUMNS:
            return True
        return sum(map(bool, self.first)) >= 3 and any(
            cell[:1].isdigit() for row in self.sample for cell in row
        )

    @property
    def lists_rounds(self) -> bool:
        return any(column.subject is Subject.ROUND for column in columns_of(self.first, []))

    @property
    def likeness(self) -> tuple[str, ...]:
        """Equal for sheets that have the same header, or none and the same kinds of cells."""
        cells = [
            name_key(cell) if self.has_headings else cell and content_of(cell).name for cell in self.first
        ]
        return tuple(f"{index} {cell}" for index, cell in enumerate(cells) if cell)

    def answered(self, layout: Layout) -> Header:
        if self.has_headings:
            return Header(layout, self.first, self.index, self.index + 1)
        return Header(layout, [], self.index, self.index)


def find_header(rows: Rows) -> Header:
    """Raises HeaderUnclear, or NotParties."""
    if header := _plain_header(rows) or next(_headers(rows, _with_own_headings), None):
        return header
    widths = [min(sum(map(bool, row)), _FEWEST_COLUMNS) for row in rows[:ROWS_BEFORE_HEADER]]
    index = widths.index(max(widths)) if rows else 0
    # A column for each player leaves blanks, so its rows may be narrower than its header but never wider.
    columns = _columns(rows[index] if rows else [], rows[index + 1 :])
    if layout := player_rows.recognise(columns) or player_columns.recognise(columns):
        return Header(layout, rows[index], index, index + 1)
    message = _("Could not find: %s.") % _("the columns with the names of each side")
    try:
        own_headers.recognise(columns)
    except ColumnsUnclear as error:
        message = str(error)
    raise HeaderUnclear(message, rows, index)


def header_sureness(rows: Rows) -> int:
    """For choosing a text table's delimiter."""
    if _plain_header(rows):
        return 2
    try:
        find_header(rows)
    except HeaderUnclear:
        return 0
    except NotParties:
        pass  # Its columns were told apart, whatever they hold.
    return 1


def _plain_header(rows: Rows) -> Header | None:
    """One row that says all by itself goes before any other reading, wherever it stands."""
    for index, row in enumerate(rows[:ROWS_BEFORE_HEADER]):
        if _has_headings(row):
            first_row = index + (2 if _is_second_row(rows, index + 1) else 1)
            if layout := numbered_sides.recognise(_columns(row, rows[first_row:])):
                return Header(layout, row, index, first_row, is_plain=True)
    return None


def _with_own_headings(columns: list[Column]) -> Layout | None:
    try:
        return own_headers.recognise(columns)
    except ColumnsUnclear:
        return None


def _headers(rows: Rows, recognise: Callable[[list[Column]], Layout | None]) -> Iterator[Header]:
    for index, row in enumerate(rows[:ROWS_BEFORE_HEADER]):
        readings = [(row, index + 1)]
        if sum(map(bool, row)) > 1 and _are_headings(rows, index + 1):
            place = 0 if _is_second_row(rows, index + 1) else 1
            readings.insert(place, (_joined(row, rows[index + 1]), index + 2))
        for cells, first_row in readings:
            if _has_headings(cells) and (layout := recognise(_columns(cells, rows[first_row:]))):
                yield Header(layout, cells, index, first_row)


def _columns(header: list[str], rows_below: Rows) -> list[Column]:
    sample = [row for row in rows_below[:SAMPLE_ROWS] if not _may_be_sub_heading(row) and row != header]
    return columns_of(header, sample)


def _may_be_sub_heading(row: list[str]) -> bool:
    """A lone number below a thousand is no year, and may be what one round wrote."""
    cells = list(filter(None, row))
    if len(cells) == 2 and is_date(cells[0]):
        return not any(map(str.isdigit, cells[1]))
    return len(cells) < 2 and not any(cell.isdigit() and len(cell) < 4 for cell in cells)


def _has_headings(row: list[str]) -> bool:
    return sum(bool(meaning and (meaning.subject or meaning.role)) for meaning in map(meaning_of, row)) > 1


def _are_headings(rows: Rows, index: int) -> bool:
    cells = list(filter(None, rows[index])) if index < len(rows) else []
    return len(cells) > 1 and all(map(meaning_of, cells))


def _is_second_row(rows: Rows, index: int) -> bool:
    """Surely so. A row of only “A” and “B”, or “1” and “2”, may be a party."""
    return _are_headings(rows, index) and _has_headings(rows[index])


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """One heading of two. A merged cell's text is in its first column, and holds for those after it."""
    joined, above, groups = [], "", 0
    for index in range(max(len(upper), len(lower))):
        top, bottom = (row[index] if index < len(row) else "" for row in (upper, lower))
        if top and bottom and not meaning_of(top):
            groups += 1
            above = _("Side %d") % groups
        elif top or not bottom:
            above = top
        joined.append(f"{above} {bottom}".strip())
        above = above if bottom else ""
    return joined
