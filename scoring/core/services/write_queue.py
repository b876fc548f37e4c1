"""SQLite has one writer. Its own lock makes the others sleep and retry, and a long job wins every race.

So writers queue here first, by two locked files beside the database. The system frees those of a process
that is killed.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from django.db import connection
from filelock import BaseFileLock, FileLock, Timeout

from scoring.core.errors import DatabaseBusy

LONGEST_WAIT_SECONDS = 15.0
# No system's file lock can both wait and give up. Only one thread of a process is asking at any time.
_ASK_EVERY_SECONDS = 0.0005

_among_threads = threading.RLock()


@contextmanager
def turn_to_write() -> Iterator[None]:
    """May be nested. On PostgreSQL, which queues writers itself, it does nothing."""
    if connection.vendor != "sqlite":
        yield
        return
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    if not _among_threads.acquire(timeout=LONGEST_WAIT_SECONDS):
        raise DatabaseBusy
    try:
        turn, next_in_line = _locks_of(str(connection.settings_dict["NAME"]))
        with ExitStack() as held:
            if not turn.is_locked:
                # Whoever has just had a turn must pass this lock too, and so cannot overtake its holder.
                with _taken(next_in_line, deadline):
                    held.enter_context(_taken(turn, deadline))
            yield
    finally:
        _among_threads.release()


@cache
def _locks_of(database: str) -> tuple[BaseFileLock, BaseFileLock]:
    return FileLock(f"{database}.turn.lock"), FileLock(f"{database}.next.lock")


@contextmanager
def _taken(lock: BaseFileLock, deadline: float) -> Iterator[None]:
    try:
        lock.acquire(timeout=max(deadline - time.monotonic(), 0), poll_interval=_ASK_EVERY_SECONDS)
    except Timeout:
        raise DatabaseBusy from None
    try:
        yield
    finally:
        lock.release()
