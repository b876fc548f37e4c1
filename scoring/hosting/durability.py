"""Getting what was written onto the disk itself, where it outlives a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path

# On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore these two.
FULL_SYNC_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"


def sync_file(path: Path) -> None:
    with path.open("r+b") as stream:
        _sync(stream.fileno())


def sync_folder(path: Path) -> None:
    """Makes a new name last. Windows and some drives cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Not every kind of drive takes it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
