"""The later stages of a knock-out or a play-off, which follow from the results of the earlier ones."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from scoring.tournament.engine.formats import Format, Side
from scoring.tournament.engine.plan import Fixture, Plan, Spot, Stage
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.size import FEWEST_FOR_THIRD_PLACE

# A stage's fixtures at their places in the bracket, third place aside. None is not known yet.
Column = list[Fixture | None]

_EMPTY = Fixture((), dropped=True)  # Both fixtures before it were dropped.


def columns(plan: Plan) -> list[Column]:
    """From the first stage to the final, with what is still to come."""
    plan = plan.knockout
    found: list[Column] = []
    for number in count():
        listed = [fixture for fixture in _stage(plan, number) if not fixture.third]
        if number >= len(plan.stages) and (not found or len(found[-1]) <= 1):
            break
        placed = _placed(listed, found[-1]) if found else None
        found.append(list(listed) if placed is None else placed)
    return found


def follow(contest: Contest, forfeit: Callable[[Fixture], Fixture]) -> Plan:
    """Fixtures that have not begun are made to follow the results. `forfeit` applies withdrawals to one."""
    whole, contest = contest.plan, contest.knockout
    plan = contest.plan
    laid_out, held = columns(plan), _held(contest)
    if not laid_out:
        return whole
    first = _first_regular(plan, laid_out)
    stages = [tuple(map(forfeit, stage)) for stage in plan.stages[: first + 1]]
    column = [fixture and forfeit(fixture) for fixture in laid_out[first]]
    for number in range(first + 1, len(laid_out)):
        ways = [_ways_on(contest, each, held.get(number, [])) if each else None for each in column]
        drawn = [_meeting(ways[place : place + 2], 0) for place in range(0, len(ways), 2)]
        column = [
            _replacing(old, new, held.get(number, []), forfeit)
            for old, new in zip(laid_out[number], drawn, strict=True)
        ]
        third = None
        if len(column) == 1 and plan.third_place and len(plan.entrants) >= FEWEST_FOR_THIRD_PLACE:
            losers = _meeting(ways, 1)
            third = replace(losers, third=True) if losers and len(losers.sides) == 2 else None
        old_third = next((fixture for fixture in _stage(plan, number) if fixture.third), None)
        third = _replacing(old_third, third, held.get(number, []), forfeit)
        stages.append(tuple(fixture for fixture in (*column, third) if fixture and fixture.sides))
    while not stages[-1] and len(stages) > 1:
        stages.pop()
    return whole.with_knockout(stages)


def contradicted(contest: Contest) -> list[Spot]:
    """The fixtures whose result is no longer the one on which later play was begun."""
    knockout, first = contest.knockout, contest.plan.knockout_from
    held = _held(knockout)
    return [
        Spot(first + stage, position)
        for (stage, position), fixture in knockout.plan.fixtures()
        if stage + 1 in held
        and _ways_on(knockout, fixture, held[stage + 1]) != _ways_on(knockout, fixture, [])
    ]


def knocked_out(contest: Contest) -> dict[int, int]:
    """By entrant, the stage in which they were. A dropped fixture puts both its sides out."""
    first = contest.plan.knockout_from
    last = {
        entrant: (spot.stage, fixture)
        for spot, fixture in contest.plan.fixtures()
        if spot.stage >= first and not fixture.third
        for entrant in fixture.entrants
    }
    out = {}
    for entrant, (stage, fixture) in last.items():
        winner = contest.verdict(fixture).winner
        has_lost = winner is not None and entrant not in fixture.sides[winner]
        if has_lost or fixture.dropped or any(last[other][0] > stage for other in fixture.entrants):
            out[entrant] = stage
    return out


def in_bracket(plan: Plan) -> set[int]:
    """The entrants of a knock-out, or of a play-off that is drawn."""
    if plan.format is Format.KNOCKOUT:
        return set(range(len(plan.entrants)))
    return {entrant for _spot, fixture in plan.knockout.fixtures() for entrant in fixture.entrants}


def without_what_followed(plan: Plan, spot: Spot) -> Plan:
    """Takes out the later fixtures that rest on this one. Their parties stay in the league."""
    stages, resting = list(plan.stages[: spot.stage + 1]), plan.at(spot).entrants
    for stage in plan.stages[spot.stage + 1 :]:
        stages.append(tuple(fixture for fixture in stage if not fixture.entrants & resting))
        resting = {each for fixture in stage if fixture.entrants & resting for each in fixture.entrants}
    return replace(plan, stages=tuple(stages))


def _stage(plan: Plan, number: int) -> Stage:
    return plan.stages[number] if number < len(plan.stages) else ()


def _placed(listed: list[Fixture], before: Column) -> Column | None:
    """None if they do not fit under the stage before, as may be in an imported draw."""
    came_from = {each: place for place, fixture in enumerate(before) if fixture for each in fixture.entrants}
    column: Column = [None] * -(-len(before) // 2)
    for fixture in listed:
        places = {came_from.get(entrant, -2) // 2 for entrant in fixture.entrants}
        place = min(places)
        if len(places) > 1 or place < 0 or column[place]:
            return None
        column[place] = fixture
    return column


def _first_regular(plan: Plan, laid_out: list[Column]) -> int:
    """The stage from which the bracket can be followed. Those up to it stay as they were imported."""
    irregular = (
        number
        for number in range(1, len(plan.stages))
        if _placed([each for each in plan.stages[number] if not each.third], laid_out[number - 1]) is None
    )
    return max(irregular, default=0)


def _held(contest: Contest) -> dict[int, list[Fixture]]:
    """By stage, the fixtures that only the owner may change: those begun, and those that led to them."""
    held: dict[int, list[Fixture]] = {}
    later: set[int] = set()
    for number, stage in reversed(list(enumerate(contest.plan.stages))):
        found = [each for each in stage if contest.has_begun(each) or each.entrants & later]
        later = {entrant for fixture in found for entrant in fixture.entrants}
        if found:
            held[number] = found
    return held


def _ways_on(contest: Contest, fixture: Fixture, held: list[Fixture]) -> tuple[Side, Side] | None:
    """The side that goes on and the one that does not, either of which may be empty. None if undecided.

    A side that stands in a held fixture of the next stage is taken to have got there.
    """
    if fixture.is_bye and not fixture.dropped:
        return fixture.sides[0], ()
    winner = next(_winners_by(fixture, held), contest.verdict(fixture).winner)
    if winner is not None and not fixture.is_bye:
        return fixture.sides[winner], fixture.sides[1 - winner]
    return ((), ()) if fixture.dropped else None


def _winners_by(fixture: Fixture, held: list[Fixture]) -> Iterator[int]:
    for later in held:
        for index, side in enumerate(fixture.sides):
            if side in later.sides:
                yield 1 - index if later.third else index


def _meeting(ways: list[tuple[Side, Side] | None], which: int) -> Fixture | None:
    if not all(ways):
        return None
    sides = tuple(way[which] for way in ways if way and way[which])
    return Fixture(sides) if sides else _EMPTY


def _replacing(
    old: Fixture | None, new: Fixture | None, held: list[Fixture], forfeit: Callable[[Fixture], Fixture]
) -> Fixture | None:
    is_kept = old and (old in held or (new and set(old.sides) == set(new.sides)))
    fixture = old if is_kept else new
    return fixture and forfeit(fixture)
