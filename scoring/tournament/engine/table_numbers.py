"""Which fixture sits at which table. No table has two, and nobody is sent to two tables."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, islice

from scoring.tournament.engine.plan import Person, Plan, Spot
from scoring.tournament.engine.results import Contest


def with_tables(contest: Contest) -> Plan:
    """An open fixture keeps its table, or waits for a free one and for its players to be free."""
    plan = contest.plan
    # The fixtures at hand share the tables. Each later stage is laid out as if it had them to itself.
    rivals: dict[int | None, list[Spot]] = {}
    tables: dict[Spot, int | None] = {}
    for spot, fixture in plan.fixtures():
        if not contest.is_open(fixture):
            continue
        if contest.is_at_hand(spot):
            rivals.setdefault(None, []).append(spot)
        elif fixture.day or contest.is_owed(spot):
            tables[spot] = None
        else:
            rivals.setdefault(spot.stage, []).append(spot)
    for spots in rivals.values():
        tables |= _share_tables(contest, spots)
    for spot, table in tables.items():
        if plan.at(spot).table != table:
            plan = plan.with_fixture(spot, replace(plan.at(spot), table=table))
    return plan


def tables_by_person(contest: Contest) -> dict[Person, int]:
    """Where each is now, or has been sent."""
    plan = contest.plan
    return {
        person: fixture.table
        for spot, fixture in plan.fixtures()
        if fixture.table and contest.is_open(fixture) and contest.is_at_hand(spot)
        for person in plan.people_at(fixture)
    }


def _share_tables(contest: Contest, spots: list[Spot]) -> dict[Spot, int | None]:
    plan, left_behind = contest.plan, _left_behind(contest, spots)
    given: dict[Spot, int | None] = dict.fromkeys(spots)
    queue = _in_order_of_claim(contest, spots, left_behind)
    # Players are where their party in play is, even if it has no table.
    places = {
        person: spot
        for spot in reversed(queue)
        if contest.is_in_play(plan.at(spot)) and spot not in left_behind
        for person in plan.people_at(plan.at(spot))
    }

    def seat(spot: Spot, table: int | None) -> None:
        people = plan.people_at(plan.at(spot))
        if table and table not in given.values() and all(places.get(each, spot) == spot for each in people):
            given[spot] = table
            places.update(dict.fromkeys(people, spot))

    for spot in queue:
        table = plan.at(spot).table
        if contest.has_party(plan.at(spot)) or (table or 0) <= (plan.tables or len(plan.entrants)):
            seat(spot, table)
    for spot in [each for each in queue if not given[each]]:
        taken = set(given.values())
        seat(spot, next((table for table in islice(count(1), plan.tables) if table not in taken), None))
    return given


def _in_order_of_claim(contest: Contest, spots: list[Spot], left_behind: set[Spot]) -> list[Spot]:
    """Of two parties in play the later comes first, since the other may only be waiting for a signal.

    Once that one has lost its table, it claims no other.
    """
    plan = contest.plan
    playing = [spot for spot in reversed(spots) if contest.is_in_play(plan.at(spot))]
    others = sorted(
        set(spots).difference(playing),
        key=lambda spot: (spot in left_behind, not contest.has_party(plan.at(spot)), spot),
    )
    return [spot for spot in playing if plan.at(spot).table or spot not in left_behind] + others


def _left_behind(contest: Contest, spots: list[Spot]) -> set[Spot]:
    """Those with a player who has gone on to a party of a later stage.

    Where either fixture is played out of turn, that holds only while the later party is in play.
    """
    plan = contest.plan
    if not contest.is_at_hand(spots[0]):
        return set()
    playing = _stages_reached(plan, (spot for spot in spots if contest.is_in_play(plan.at(spot))))
    later = (
        spot
        for spot, fixture in plan.fixtures()
        if spot.stage > spots[0].stage and contest.has_party(fixture)
    )
    in_turn = _stages_reached(plan, (spot for spot in later if _is_in_turn(contest, spot)))

    def has_gone_on(spot: Spot, reached: dict[Person, int]) -> bool:
        return any(reached.get(person, 0) > spot.stage for person in plan.people_at(plan.at(spot)))

    return {
        spot
        for spot in spots
        if has_gone_on(spot, playing) or (_is_in_turn(contest, spot) and has_gone_on(spot, in_turn))
    }


def _stages_reached(plan: Plan, spots: Iterable[Spot]) -> dict[Person, int]:
    return {person: spot.stage for spot in spots for person in plan.people_at(plan.at(spot))}


def _is_in_turn(contest: Contest, spot: Spot) -> bool:
    """Neither moved, nor of another evening's stage."""
    return not contest.plan.at(spot).day and contest.plan.day_of(spot.stage) in (None, contest.today)
