"""Opens an .xlsx with openpyxl, handing it no part of the archive that could fill the memory."""

import io
import zipfile
from collections.abc import Iterator
from typing import IO, Any, cast

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader

from scoring import limits
from scoring.transfer.faults import row_too_long
from scoring.transfer.workbook_archive import chunks_of, small_part
from scoring.transfer.workbook_faults import bloated, too_many_sheets
from scoring.transfer.workbook_xml import Bloated, trimmed

_MOST_TAGS_HELD = 200_000


def open_workbook(stream: IO[bytes]) -> Workbook:
    """Its archive must have passed `open_archive`."""
    reader = _CellsReader(stream, read_only=True, data_only=True, keep_links=False)
    reader.archive = cast(zipfile.ZipFile, _Parts(reader.archive))
    # A sheet's relations are its links and pictures.
    reader.valid_files = [name for name in reader.valid_files if not name.endswith(".rels")]
    reader.read()
    return reader.wb


class _CellsReader(ExcelReader):
    """Passes over the parts that say nothing about cells."""

    def read_properties(self) -> None: ...

    def read_custom(self) -> None: ...

    def read_theme(self) -> None: ...

    def read_chartsheet(self, sheet: Any, rel: Any) -> None: ...

    def read_worksheets(self) -> None:
        if len(self.parser.sheets) > limits.SHEETS:
            raise too_many_sheets()
        super().read_worksheets()


class _Parts:
    """Stands in for the archive, so that limits hold for just the parts that are read, by any name."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.filename = archive, archive.filename
        self.tags_held = self.bytes_streamed = 0

    def read(self, name: str) -> bytes:
        """For the styles and the lists of sheets and parts, where every tag becomes an object."""
        content = small_part(self.archive, name)
        self.tags_held += content.count(b"<") - content.count(b"</")
        if self.tags_held > _MOST_TAGS_HELD:
            raise bloated(name)
        return content

    def open(self, name: str) -> IO[bytes]:
        """For a sheet, and for the shared texts."""
        return cast(IO[bytes], _ChunkStream(self._trimmed(name)))

    def _trimmed(self, name: str) -> Iterator[bytes]:
        try:
            yield from trimmed(self._chunks(name))
        except Bloated as error:
            raise bloated(name) if error.row is None else row_too_long(error.row) from error

    def _chunks(self, name: str) -> Iterator[bytes]:
        for chunk in chunks_of(self.archive, name):
            self.bytes_streamed += len(chunk)
            if self.bytes_streamed > 2 * limits.UNPACKED_BYTES:  # Many sheets may name one part.
                raise Bloated
            yield chunk


class _ChunkStream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks, self.rest = filter(None, chunks), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.rest = self.rest or memoryview(next(self.chunks, b""))
        given, self.rest = self.rest[: len(buffer)], self.rest[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)
