"""What makes one mixer worse than another, by how often each two have been partners or opponents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from scoring.tournament.engine.draws.mixer.seating import (
    Seating,
    opponents_in,
    partners_in,
    sit_outs_twice_running,
)

MOST_OPPOSITIONS = 3


class PairCounts:
    """`times[one][other]` counts the stages added in which `pairs_in` finds the two."""

    def __init__(
        self, size: int, pairs_in: Callable[[Seating], Iterable[tuple[int, int]]], stages: Iterable[Seating]
    ) -> None:
        self._size = size
        self._pairs_in = pairs_in
        # The extra row and column take those who have left, and are never read.
        self.times = [[0] * (size + 1) for _ in range(size + 1)]
        for seating in stages:
            self.add(seating)

    def __iter__(self) -> Iterator[int]:
        for player in range(self._size):
            yield from self.times[player][:player]

    def add(self, seating: Seating, change: int = 1) -> None:
        times = self.times
        for one, other in self._pairs_in(seating):
            times[one][other] += change
            times[other][one] += change

    def remove(self, seating: Seating) -> None:
        self.add(seating, -1)

    def beyond(self, allowed: int) -> int:
        return sum(times - allowed for times in self if times > allowed)


class Flaws(NamedTuple):
    """The gravest comes first, so the lesser tuple is the better mixer."""

    repeated_partners: int
    excess_oppositions: int
    sit_outs_twice_running: int
    familiar_opponents: int  # Meeting a second time adds 1, a third time 2 more, and so on.

    @property
    def broken_promises(self) -> tuple[int, int]:
        return self.repeated_partners, self.excess_oppositions


def flaws_of(size: int, stages: Sequence[Seating]) -> Flaws:
    opposed = PairCounts(size, opponents_in, stages)
    return Flaws(
        repeated_partners=PairCounts(size, partners_in, stages).beyond(1),
        excess_oppositions=opposed.beyond(MOST_OPPOSITIONS),
        sit_outs_twice_running=sit_outs_twice_running(size, stages),
        familiar_opponents=sum(times * (times - 1) // 2 for times in opposed),
    )
