"""Writing a file that a command was asked for, whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from scoring.core.errors import Refusal
from scoring.core.wording.errors import cannot_write


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """After a failure, an earlier file of this name is as it was."""
    try:
        if path.is_dir():  # Windows would call this a matter of permission.
            raise _os_error(errno.EISDIR)
        # A pipe or a device takes the bytes itself, and must not be replaced.
        is_special = path.exists() and not path.is_file()
        with path.open("wb") if is_special else _replacing(Path(os.path.realpath(path))) as stream:
            yield stream
    except OSError as error:
        raise Refusal(cannot_write(path, error)) from error


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    if path.exists() and not os.access(path, os.W_OK):
        raise _os_error(errno.EACCES)
    # Not `tempfile`: on Windows, in a forbidden folder, it goes on trying other names for hours.
    draft = path.with_name(f".kozel-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):  # There may be no earlier file, or the disk may keep no modes.
                shutil.copymode(path, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _os_error(code: int) -> OSError:
    return OSError(code, os.strerror(code))
