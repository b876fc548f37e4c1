"""The compound file around an .xls, read by olefile."""

import io
from typing import IO, cast

from olefile import OleFileIO

from scoring import limits
from scoring.transfer.source import check_size
from scoring.transfer.workbook_faults import damaged, has_password, text_document

_MOST_BYTES = 50 * limits.MEGABYTE  # Unlike an archive's sheets, it is held whole.
_SECTOR = 512


def workbook_stream(stream: IO[bytes]) -> bytes:
    size = stream.seek(0, io.SEEK_END)
    check_size(size, _MOST_BYTES)
    # Opening reads the directory and the table of sectors, which takes 4 bytes for each.
    rationed = _Rationed(stream, limits.MEGABYTE + size // 100)
    with OleFileIO(cast(IO[bytes], rationed)) as compound:
        if compound.exists("EncryptedPackage"):
            raise has_password()
        if compound.exists("WordDocument"):
            raise text_document()
        name = "Workbook" if compound.exists("Workbook") else "Book"  # Excel 95's name for it.
        rationed.bytes_left += size
        content = compound.openstream(name).read()
        if len(content) < compound.get_size(name):
            raise damaged()
        return content


class _Rationed:
    """Gives only so much: olefile follows a chain of sectors round a loop for as long as the file claims."""

    def __init__(self, stream: IO[bytes], bytes_left: int) -> None:
        self.stream, self.bytes_left = stream, bytes_left
        self.seek, self.tell, self.closed = stream.seek, stream.tell, False

    def read(self, size: int) -> bytes:
        self.bytes_left -= max(size, _SECTOR)
        if self.bytes_left < 0:
            raise damaged()
        return self.stream.read(size)
