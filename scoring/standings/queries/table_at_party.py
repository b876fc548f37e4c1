"""The all-time table as it stood just before a party and just after it."""

from bisect import bisect_left
from typing import NamedTuple, Self

from scoring.standings.queries.timeline import DRY, GOAT, WON, Career, Finished, Timeline


class TotalsSoFar(NamedTuple):
    """What `Order` asks of a player, read off running columns."""

    played: int
    won: int
    goats: int
    average: float | None
    rating: int

    @classmethod
    def of(cls, career: Career, played: int) -> Self:
        return cls(
            played=played,
            won=career.count(WON, played) + career.count(DRY, played),
            goats=career.count(GOAT, played),
            average=career.average(0, played),
            rating=career.rating_after(played),
        )


Table = dict[int, TotalsSoFar]


def tables_around(timeline: Timeline, party: Finished) -> tuple[Table, Table]:
    """Everyone's totals before the party and after it, by player."""
    before = {
        pk: TotalsSoFar.of(career, played)
        for pk, career in timeline.players.items()
        if (played := bisect_left(career.parties, party))
    }
    after = dict(before)
    for stake in party.stakes:
        for pk in stake.players:
            after[pk] = TotalsSoFar.of(timeline.players[pk], before[pk].played + 1 if pk in before else 1)
    return before, after


def chief_goats(table: Table) -> set[int]:
    """As among the records: the goat most often, and of those, whoever took the fewest parties over it."""
    worst = max(((totals.goats, -totals.played) for totals in table.values()), default=None)
    return {pk for pk, totals in table.items() if (totals.goats, -totals.played) == worst}
