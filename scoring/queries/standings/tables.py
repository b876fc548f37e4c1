"""The tables of players and of pairs, for any period."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from scoring.models import League
from scoring.names import sort_key
from scoring.queries.standings.cache import timeline_of
from scoring.queries.standings.ratings import PROVISIONAL_PARTIES, rating
from scoring.queries.standings.timeline import DRY, GOAT, WON, Career, Days, Timeline

RECENT_FORM = 5


@dataclass(frozen=True, slots=True)
class Standing:
    pk: int  # Of the player or the pair.
    names: tuple[str, ...]
    played: int
    won: int
    goats: int
    dry: int
    average: float
    form: str  # The latest outcomes, oldest first.
    rating: int  # At the end of the period.
    provisional: bool

    @property
    def share(self) -> int:
        return round(100 * self.won / self.played)

    @property
    def merit(self) -> tuple[int, int, float]:
        """Most wins, then fewer parties, then the lower average record."""
        return -self.won, self.played, self.average


class Names(dict[int, str]):
    """A league's players by id."""

    def __init__(self, league: League) -> None:
        super().__init__(league.players.values_list("pk", "name"))

    def __missing__(self, pk: int) -> str:
        return "?"  # Merged away between two reads.

    def of(self, players: Iterable[int]) -> tuple[str, ...]:
        return tuple(sorted((self[pk] for pk in players), key=sort_key))


# What each column sorts by, best first.
SORTS: dict[str, Callable[[Standing], Any]] = {
    "name": lambda row: [sort_key(name) for name in row.names],
    "won": lambda row: -row.won,
    "played": lambda row: -row.played,
    "share": lambda row: -row.won / row.played,
    "goats": lambda row: -row.goats,
    "dry": lambda row: -row.dry,
    "average": lambda row: row.average,
    "rating": lambda row: -row.rating,
    "form": lambda row: -row.form.count("W") - row.form.count("D"),
}


def standings(league: League, days: Days, *, pairs: bool = False) -> list[Standing]:
    with timeline_of(league) as timeline:
        return standings_in(timeline, Names(league), days, pairs=pairs)


def standings_in(timeline: Timeline, names: Names, days: Days, *, pairs: bool = False) -> list[Standing]:
    rows = [
        standing_of(pk, names.of(career.stakes[0].players if pairs else [pk]), career, days)
        for pk, career in (timeline.pairs if pairs else timeline.players).items()
        if career.days
    ]
    return sorted(filter(None, rows), key=lambda row: (row.merit, SORTS["name"](row)))


def standing_of(pk: int, names: tuple[str, ...], career: Career, days: Days) -> Standing | None:
    span = days.among(career.days)
    outcomes = career.outcomes[span]
    if not outcomes:
        return None
    return Standing(
        pk=pk,
        names=names,
        played=len(outcomes),
        won=outcomes.count(WON) + outcomes.count(DRY),
        goats=outcomes.count(GOAT),
        dry=outcomes.count(DRY),
        average=(career.record_sums[span.stop] - career.record_sums[span.start]) / len(outcomes),
        form=outcomes[-RECENT_FORM:].decode(),
        rating=rating(career.mus[span.stop - 1]),
        provisional=span.stop < PROVISIONAL_PARTIES,
    )


def places(rows: list[Standing]) -> dict[int, int]:
    """Each row's place. Rows of equal merit share one."""
    first_with: dict[tuple[int, int, float], int] = {}
    return {row.pk: first_with.setdefault(row.merit, place) for place, row in enumerate(rows, 1)}
