"""The sample workbook, with more in one part than a spreadsheet would write."""

import io
import zipfile

from tests.cast import EXAMPLES

WORKBOOK = (EXAMPLES / "results-saved/workbook.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"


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


def with_row(cells, number=99):
    return tampered(SHEET, b"</sheetData>", b'<row r="%d">%s</row>' % (number, cells))


def with_parts(parts, workbook=WORKBOOK):
    stream = io.BytesIO(workbook)
    with zipfile.ZipFile(stream, "a") as archive:
        for name, content in parts:
            archive.writestr(name, content)
    return stream.getvalue()


def with_texts(entries, workbook=WORKBOOK):
    table = b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%s</sst>' % entries
    return with_parts([("xl/sharedStrings.xml", table)], workbook)


def with_sheets(count):
    """They all name the same part."""
    relation = b'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id="rId1"'
    sheets = (b'<sheet name="%d" sheetId="%d" %s/>' % (each, each + 9, relation) for each in range(count))
    return tampered("xl/workbook.xml", b"</sheets>", b"".join(sheets))
