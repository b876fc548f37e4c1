"""The sheets of an .xlsx, an .ods or an .xls as rows of text."""

from collections.abc import Generator, Iterator
from typing import IO

from scoring.transfer.grids import Grid, Row
from scoring.transfer.source import COMPOUND_MARK
from scoring.transfer.workbook_archive import open_archive, small_part
from scoring.transfer.workbook_faults import has_password, refusing_damage, text_document

_MANIFEST = "META-INF/manifest.xml"


def workbook_grids(stream: IO[bytes]) -> Generator[Grid, None, None]:
    """A hidden sheet has no rows."""
    with refusing_damage():
        for grid in _grids_by_content(stream):
            yield Grid(grid.name, _refusing_damage_in(grid.rows))


def _refusing_damage_in(rows: Iterator[Row]) -> Iterator[Row]:
    with refusing_damage():
        yield from rows


def _grids_by_content(stream: IO[bytes]) -> Iterator[Grid]:
    # Each reader is loaded on demand: openpyxl alone would add a tenth to a server's memory.
    stream.seek(0)
    if stream.read(len(COMPOUND_MARK)) == COMPOUND_MARK:
        from scoring.transfer.workbook_xls import xls_grids

        return xls_grids(stream)
    archive = open_archive(stream)
    parts = archive.namelist()
    if "word/document.xml" in parts:
        raise text_document()
    if "[Content_Types].xml" in parts:
        from scoring.transfer.workbook_xlsx import xlsx_grids

        return xlsx_grids(stream)
    if _MANIFEST in parts and b"encryption-data" in small_part(archive, _MANIFEST):
        raise has_password()
    if "mimetype" in parts and b"opendocument.text" in small_part(archive, "mimetype"):
        raise text_document()
    from scoring.transfer.workbook_ods import ods_grids

    return ods_grids(archive)
