"""An .ods or an .xls built from its parts, and any workbook's rows."""

import io
import struct
import zipfile

from scoring.transfer.files.workbook_grids import workbook_grids

_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
_FREE, _END_OF_CHAIN, _TABLE_SECTOR = -1, -2, -3
SECTOR = 512


def sheets(content):
    """Each sheet's rows by their numbers, less the blank cells at their ends."""
    return {
        grid.name: {number: "|".join(cells).rstrip("|") for number, cells in grid.rows}
        for grid in workbook_grids(io.BytesIO(content))
    }


def archive(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return stream.getvalue()


def ods(rows, more_sheets=""):
    content = (
        f"<office:document-content {_NAMESPACES}><office:body><office:spreadsheet>"
        f'<table:table table:name="S">{rows}</table:table>{more_sheets}'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": mimetype, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def cell(text="", times=1, attributes="", tag="table-cell"):
    attributes = attributes or (text and 'office:value-type="string"')
    paragraph = text and f"<text:p>{text}</text:p>"
    return f'<table:{tag} table:number-columns-repeated="{times}" {attributes}>{paragraph}</table:{tag}>'


def record(code, content=b""):
    return struct.pack("<HH", code, len(content)) + content


def section(kind, records):
    return record(0x0809, struct.pack("<HH12x", 0x0600, kind)) + records + record(0x000A)


def number(row, column, value, style=0):
    return record(0x0203, struct.pack("<HHHd", row, column, style, value))


def shared_texts(count, texts):
    return record(0x00FC, struct.pack("<II", count, count) + texts)


def xls(cells, settings=b"", sheet_count=1):
    """Its style 0 is the general one, 1 a date's, 2 is h:mm and 3 is [h]:mm:ss."""
    styles = b"".join(
        record(0x00E0, struct.pack("<HH16x", 0, number_format)) for number_format in (0, 14, 20, 46)
    )
    sheet = section(0x0010, cells)

    def opening(first):
        offsets = (first + each * len(sheet) for each in range(sheet_count))
        listed = (record(0x0085, struct.pack("<IHBB", offset, 0, 1, 0) + b"S") for offset in offsets)
        return section(0x0005, styles + settings + b"".join(listed))

    return compound("Workbook", opening(len(opening(0))) + sheet * sheet_count)


def compound(name, content, claimed_size=None):
    """One stream of up to 7 MB. A claimed size comes with a chain of sectors that loops."""
    content = content.ljust(max(4096, len(content) + -len(content) % SECTOR), b"\0")
    length = len(content) // SECTOR
    tables = length // 127 + 1
    chain = [*range(1, length), 0 if claimed_size else _END_OF_CHAIN, _END_OF_CHAIN]
    chain += [_TABLE_SECTOR] * tables
    places = [*range(length + 1, length + 1 + tables), *[_FREE] * (109 - tables)]
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H10x", 0x3E, 3, 0xFFFE, 9, 6)
    header += struct.pack("<117i", tables, length, 0, 4096, _END_OF_CHAIN, 0, _END_OF_CHAIN, 0, *places)
    directory = _entry("Root Entry", 5, 1, _END_OF_CHAIN, 0)
    directory += _entry(name, 2, _FREE, 0, claimed_size or len(content))
    table = struct.pack(f"<{len(chain)}i", *chain).ljust(tables * SECTOR, b"\xff")
    return header + content + directory.ljust(SECTOR, b"\0") + table


def _entry(name, kind, child, first_sector, size):
    letters = name.encode("utf-16-le")
    return struct.pack(
        "<64sHBB3i36xiQ", letters, len(letters) + 2, kind, 1, _FREE, _FREE, child, first_sector, size
    )
