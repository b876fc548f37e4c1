"""An .xls's records, trimmed to the cells and their formats. [MS-XLS] describes them.

xlrd trusts all else that it meets: it works out named formulas, and follows any count or offset.
"""

import struct
from collections.abc import Iterator
from enum import IntEnum

from scoring import limits
from scoring.transfer.grids import MOST_COLUMNS
from scoring.transfer.workbook_archive import SMALL_PART
from scoring.transfer.workbook_cells import UnpackedSize
from scoring.transfer.workbook_faults import bloated, damaged, has_password, too_many_sheets
from scoring.transfer.workbook_xml import MOST_TEXT_BYTES


class _Code(IntEnum):
    FORMULA = 0x0006
    END = 0x000A
    DATE_MODE = 0x0022
    PASSWORD = 0x002F
    CONTINUE = 0x003C
    CODE_PAGE = 0x0042
    SHEET = 0x0085
    SHORT_NUMBERS = 0x00BD
    RICH_TEXT = 0x00D6
    STYLE = 0x00E0
    SHARED_TEXTS = 0x00FC
    SHARED_TEXT = 0x00FD
    NUMBER = 0x0203
    TEXT = 0x0204
    TRUTH_OR_ERROR = 0x0205
    FORMULA_TEXT = 0x0207
    SHORT_NUMBER = 0x027E
    NUMBER_FORMAT = 0x041E
    BEGINNING = 0x0809


_Record = tuple[int, bytes]

_HEAD = struct.Struct("<HH")  # A record's code and length.
_VERSIONS = (b"\x00\x05", b"\x00\x06")  # Excel 5 and 95; Excel 97 and later.
_SETTINGS = {_Code.DATE_MODE, _Code.CODE_PAGE, _Code.STYLE, _Code.NUMBER_FORMAT}
_CELLS = {
    _Code.FORMULA,
    _Code.SHORT_NUMBERS,
    _Code.RICH_TEXT,
    _Code.SHARED_TEXT,
    _Code.NUMBER,
    _Code.TEXT,
    _Code.TRUTH_OR_ERROR,
    _Code.SHORT_NUMBER,
}
_VISIBLE_WORKSHEET = b"\0\0"
_IS_WIDE, _HAS_READING_AID, _HAS_RUNS = 1, 4, 8

_MOST_SETTINGS = 20_000  # Excel's own limit is about 4,000 styles.
_MOST_SHEET_BYTES = 20 * limits.MEGABYTE
_LONGEST_FORMAT = 1024


def trimmed_records(stream: bytes, size: UnpackedSize) -> bytes:
    """A workbook with the same sheets, of which the hidden ones are empty."""
    reader = _Reader(stream)
    opening, sheets = _opening(reader)
    bodies = [_sheet_body(reader, sheet, size) for sheet in sheets]
    listing = bytearray()
    offset = len(opening) + sum(_HEAD.size + len(sheet) for sheet in sheets) + _HEAD.size
    for sheet, body in zip(sheets, bodies, strict=True):
        listing += _packed(_Code.SHEET, struct.pack("<I", offset) + sheet[4:])
        offset += len(body)
    return b"".join([opening, listing, _packed(_Code.END), *bodies])


class _Reader:
    def __init__(self, stream: bytes) -> None:
        self.stream, self.bytes_left = stream, len(stream)

    def section(self, offset: int) -> Iterator[_Record]:
        """From a beginning up to its end, less the charts inside it, which have cells of their own."""
        depth = 0
        while True:
            code, length = _HEAD.unpack_from(self.stream, offset)
            offset += _HEAD.size + length
            self.bytes_left -= _HEAD.size + length  # Many sheets may name one section.
            content = self.stream[offset - length : offset]
            depth += code == _Code.BEGINNING
            if not depth or self.bytes_left < 0:
                raise damaged()
            if code == _Code.END:
                depth -= 1
                if not depth:
                    return
            elif depth == 1:
                yield code, content


def _opening(reader: _Reader) -> tuple[bytearray, list[bytes]]:
    """What all sheets share, and the record that lists each worksheet."""
    records = reader.section(0)
    code, beginning = next(records)
    if not beginning.startswith(_VERSIONS):
        raise damaged()
    kept, texts = bytearray(_packed(code, beginning)), bytearray()
    sheets: list[bytes] = []
    settings = continued = 0
    for code, content in records:
        continued = continued if code == _Code.CONTINUE else code
        if code == _Code.PASSWORD:
            raise has_password()
        if code in _SETTINGS:
            settings += 1
            kept += _packed(code, content[:_LONGEST_FORMAT])
        elif code == _Code.SHEET and content[5] == 0:
            sheets.append(content)
        elif continued == _Code.SHARED_TEXTS:
            if texts and code != _Code.CONTINUE:
                raise damaged()
            texts += _packed(code, content)
        if len(sheets) > limits.SHEETS:
            raise too_many_sheets()
        if settings > _MOST_SETTINGS or len(kept) > SMALL_PART:
            raise bloated("XF")
        if len(texts) > MOST_TEXT_BYTES:
            raise bloated("SST")
    if texts:
        _check_shared_texts(_contents(texts))
    return kept + texts, sheets


def _sheet_body(reader: _Reader, sheet: bytes, size: UnpackedSize) -> bytearray:
    records = reader.section(int.from_bytes(sheet[:4], "little"))
    kept = bytearray(_packed(*next(records)))
    widths: dict[int, int] = {}
    is_kept = False
    continued = 0
    for code, content in records if sheet[4:6] == _VISIBLE_WORKSHEET else ():
        continued = continued if code == _Code.CONTINUE else code
        if code in _CELLS:
            row, column = struct.unpack_from("<HH", content)
            if is_kept := column < MOST_COLUMNS:
                last = int.from_bytes(content[-2:], "little") if code == _Code.SHORT_NUMBERS else column
                widths[row] = max(widths.get(row, 0), last + 1)
        if is_kept and (code in _CELLS or continued == _Code.FORMULA_TEXT):
            kept += _packed(code, content)
            if len(kept) > _MOST_SHEET_BYTES:
                raise bloated("Worksheet")
    # xlrd makes room for every row up to the last, and for every cell up to each row's last.
    size.add_cells(max(widths, default=-1) + 1, sum(widths.values()))
    return kept + _packed(_Code.END)


def _check_shared_texts(pieces: Iterator[bytearray]) -> None:
    """A negative length would have xlrd read one text again and again."""
    piece, at = next(pieces), 8
    held = count = int.from_bytes(piece[4:at], "little")
    for _text in range(count):
        while at >= len(piece):
            at, piece = at - len(piece), next(pieces)
        letters, flags = struct.unpack_from("<HB", piece, at)
        at += 3
        runs = aid = 0
        if flags & _HAS_RUNS:
            [runs], at = struct.unpack_from("<H", piece, at), at + 2
        if flags & _HAS_READING_AID:
            [aid], at = struct.unpack_from("<i", piece, at), at + 4
        held += runs
        if aid < 0:
            raise damaged()
        if held > limits.SHEET_ROWS:
            raise bloated("SST")
        # A text that goes on in the next piece says again how wide its letters are.
        while (room := (len(piece) - at) >> (flags & _IS_WIDE)) < letters:
            letters, piece = letters - room, next(pieces)
            flags, at = piece[0], 1
        at += (letters << (flags & _IS_WIDE)) + 4 * runs + aid


def _contents(records: bytearray) -> Iterator[bytearray]:
    offset = 0
    while offset < len(records):
        _code, length = _HEAD.unpack_from(records, offset)
        if not length:
            raise damaged()
        offset += _HEAD.size + length
        yield records[offset - length : offset]


def _packed(code: int, content: bytes = b"") -> bytes:
    return _HEAD.pack(code, len(content)) + content
