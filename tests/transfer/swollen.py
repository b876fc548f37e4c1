"""The sample workbook, with more in one part than a spreadsheet would write."""

import io
import random
import zipfile

from tests.cast import EXAMPLES

WORKBOOK = (EXAMPLES / "results-saved/workbook.xlsx").read_bytes()
SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"


def tampered(name, before, added, workbook=WORKBOOK):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as real,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert before in real.read(name)
        for part in real.namelist():
            content = real.read(part)
            copy.writestr(part, content.replace(before, added + before, 1) if part == name else content)
    return stream.getvalue()


def swollen(name, before, added, workbook=WORKBOOK):
    """With enough noise that it packs no better than a real one."""
    noise = random.Random(1).randbytes(len(added) // 90).hex().encode()
    comments = b"".join(b"<!--%s-->" % noise[at : at + 1000] for at in range(0, len(noise), 1000))
    return tampered(name, before, added + comments, workbook)


def with_row(cells):
    return swollen(SHEET, b"</sheetData>", b'<row r="99">%s</row>' % cells)


def with_parts(parts, workbook=WORKBOOK, packing=zipfile.ZIP_STORED):
    stream = io.BytesIO(workbook)
    with zipfile.ZipFile(stream, "a", packing) as archive:
        for name, content in parts:
            archive.writestr(name, content)
    return stream.getvalue()


def with_texts(entries, workbook=WORKBOOK):
    """Shared texts, under an unusual name."""
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = b'<Override PartName="/texts" ContentType="%s"/>' % kind
    table = b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%s</sst>' % entries
    return with_parts([("texts", table)], tampered("[Content_Types].xml", b"<Override", listed, workbook))


def with_sheets(count):
    """They all name the same part."""
    relation = b'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id="rId1"'
    sheets = (b'<sheet name="%d" sheetId="%d" %s/>' % (each, each + 9, relation) for each in range(count))
    return tampered("xl/workbook.xml", b"</sheets>", b"".join(sheets))
