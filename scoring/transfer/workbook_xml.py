"""A sheet's or the shared texts' XML, trimmed as it is read to the cells and their values.

openpyxl keeps all else that it meets until the sheet ends: merged ranges, links, row heights, unknown tags.
"""

from collections.abc import Iterator
from xml.parsers import expat
from xml.sax.saxutils import escape

from scoring import limits

_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_CHILDREN = {
    "": ("worksheet", "sst"),
    "worksheet": ("sheetData",),
    "sheetData": ("row",),
    "row": ("c",),
    "c": ("v", "is"),
    "sst": ("si",),
    "si": ("t", "r"),
    "is": ("t", "r"),
    "r": ("t",),
    "t": (),
    "v": (),
}
# By a kept tag, its kept children, each by the full name that the parser gives.
_KEPT = {tag: {f"{_NAMESPACE} {child}": child for child in children} for tag, children in _CHILDREN.items()}
_CELL_ATTRIBUTES = ("r", "s", "t")
_QUOTES = {'"': "&quot;"}
_RETURNS = {"\r": "&#13;"}

MOST_TAGS_IN_ENTRY = 100_000  # An entry is a row, or one shared text.
LONGEST_ENTRY = 3 * limits.MEGABYTE
MOST_TEXT_BYTES = 30 * limits.MEGABYTE
DEEPEST = 100
MOST_NAMES = 10_000


class Bloated(Exception):
    """The XML holds more than any spreadsheet writes. `row` is where, if one row is to blame."""

    def __init__(self, row: int | None = None) -> None:
        super().__init__(row)
        self.row = row


def guarded_parser(names: dict[str, str]) -> expat.XMLParserType:
    """A parser keeps every tag, attribute and prefix that it has met. This one lists them in `names`."""
    parser = expat.ParserCreate(namespace_separator=" ", intern=names)
    parser.buffer_text = True
    parser.StartNamespaceDeclHandler = lambda prefix, address: None
    parser.StartDoctypeDeclHandler = _refuse_doctype
    return parser


def _refuse_doctype(*declaration: object) -> None:
    """Its entities could multiply the text."""
    raise expat.ExpatError("a document type")


def trimmed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    trimmer = _Trimmer()
    for chunk in chunks:
        yield trimmer.feed(chunk)
    yield trimmer.feed(b"")


class _Trimmer:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.parser = parser = guarded_parser(self.names)
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text
        self.output: list[str] = []
        self.open_tags = [""]
        self.skipped_depth = 0
        self.bytes_fed = self.data_sections = self.entries = self.entry_began = self.tags_in_entry = (
            self.row
        ) = 0
        self.is_far_right = False

    def feed(self, chunk: bytes) -> bytes:
        """An empty chunk ends the XML. The limits are checked between chunks, which costs nothing."""
        self.parser.Parse(chunk, not chunk)
        self.bytes_fed += len(chunk)
        is_in_row = "row" in self.open_tags
        # Outside an entry only a tag that has not ended yet is held.
        held_from = self.entry_began if is_in_row or "si" in self.open_tags else self.parser.CurrentByteIndex
        if (chunk and self.bytes_fed - held_from > LONGEST_ENTRY) or self.tags_in_entry > MOST_TAGS_IN_ENTRY:
            raise Bloated(self.row if is_in_row else None)
        if (
            self.entries > limits.SHEET_ROWS
            or self.data_sections > 1
            or self.skipped_depth > DEEPEST
            or len(self.names) > MOST_NAMES
            or ("sst" in self.open_tags and self.bytes_fed > MOST_TEXT_BYTES)
        ):
            raise Bloated
        output, self.output = self.output, []
        return "".join(output).encode()

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = None if self.skipped_depth else _KEPT[self.open_tags[-1]].get(name)
        if tag == "c":
            self.tags_in_entry += 1
            if place := attributes.get("r"):
                self.is_far_right = place[2:3].isalpha()  # From column AAA on, far past those that are read.
            if self.is_far_right:
                tag = None
            else:
                self.output.append(f"<c{_written(attributes)}>")
        elif tag in ("row", "si"):
            self.entries += 1
            self.entry_began, self.tags_in_entry, self.is_far_right = self.parser.CurrentByteIndex, 0, False
            self.row = int(float(attributes["r"])) if "r" in attributes else self.row + 1
            self.output.append(f'<row r="{self.row}">' if tag == "row" else "<si>")
        elif tag in ("worksheet", "sst"):
            # Given no size, openpyxl would read the whole sheet once more to look for one.
            size = '<dimension ref="A1"/>' if tag == "worksheet" else ""
            self.output.append(f'<{tag} xmlns="{_NAMESPACE}">{size}')
        elif tag == "sheetData":
            self.data_sections += 1
            self.output.append("<sheetData>")
        elif tag:
            self.tags_in_entry += 1
            self.output.append(f"<{tag}>")
        if tag:
            self.open_tags.append(tag)
        else:
            self.skipped_depth += 1

    def end(self, name: str) -> None:
        if self.skipped_depth:
            self.skipped_depth -= 1
        else:
            self.output.append(f"</{self.open_tags.pop()}>")

    def text(self, text: str) -> None:
        if not self.skipped_depth and self.open_tags[-1] in ("v", "t"):
            self.output.append(escape(text, _RETURNS))


def _written(attributes: dict[str, str]) -> str:
    return "".join(
        f' {key}="{value if value.isalnum() else escape(value, _QUOTES)}"'
        for key, value in attributes.items()
        if key in _CELL_ATTRIBUTES
    )
