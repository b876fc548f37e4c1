from collections.abc import Iterable, Iterator
from typing import TypeVar

from scoring.heavy_work import report_progress

Item = TypeVar("Item")


def with_progress(stage: str, items: Iterable[Item], total: int) -> Iterator[Item]:
    """The same items, each reported as it is reached."""
    for done, item in enumerate(items, 1):
        report_progress(stage, done, total)
        yield item
