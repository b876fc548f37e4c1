"""What follows by itself from every change and every result: walkovers, the bracket and the tables."""

from dataclasses import replace
from functools import partial
from itertools import count, islice

from scoring.tournaments.bracket import contradicted, follow
from scoring.tournaments.formats import Format
from scoring.tournaments.plan import Fixture, Plan, Spot
from scoring.tournaments.results import Contest


def settled(contest: Contest) -> Plan:
    forfeit = partial(_with_forfeit, contest)
    if contest.plan.format is Format.KNOCKOUT:
        plan = _without_idle_rulings(contest.under(follow(contest, forfeit)))
    else:
        plan = contest.plan.with_each_fixture(forfeit)
    return with_tables(contest.under(plan))


def with_tables(contest: Contest) -> Plan:
    """An open fixture keeps its table, or takes the first that is free. With none, it waits."""
    plan = contest.plan
    rivals: dict[int, list[Spot]] = {}
    for spot, fixture in plan.fixtures():
        if contest.is_open(fixture):
            # A knock-out's stages overlap, and so share the tables.
            rivals.setdefault(0 if plan.format is Format.KNOCKOUT else spot.stage, []).append(spot)
    for spots in rivals.values():
        for spot, table in _share_tables(contest, spots).items():
            if plan.at(spot).table != table:
                plan = plan.with_fixture(spot, replace(plan.at(spot), table=table))
    return plan


def _share_tables(contest: Contest, spots: list[Spot]) -> dict[Spot, int | None]:
    """Those in play come first, so a party that is reopened has its table back."""
    plan = contest.plan
    spots = sorted(spots, key=lambda spot: not contest.has_party(plan.at(spot)))
    given: dict[Spot, int | None] = {}
    for spot in spots:
        fixture = plan.at(spot)
        is_free = fixture.table not in given.values() and (fixture.table or 0) <= (
            plan.tables or len(plan.entrants)
        )
        if fixture.table and (is_free or contest.has_party(fixture)):
            given[spot] = fixture.table
    taken = set(given.values())
    free = (table for table in islice(count(1), plan.tables) if table not in taken)
    return given | {spot: next(free, None) for spot in spots if spot not in given}


def _with_forfeit(contest: Contest, fixture: Fixture) -> Fixture:
    """Of two who have withdrawn, the first to leave loses."""
    plan = contest.plan
    if fixture.forfeited:
        fixture = replace(fixture, walkover=None, forfeited=False)
    gone = [(entrant,) for entrant in plan.withdrawn if (entrant,) in fixture.sides]
    if gone and contest.is_open(fixture):
        return replace(fixture, walkover=1 - fixture.sides.index(gone[0]), forfeited=True)
    return fixture


def _without_idle_rulings(contest: Contest) -> Plan:
    """Once a result agrees with the bracket again, the owner is asked afresh the next time it does not."""
    plan, in_dispute = contest.plan, contradicted(contest)
    for spot, fixture in contest.plan.fixtures():
        if fixture.overruled and spot not in in_dispute:
            plan = plan.with_fixture(spot, replace(fixture, overruled=False))
    return plan
