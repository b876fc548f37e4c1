"""What places go by. Whatever names a leader or gives a place asks here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil, inf, sqrt
from typing import Protocol, Self

from scoring.models import League

PlacesBy = League.PlacesBy
Merit = tuple[float, int, int, float]  # The lower, the better.
LEAST_PARTIES = range(1, 1001)  # What an owner may ask for.


class Totals(Protocol):
    """A player's or a pair's figures over a period in which they played."""

    @property
    def played(self) -> int: ...
    @property
    def won(self) -> int: ...
    @property
    def average(self) -> float | None: ...
    @property
    def rating(self) -> int: ...


def average_to_sort_by(totals: Totals) -> float:
    """Whoever has no records at all comes after those who have."""
    return inf if totals.average is None else totals.average


@dataclass(frozen=True)
class Order:
    by: PlacesBy = PlacesBy.WINS
    least_parties: int | None = 1  # As the owner set it. None leaves it to `minimum`.

    @classmethod
    def of(cls, league: League, *, pairs: bool = False) -> Self:
        by = PlacesBy(league.places_by)
        if by is PlacesBy.RATING and pairs:
            return cls(PlacesBy.WINS)  # A pair has no rating of its own.
        return cls(by, league.least_parties if by is PlacesBy.SHARE else 1)

    def minimum(self, table: Iterable[Totals]) -> int:
        """Whoever has played fewer parties has no place in this table.

        Half of the most that anyone played gives even a day a leader, and not for one lucky party. Over years
        half would shut out all but the keenest, so the automatic minimum then grows only as the root.
        """
        if self.least_parties is None:
            # Of those with a win, or else whoever lost to every guest would have the only place.
            most = max((totals.played for totals in table if totals.won), default=1)
            return most if most <= 2 else ceil(min(most / 2, 3 * sqrt(most)))
        most = max((totals.played for totals in table), default=1)
        return self.least_parties if most >= self.least_parties else ceil(most / 2)

    def merit(self, totals: Totals) -> Merit:
        """The chosen figure, then most wins, then fewer parties, then the lower average record."""
        average = average_to_sort_by(totals)
        return -self._figure(totals), -totals.won, totals.played, average

    def leaders(self, table: Mapping[int, Totals]) -> set[int]:
        """The ids of those who share the first place."""
        least = self.minimum(table.values())
        merits = {pk: self.merit(totals) for pk, totals in table.items() if totals.played >= least}
        best = min(merits.values(), default=None)
        return {pk for pk, merit in merits.items() if merit == best}

    def _figure(self, totals: Totals) -> float:
        if self.by is PlacesBy.SHARE:
            return totals.won / totals.played
        return totals.rating if self.by is PlacesBy.RATING else totals.won
