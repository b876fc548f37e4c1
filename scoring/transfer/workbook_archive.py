"""The zip archive of an .xlsx or an .ods, opened only if it unpacks within bounds."""

import zipfile
from collections.abc import Iterator
from functools import partial
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.heavy_work import report_progress
from scoring.transfer.faults import BadFile
from scoring.transfer.workbook_faults import bloated, too_large_unpacked

SMALL_PART = 3 * limits.MEGABYTE

_CHUNK = 16 * 1024
_BEST_REAL_PACKING = 100
_MOST_PARTS = 50_000
_PART_MARK = b"PK\x01\x02"  # Begins each entry of an archive's directory.


def open_archive(stream: IO[bytes]) -> zipfile.ZipFile:
    _check_part_count(stream)
    archive = zipfile.ZipFile(stream)
    _check_unpacked_size(archive)
    return archive


def small_part(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        content = part.read(SMALL_PART + 1)
    if len(content) > SMALL_PART:
        raise bloated(name)
    return content


def chunks_of(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    stage, size = _("Reading the file"), archive.getinfo(name).file_size
    with archive.open(name) as part:
        for chunk in iter(partial(part.read, _CHUNK), b""):
            report_progress(stage, part.tell(), size)
            yield chunk


def _check_part_count(stream: IO[bytes]) -> None:
    """Before the archive is opened, which holds its whole directory."""
    stream.seek(0)
    chunks = iter(partial(stream.read, limits.MEGABYTE), b"")
    if sum(chunk.count(_PART_MARK) for chunk in chunks) > _MOST_PARTS:
        raise BadFile(_("This archive holds too many files to be a workbook."))


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        raise too_large_unpacked()
    for part in parts:
        # No spreadsheet packs in another way, and Python cannot unpack those a little at a time.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(part.filename)
        if part.file_size > max(SMALL_PART, _BEST_REAL_PACKING * part.compress_size):
            raise bloated(part.filename)
