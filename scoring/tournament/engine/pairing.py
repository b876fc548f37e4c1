"""Making fixed pairs of those who have come."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Someone = TypeVar("Someone")


def pairs_by_lot(people: Sequence[Someone], random: Random) -> list[tuple[Someone, Someone]]:
    drawn = random.sample(people, len(people))
    return list(zip(drawn[::2], drawn[1::2], strict=True))


def even_pairs(best_first: Sequence[Someone]) -> list[tuple[Someone, Someone]]:
    """The strongest with the weakest, which leaves the pairs' sums as close as they can be."""
    half = len(best_first) // 2
    return list(zip(best_first[:half], reversed(best_first[half:]), strict=True))
