import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".kozel-"
_LOCK = "in-use.lock"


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
