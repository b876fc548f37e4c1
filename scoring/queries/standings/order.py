"""What places go by. Whatever names a leader or gives a place asks here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Protocol, Self

from scoring.models import League

PlacesBy = League.PlacesBy
Merit = tuple[bool, float, int, int, float]  # The lower, the better.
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
    least_parties: int = 1  # Whoever has played fewer has no place.

    @classmethod
    def of(cls, league: League, *, pairs: bool = False) -> Self:
        by = PlacesBy(league.places_by)
        if by is PlacesBy.RATING and pairs:
            return cls(PlacesBy.WINS)  # A pair has no rating of its own.
        return cls(by, league.least_parties if by is PlacesBy.SHARE else 1)

    def among(self, table: Iterable[Totals]) -> Self:
        """The order for this table, whose period may be too short for anyone to reach the minimum.

        Then it is half of the most that anyone played: the day has a leader, and not for one lucky party.
        """
        most = max((totals.played for totals in table), default=self.least_parties)
        return self if most >= self.least_parties else replace(self, least_parties=(most + 1) // 2)

    def gives_place(self, totals: Totals) -> bool:
        return totals.played >= self.least_parties

    def merit(self, totals: Totals) -> Merit:
        """The chosen figure, then most wins, then fewer parties, then the lower average record."""
        average = average_to_sort_by(totals)
        return not self.gives_place(totals), -self._figure(totals), -totals.won, totals.played, average

    def leaders(self, table: Mapping[int, Totals]) -> set[int]:
        """The ids of those who share the first place."""
        order = self.among(table.values())
        merits = {pk: order.merit(totals) for pk, totals in table.items()}
        best = min(merits.values(), default=None)
        return {pk for pk, merit in merits.items() if merit == best}

    def _figure(self, totals: Totals) -> float:
        if self.by is PlacesBy.SHARE:
            return totals.won / totals.played
        return totals.rating if self.by is PlacesBy.RATING else totals.won
