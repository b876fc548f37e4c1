"""The records of a period. Where two are equal, the earlier one stands."""

from dataclasses import dataclass, replace
from datetime import date
from uuid import UUID

from scoring.models import League
from scoring.standings.queries.order import Order
from scoring.standings.queries.profiles import WINS
from scoring.standings.queries.tables import Names, Standing, standings_in
from scoring.standings.queries.timeline import Days, Finished, Timeline
from scoring.standings.queries.timeline_cache import timeline_of


@dataclass(frozen=True)
class Best:
    value: int
    holders: tuple[tuple[str, ...], ...]
    day: date | None = None
    party_pk: int | None = None
    party_uid: UUID | None = None
    standing: Standing | None = None  # The champion's.


def records(league: League, days: Days) -> dict[str, Best]:
    """By kind, leaving out any that nobody has set."""
    with timeline_of(league) as timeline:
        names = Names(league)
        table = standings_in(timeline, names, days, Order.of(league))
        if not table:
            return {}
        found = {
            "champion": _champion(table),
            "goat": _goat(table),
            "streak": _streak(timeline, names, days),
        }
        found |= {
            feat: _feat(timeline, names, days, feat) for feat in ("comeback", "heaviest_hand", "rounds")
        }
    uids = dict(
        league.parties.filter(pk__in=[each.party_pk for each in found.values()]).values_list("pk", "uid")
    )
    return {
        kind: replace(each, party_uid=uids.get(each.party_pk or 0))
        for kind, each in found.items()
        if each.value or each.standing
    }


def _champion(table: list[Standing]) -> Best:
    """Its value is the wins, whatever places go by. A period that nobody won has no champion."""
    if not any(row.won for row in table):
        return Best(0, ())
    return Best(table[0].won, tuple(row.names for row in table if row.place == 1), standing=table[0])


def _goat(table: list[Standing]) -> Best:
    worst = max((row.goats, -row.played) for row in table)
    return Best(worst[0], tuple(row.names for row in table if (row.goats, -row.played) == worst))


def _streak(timeline: Timeline, names: Names, days: Days) -> Best:
    runs = []
    for pk, career in timeline.players.items():
        span = days.among(career.days)
        wins = WINS.finditer(career.outcomes, span.start, span.stop)
        if longest := max(wins, key=lambda run: run.end() - run.start(), default=None):
            runs.append((longest.start() - longest.end(), career.parties[longest.end() - 1], pk))
    runs = [run for run in runs if run[0] < -1]  # One win is no streak.
    if not runs:
        return Best(0, ())
    first = min(runs)
    holders = names.of(run[2] for run in runs if run[:2] == first[:2])
    return _in_party(-first[0], tuple((name,) for name in holders), first[1])


def _feat(timeline: Timeline, names: Names, days: Days, feat: str) -> Best:
    span = days.among(timeline.days)
    values = timeline.feats[feat][span]
    most = max(values)
    party = timeline.parties[span.start + values.index(most)]
    stakes = [stake for stake in party.stakes if feat == "rounds" or getattr(stake, feat) == most]
    return _in_party(most, tuple(names.of(stake.players) for stake in stakes), party)


def _in_party(value: int, holders: tuple[tuple[str, ...], ...], party: Finished) -> Best:
    return Best(value, holders, date.fromordinal(party.day), party.pk)
