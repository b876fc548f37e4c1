"""How often each two players of a mixer have been partners, or opponents."""

from collections.abc import Callable, Iterable, Iterator

from scoring.tournament.engine.draws.mixer.seating import Seating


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
