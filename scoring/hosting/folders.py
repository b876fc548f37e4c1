"""The data folder, scratch folders in it, and getting what was written onto the disk itself."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _
from filelock import FileLock

from scoring.core.errors import Refusal

_PREFIX = ".kozel-"
_LOCK = "in-use.lock"
# On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore these two.
FULL_SYNC_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"


@contextmanager
def data_folder() -> Iterator[Path]:
    """The data folder, made if need be, and held against other processes."""
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(folder):
            pass  # Fails if we may not write here. On Windows the lock would wait instead.
        with FileLock(folder / "folder.lock"):
            yield folder
    except OSError as error:
        raise Refusal(
            _("Cannot write to the data folder %(folder)s: %(reason)s. Set KOZEL_DATA_DIR to another folder.")
            % {"folder": folder, "reason": error.strerror}
        ) from error


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A private folder inside one that the user chose, deleted afterwards.

    `tempfile` will not do there: on Windows it takes a refusal for a name that is in use, and tries
    two billion others.
    """
    clear_dead_scratch(parent)
    folder = parent / f"{_PREFIX}{secrets.token_hex(8)}"
    folder.mkdir(mode=0o700)
    try:
        with ExitStack() as held:
            with suppress(OSError, NotImplementedError):  # Some network drives have no locks.
                held.enter_context(FileLock(folder / _LOCK, timeout=5))
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_dead_scratch(parent: Path) -> None:
    """Deletes the scratch folders of processes that were killed."""
    for folder in parent.glob(_PREFIX + "[0-9a-f]" * 16):
        with suppress(OSError, NotImplementedError):  # Among them the timeout of a lock that is held.
            # One with nothing in it may be about to take its lock.
            if any(each.name != _LOCK for each in folder.iterdir()):
                with FileLock(folder / _LOCK, timeout=0):
                    pass
                shutil.rmtree(folder, ignore_errors=True)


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
