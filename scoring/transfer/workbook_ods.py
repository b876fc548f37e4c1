"""An .ods's sheets, read by calamine a few rows at a time.

Given a whole file, calamine fills in every cell between its farthest two, and aborts if memory runs out.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby
from operator import attrgetter

from python_calamine import CalamineWorkbook

from scoring.transfer.faults import row_too_long
from scoring.transfer.grids import Grid, Row
from scoring.transfer.workbook_archive import chunks_of
from scoring.transfer.workbook_cells import UnpackedSize, cell_text
from scoring.transfer.workbook_faults import bloated
from scoring.transfer.workbook_ods_xml import Rows, filled_rows
from scoring.transfer.workbook_xml import Bloated

_CONTENT = "content.xml"
_CELLS_AT_ONCE = 2_000
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?")
# The first cell is there so that calamine, which skips a blank margin, starts from it.
_DOCUMENT = (
    "<office:document-content"
    + "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    + '><office:body><office:spreadsheet><table:table table:name="cells"><table:table-row>'
    '<table:table-cell office:value-type="float" office:value="0"/>%s'
    "</table:table-row></table:table></office:spreadsheet></office:body></office:document-content>"
)


def ods_grids(archive: zipfile.ZipFile) -> Iterator[Grid]:
    size = UnpackedSize()
    for sheet, entries in groupby(_entries(archive), attrgetter("sheet")):
        yield Grid(sheet.name, _rows(entries, size))


def _entries(archive: zipfile.ZipFile) -> Iterator[Rows]:
    try:
        yield from filled_rows(chunks_of(archive, _CONTENT))
    except Bloated as error:
        raise bloated(_CONTENT) if error.row is None else row_too_long(error.row) from error


def _rows(entries: Iterator[Rows], size: UnpackedSize) -> Iterator[Row]:
    for batch in _batches(entries):
        values = iter(_values([cells.xml for entry in batch for cells in entry.cells]))
        for entry in batch:
            texts: list[str] = []
            for cells in entry.cells:
                texts += [""] * (cells.column - len(texts))
                texts += [_text(next(values), cells.xml)] * cells.times
            for number in range(entry.number, entry.number + entry.times) if any(texts) else ():
                size.add_cells(1, len(texts))
                size.add_texts(texts)
                yield number, texts.copy()


def _batches(entries: Iterator[Rows]) -> Iterator[list[Rows]]:
    batch, cells = [], 0
    for entry in entries:
        batch.append(entry)
        cells += len(entry.cells)
        if cells >= _CELLS_AT_ONCE:
            yield batch
            batch, cells = [], 0
    if cells:
        yield batch


def _values(cells: list[str]) -> list[object]:
    """They go as one row, so there is no gap for calamine to fill."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(_CONTENT, _DOCUMENT % "".join(cells))
    stream.seek(0)
    with CalamineWorkbook.from_filelike(stream) as book:
        [row] = book.get_sheet_by_index(0).to_python()
    return list(row[1:])


def _text(value: object, xml: str) -> str:
    # calamine leaves a duration of a day or more as it is written: PT104H57M00S.
    if isinstance(value, str) and "office:time-value" in xml and (parts := _DURATION.fullmatch(value)):
        days, hours, minutes, seconds = (float(part or 0) for part in parts.groups()[1:])
        duration = timedelta(days, seconds, minutes=minutes, hours=hours)
        return cell_text(-duration if parts[1] else duration)
    return cell_text(value)
