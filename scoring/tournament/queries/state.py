"""A tournament's plan, with the score of each of its parties."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from scoring.models import Side, Tournament
from scoring.models.party import Status
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.plan import Fixture, LineUp, Plan, Spot
from scoring.tournament.engine.results import Contest, Outcome
from scoring.tournament.engine.seats import is_reversed
from scoring.tournament.engine.table_numbers import with_tables
from scoring.zones import evening_at

FIXTURE_KEY = "[0-9]{1,3}(?:-[0-9.]{1,40}){1,2}"
_PARTY_COLUMNS = ("party", "party__uid", "party__status", "party__rounds_counted", "party__goat")
_SIDE_COLUMNS = ("first", "second", "record", "shown", "won", "result")


class Scoreline(NamedTuple):
    """A party that is not deleted, with its sides in the fixture's order."""

    pk: int
    uid: str
    status: str
    rounds: int
    records: tuple[int, ...] | None  # None where it goes by its goat.
    shown: tuple[int, ...] | None  # None where it has no sheet.
    winner: int | None
    is_from_paper: bool
    is_reversed: bool  # The party itself has the sides the other way round.
    seated: LineUp
    evening: date | None  # Read only for a plan that has days.

    @property
    def in_play(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def outcome(self) -> Outcome:
        if self.winner is not None:
            return Outcome(self.winner, self.records, seated=self.seated, evening=self.evening)
        return Outcome(in_play=self.in_play, seated=self.seated if self.in_play else (), evening=self.evening)


@dataclass(frozen=True)
class State:
    tournament: Tournament
    contest: Contest
    scorelines: dict[str, Scoreline]

    @property
    def plan(self) -> Plan:
        return self.contest.plan

    def parties_of(self, fixture: Fixture) -> list[Scoreline]:
        return [self.scorelines[uid] for uid in fixture.parties if uid in self.scorelines]

    def party_in_play(self, fixture: Fixture) -> Scoreline | None:
        return next((party for party in self.parties_of(fixture) if party.in_play), None)


def load_state(tournament: Tournament, plan: Plan | None = None) -> State:
    """`plan` stands in for the stored one."""
    plan = plan or plan_from_json(tournament.plan)
    sides = Side.objects.filter(party__in=tournament.party_links.values("party"))
    state = state_of(tournament, plan, sides, (fixture for _spot, fixture in plan.fixtures()))
    if plan.has_days:
        # A new day brings other fixtures to the tables, with no write to store it.
        return replace(state, contest=state.contest.under(with_tables(state.contest)))
    return state


def state_of(tournament: Tournament, plan: Plan, sides: QuerySet[Side], fixtures: Iterable[Fixture]) -> State:
    """It knows only of the parties that have these sides and stand in these fixtures."""
    rows = sides.filter(party__deleted=False).order_by("party", "position")
    parties, zone = defaultdict(list), tournament.league.zone
    for row in rows.values_list(*_PARTY_COLUMNS, *_SIDE_COLUMNS):
        parties[row[: len(_PARTY_COLUMNS)]].append(row[len(_PARTY_COLUMNS) :])
    by_id = {str(party[1]): (party, party_sides) for party, party_sides in parties.items()}
    evenings = _evenings(rows, zone) if plan.has_days else {}
    scorelines = {
        uid: _scoreline(uid, *by_id[uid], plan.line_up(fixture), evenings.get(uid))
        for fixture in fixtures
        for uid in fixture.parties
        if uid in by_id
    }
    outcomes = {uid: each.outcome for uid, each in scorelines.items()}
    return State(tournament, Contest(plan, outcomes, evening_at(timezone.now(), zone)), scorelines)


def fixture_key(plan: Plan, stage: int, fixture: Fixture) -> str:
    """For addresses. It names the players, so after a new draw it cannot lead to another's fixture."""
    return "-".join([str(stage + 1), *(".".join(map(str, side)) for side in plan.drawn_line_up(fixture))])


def find_spot(plan: Plan, key: str) -> Spot | None:
    stage = int(key.partition("-")[0]) - 1 if re.fullmatch(FIXTURE_KEY, key) else -1
    for position, fixture in enumerate(plan.stages[stage] if 0 <= stage < len(plan.stages) else ()):
        if fixture_key(plan, stage, fixture) == key:
            return Spot(stage, position)
    return None


def _evenings(sides: QuerySet[Side], zone: tzinfo) -> dict[str, date]:
    times = sides.filter(position=0).values_list(
        "party__uid", "party__date_only", "party__day", "party__started"
    )
    return {
        str(uid): evening_at(day if date_only else started, zone) for uid, date_only, day, started in times
    }


def _scoreline(
    uid: str, party: tuple[Any, ...], sides: list[tuple[Any, ...]], line_up: LineUp, evening: date | None
) -> Scoreline:
    """A result goes with its players, since a party's seats can be corrected."""
    pk, _uid, status, rounds, goat = party
    seated = tuple((first,) if second is None else (first, second) for first, second, *_ in sides)
    turned = is_reversed(seated, line_up)
    order = slice(None, None, -1 if turned else 1)
    _firsts, _seconds, records, totals, won, results = zip(*sides[order], strict=True)
    winner = won.index(True) if status == Status.FINISHED and any(won) else None
    is_from_paper = goat is not None or results[0] is not None
    known, shown = (None if None in each else each for each in (records, totals))
    return Scoreline(
        pk, uid, status, rounds, known, shown, winner, is_from_paper, turned, seated[order], evening
    )
