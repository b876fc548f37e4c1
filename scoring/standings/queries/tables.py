"""The tables of players and of pairs, for any period."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from scoring.core.names import sort_key
from scoring.models import League
from scoring.standings.queries.luck import usual_gap
from scoring.standings.queries.order import Merit, Order, average_to_sort_by
from scoring.standings.queries.ratings import PROVISIONAL_PARTIES, rating
from scoring.standings.queries.timeline import DRY, GOAT, WON, Career, Days, Timeline
from scoring.standings.queries.timeline_cache import timeline_of
from scoring.standings.wording.figures import rounded

RECENT_FORM = 5


@dataclass(frozen=True, slots=True)
class Standing:
    pk: int  # Of the player or the pair.
    names: tuple[str, ...]
    played: int
    won: int
    goats: int
    dry: int
    average: float | None  # None if none of the parties has records.
    form: str  # The latest outcomes, oldest first.
    rating: int  # At the end of the period.
    provisional: bool
    place: int | None = None  # None under the minimum of parties, and outside a table.
    retired: bool = False  # A pair is, once either partner is.

    @property
    def share(self) -> int:
        return int(rounded(100 * self.won / self.played))


class Names(dict[int, str]):
    """A league's players by id."""

    def __init__(self, league: League) -> None:
        players = league.players.values_list("pk", "name", "retired")
        super().__init__((pk, name) for pk, name, _retired in players)
        self.retired = {pk for pk, _name, retired in players if retired}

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
    "average": average_to_sort_by,
    "rating": lambda row: -row.rating,
    "form": lambda row: -row.form.count("W") - row.form.count("D"),
}


def standings(league: League, days: Days, *, pairs: bool = False) -> list[Standing]:
    """In the order that the owner chose. Those with no place come last."""
    with timeline_of(league) as timeline:
        return standings_in(timeline, Names(league), days, Order.of(league, pairs=pairs), pairs=pairs)


def standings_in(
    timeline: Timeline, names: Names, days: Days, order: Order, *, pairs: bool = False
) -> list[Standing]:
    rows = []
    for pk, career in (timeline.pairs if pairs else timeline.players).items():
        players = career.stakes[0].players if pairs and career.stakes else (pk,)
        if row := standing_of(pk, names.of(players), career, days):
            rows.append(row if names.retired.isdisjoint(players) else replace(row, retired=True))
    return _placed(rows, order)


def _placed(rows: list[Standing], order: Order) -> list[Standing]:
    """Rows of equal merit share a place, and stand by name."""
    least = order.minimum(rows)
    ranked = sorted(rows, key=lambda row: (row.played < least, order.merit(row), SORTS["name"](row)))
    first_with: dict[Merit, int] = {}
    return [
        replace(row, place=first_with.setdefault(order.merit(row), place)) if row.played >= least else row
        for place, row in enumerate(ranked, 1)
    ]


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
        average=career.average(span.start, span.stop),
        form=outcomes[-RECENT_FORM:].decode(),
        rating=rating(career.mus[span.stop - 1]),
        provisional=span.stop < PROVISIONAL_PARTIES,
    )


def gap_by_luck(league: League, days: Days) -> int:
    """How far apart the period's players would be rated at its end, if they were all equal."""
    with timeline_of(league) as timeline:
        return gap_in(timeline, days)


def gap_in(timeline: Timeline, days: Days) -> int:
    drifts = timeline.drifts(days, from_start=True)
    gap = usual_gap(drifts) if drifts else 0
    return round(gap) if gap < 10 else 5 * round(gap / 5)


def places(rows: list[Standing]) -> dict[int, int | None]:
    return {row.pk: row.place for row in rows}
