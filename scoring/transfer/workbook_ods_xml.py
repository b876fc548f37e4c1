"""An .ods's XML, trimmed as it is read to the rows that hold something, and to their cells' values."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from scoring import limits
from scoring.transfer.grids import LETTERS_READ, MOST_COLUMNS
from scoring.transfer.workbook_cells import SOME_ERROR
from scoring.transfer.workbook_faults import damaged, too_many_sheets
from scoring.transfer.workbook_xml import (
    DEEPEST,
    LONGEST_ENTRY,
    MOST_NAMES,
    MOST_TAGS_IN_ENTRY,
    Bloated,
    guarded_parser,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0 " for name in ("office", "style", "table", "text")
)
_TYPE = _OFFICE + "value-type"
_CALC_TYPE = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0 value-type"
_VALUE_ATTRIBUTES = {
    "float": "value",
    "percentage": "value",
    "currency": "value",
    "date": "date-value",
    "time": "time-value",
    "boolean": "boolean-value",
}
_ERROR = re.compile(r"#[^\W\d][\w/]*[!?]|#N/A|#Н/Д|[^\W\d]+: ?[57]\d\d")
_SPACES = re.compile(r"[ \t\r\n]+")
_SIGNS = {_TEXT + "s": " ", _TEXT + "tab": " ", _TEXT + "line-break": "\n"}
_ASIDES = (_TEXT + "note", _TEXT + "ruby-text")


class _In(Enum):
    DOCUMENT = auto()
    STYLES = auto()
    STYLE = auto()
    STYLE_PROPERTIES = auto()
    SPREADSHEET = auto()
    SHEET = auto()
    ROW_GROUP = auto()
    ROW = auto()
    CELL = auto()
    COVERED_CELL = auto()
    PARAGRAPH = auto()
    RUN = auto()


_ROWS = {_TABLE + "table-row": _In.ROW} | dict.fromkeys(
    (_TABLE + "table-rows", _TABLE + "table-header-rows", _TABLE + "table-row-group"), _In.ROW_GROUP
)
# Where each tag leads, by where it stands. Any other is passed over with all that is inside it.
_CHILDREN = {
    _In.DOCUMENT: {
        _OFFICE + "document-content": _In.DOCUMENT,
        _OFFICE + "body": _In.DOCUMENT,
        _OFFICE + "automatic-styles": _In.STYLES,
        _OFFICE + "spreadsheet": _In.SPREADSHEET,
    },
    _In.STYLES: {_STYLE + "style": _In.STYLE},
    _In.STYLE: {_STYLE + "table-properties": _In.STYLE_PROPERTIES},
    _In.STYLE_PROPERTIES: {},
    _In.SPREADSHEET: {_TABLE + "table": _In.SHEET},
    _In.SHEET: _ROWS,
    _In.ROW_GROUP: _ROWS,
    _In.ROW: {_TABLE + "table-cell": _In.CELL, _TABLE + "covered-table-cell": _In.COVERED_CELL},
    _In.CELL: {_TEXT + "p": _In.PARAGRAPH, _TEXT + "h": _In.PARAGRAPH},
}
_IN_TEXT = (_In.PARAGRAPH, _In.RUN)


class Sheet(NamedTuple):
    position: int
    name: str


class Cells(NamedTuple):
    """Equal cells side by side."""

    column: int  # Of the first, from 0.
    times: int
    xml: str


class Rows(NamedTuple):
    """Equal rows one under another. Each sheet begins with an entry that has no cells."""

    sheet: Sheet
    number: int  # Of the first, from 1.
    times: int
    cells: list[Cells]


def filled_rows(chunks: Iterator[bytes]) -> Iterator[Rows]:
    trimmer = _Trimmer()
    for chunk in chunks:
        yield from trimmer.feed(chunk)
    yield from trimmer.feed(b"")
    if not trimmer.sheet.position:
        raise damaged()


class _Trimmer:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.parser = parser = guarded_parser(self.names)
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text
        self.output: list[Rows] = []
        self.places = [_In.DOCUMENT]
        self.skipped_depth = self.bytes_fed = 0
        self.style = ""
        self.hiding_styles: set[str] = set()
        self.sheet = Sheet(0, "")
        self.row = self.row_times = self.row_began = self.tags_in_row = self.column = 0
        self.cells: list[Cells] = []
        self.cell: dict[str, str] = {}
        self.texts: list[str] = []

    def feed(self, chunk: bytes) -> list[Rows]:
        """An empty chunk ends the XML. The limits are checked between chunks, which costs nothing."""
        self.parser.Parse(chunk, not chunk)
        self.bytes_fed += len(chunk)
        is_in_row = _In.ROW in self.places
        held_from = self.row_began if is_in_row else self.parser.CurrentByteIndex
        if (chunk and self.bytes_fed - held_from > LONGEST_ENTRY) or self.tags_in_row > MOST_TAGS_IN_ENTRY:
            raise Bloated(self.row if is_in_row else None)
        if (
            len(self.places) + self.skipped_depth > DEEPEST
            or len(self.names) > MOST_NAMES
            or len(self.hiding_styles) > limits.SHEETS
        ):
            raise Bloated
        output, self.output = self.output, []
        return output

    def start(self, name: str, attributes: dict[str, str]) -> None:
        place = None if self.skipped_depth else self._enter(name, attributes)
        if place:
            self.places.append(place)
        else:
            self.skipped_depth += 1

    def _enter(self, name: str, attributes: dict[str, str]) -> _In | None:
        if self.places[-1] in _IN_TEXT:
            self.tags_in_row += 1
            # A count of spaces is not followed: a cell's text is tidied to one anyway.
            self.texts.append(_SIGNS.get(name, ""))
            return _In.RUN if name.startswith(_TEXT) and name not in _ASIDES else None
        place = _CHILDREN[self.places[-1]].get(name)
        if place is _In.PARAGRAPH:
            self.tags_in_row += 1
        elif place is _In.CELL and self.column < MOST_COLUMNS:
            self.cell, self.texts = attributes, []
        elif place in (_In.CELL, _In.COVERED_CELL):
            self.column += _times(attributes, "columns")
            return None
        elif place is _In.ROW:
            self.row, self.row_times = self.row + self.row_times, _times(attributes, "rows")
            self.row_began, self.tags_in_row = self.parser.CurrentByteIndex, 0
            self.cells, self.column = [], 0
        elif place is _In.SHEET:
            self._begin_sheet(attributes.get(_TABLE + "name", "")[:LETTERS_READ])
            if attributes.get(_TABLE + "style-name", "")[:LETTERS_READ] in self.hiding_styles:
                return None
        elif place is _In.STYLE:
            self.style = attributes.get(_STYLE + "name", "")[:LETTERS_READ]
        elif place is _In.STYLE_PROPERTIES and attributes.get(_TABLE + "display") == "false":
            self.hiding_styles.add(self.style)
        return place

    def _begin_sheet(self, name: str) -> None:
        self.sheet, self.row, self.row_times = Sheet(self.sheet.position + 1, name), 1, 0
        if self.sheet.position > limits.SHEETS:
            raise too_many_sheets()
        self.output.append(Rows(self.sheet, 1, 0, []))

    def end(self, name: str) -> None:
        if self.skipped_depth:
            self.skipped_depth -= 1
            return
        place = self.places.pop()
        if place is _In.PARAGRAPH:
            self.texts.append("\n")
        elif place is _In.CELL:
            times = min(_times(self.cell, "columns"), MOST_COLUMNS - self.column)
            if xml := _cell_xml(self.cell, "".join(self.texts).strip()):
                self.cells.append(Cells(self.column, times, xml))
            self.column += times
        elif place is _In.ROW and self.cells:
            if self.row + self.row_times - 1 > limits.SHEET_ROWS:
                raise damaged()
            self.output.append(Rows(self.sheet, self.row, self.row_times, self.cells))

    def text(self, text: str) -> None:
        if not self.skipped_depth and self.places[-1] in _IN_TEXT:
            self.texts.append(_SPACES.sub(" ", text))


def _times(attributes: dict[str, str], what: str) -> int:
    times = int(attributes.get(f"{_TABLE}number-{what}-repeated", 1))
    if times < 1:
        raise damaged()
    return times


def _cell_xml(attributes: dict[str, str], shown: str) -> str:
    """Empty for a blank cell. An error becomes text, since its stored value is 0 or nothing."""
    kind = attributes.get(_TYPE, "")
    stored_text = attributes.get(_OFFICE + "string-value")
    if "error" in (kind, attributes.get(_CALC_TYPE)):
        return _text_cell_xml(shown or stored_text or SOME_ERROR)
    # Only newer programs mark an error as one.
    if _TABLE + "formula" in attributes and _ERROR.fullmatch(shown):
        return _text_cell_xml(shown)
    if kind == "float" and shown in ("TRUE", "FALSE"):  # LibreOffice stores some of these as 1 and 0.
        return _text_cell_xml(shown.title())
    if (name := _VALUE_ATTRIBUTES.get(kind)) and (value := attributes.get(_OFFICE + name)):
        value = quoteattr(value[:LETTERS_READ])
        return f'<table:table-cell office:value-type="{kind}" office:{name}={value}/>'
    return _text_cell_xml(stored_text or shown)


def _text_cell_xml(text: str) -> str:
    if not text:
        return ""
    paragraphs = escape(text[:LETTERS_READ]).replace("\n", "</text:p><text:p>")
    return f'<table:table-cell office:value-type="string"><text:p>{paragraphs}</text:p></table:table-cell>'
