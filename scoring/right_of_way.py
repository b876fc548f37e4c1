"""Lets a save overtake a long computation in the same process.

Python runs one thread at a time, and a save gives up its turn at every row that it reads. Beside a
busy thread it would wait to get it back hundreds of times.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")
# A long job keeps a fifth of the time, however many saves there are.
_WORK_SECONDS, _PAUSE_SECONDS = 0.0005, 0.002
_saves: set[object] = set()


@contextmanager
def right_of_way() -> Iterator[None]:
    _saves.add(save := object())
    try:
        yield
    finally:
        _saves.remove(save)


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """For long loops that hold no write lock."""
    resumed = time.perf_counter()
    for item in items:
        if _saves and time.perf_counter() - resumed > _WORK_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            resumed = time.perf_counter()
        yield item
