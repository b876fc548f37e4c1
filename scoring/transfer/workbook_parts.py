"""Opens a workbook with openpyxl, handing it no part of the archive that could fill the memory."""

import io
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import IO, Any, cast

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader

from scoring import limits
from scoring.heavy_work import report_progress
from scoring.transfer.faults import BadFile, row_too_long
from scoring.transfer.workbook_xml import Bloated, trimmed
from scoring.wording.errors import quoted

_CHUNK = 16 * 1024
_SMALL_PART = 3 * limits.MEGABYTE
_MOST_TAGS_HELD = 200_000
_BEST_REAL_PACKING = 100
_MOST_PARTS = 50_000
_PART_MARK = b"PK\x01\x02"  # Begins each entry of an archive's directory.


def open_workbook(stream: IO[bytes]) -> Workbook:
    _check_part_count(stream)
    reader = _CellsReader(stream, read_only=True, data_only=True, keep_links=False)
    _check_unpacked_size(reader.archive)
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
            raise BadFile(_("The workbook has too many sheets: the most is %d.") % limits.SHEETS)
        super().read_worksheets()


class _Parts:
    """Stands in for the archive, so that limits hold for just the parts that are read, by any name."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.filename = archive, archive.filename
        self.tags_held = self.bytes_streamed = 0

    def read(self, name: str) -> bytes:
        """For the styles and the lists of sheets and parts, where every tag becomes an object."""
        with self.archive.open(name) as part:
            content = part.read(_SMALL_PART + 1)
        self.tags_held += content.count(b"<") - content.count(b"</")
        if len(content) > _SMALL_PART or self.tags_held > _MOST_TAGS_HELD:
            raise _bloated(name)
        return content

    def open(self, name: str) -> IO[bytes]:
        """For a sheet, and for the shared texts."""
        return cast(IO[bytes], _ChunkStream(self._trimmed(name)))

    def _trimmed(self, name: str) -> Iterator[bytes]:
        try:
            yield from trimmed(self._chunks(name))
        except Bloated as error:
            raise _bloated(name) if error.row is None else row_too_long(error.row) from error

    def _chunks(self, name: str) -> Iterator[bytes]:
        stage, size = _("Reading the file"), self.archive.getinfo(name).file_size
        with self.archive.open(name) as part:
            for chunk in iter(partial(part.read, _CHUNK), b""):
                self.bytes_streamed += len(chunk)
                if self.bytes_streamed > 2 * limits.UNPACKED_BYTES:  # Many sheets may name one part.
                    raise Bloated
                report_progress(stage, part.tell(), size)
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


def _check_part_count(stream: IO[bytes]) -> None:
    """Before the archive is opened, which holds its whole directory."""
    stream.seek(0)
    chunks = iter(partial(stream.read, limits.MEGABYTE), b"")
    if sum(chunk.count(_PART_MARK) for chunk in chunks) > _MOST_PARTS:
        raise BadFile(_("This archive holds too many files to be a workbook."))


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise BadFile(_("The workbook is too large: it unpacks to more than %d MB.") % most)
    for part in parts:
        # No spreadsheet packs in another way, and Python cannot unpack those a little at a time.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(part.filename)
        if part.file_size > max(_SMALL_PART, _BEST_REAL_PACKING * part.compress_size):
            raise _bloated(part.filename)


def _bloated(name: str) -> BadFile:
    return BadFile(
        _("The workbook is bloated (%s). Copy the table into a new one, or save it as .csv.") % quoted(name)
    )
