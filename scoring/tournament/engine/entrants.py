"""Making pairs of those who have come, and entrants who leave, come back, or come late."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from scoring.tournament.engine.drawing import (
    FLEXIBLE,
    check_count,
    check_entered_once,
    redraw_what_has_not_begun,
)
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import ENTRANTS, Format
from scoring.tournament.engine.plan import Fixture, Person, Plan
from scoring.tournament.engine.results import Contest

Someone = TypeVar("Someone")


def withdraw(contest: Contest, entrant: int, random: Random) -> Plan:
    """The walkovers follow when the plan is advanced."""
    plan = contest.plan
    if entrant in plan.withdrawn:
        return plan
    if plan.ended_early:
        raise Impossible(Why.IS_OVER)
    plan = replace(plan, withdrawn=(*plan.withdrawn, entrant), walkovers_stand=False)
    if plan.playoff and plan.is_playoff_drawn:
        plan = plan.with_playoff_changed(leavers=(*plan.playoff.leavers, entrant))
    return redraw_what_has_not_begun(contest.under(plan), random) if plan.format in FLEXIBLE else plan


def bring_back(contest: Contest, entrant: int, random: Random) -> Plan:
    plan = contest.plan
    if entrant not in plan.withdrawn:
        return plan
    withdrawn, struck_out = (
        tuple(each for each in gone if each != entrant) for gone in (plan.withdrawn, plan.struck_out)
    )
    plan = replace(plan, withdrawn=withdrawn, struck_out=struck_out)
    if plan.playoff:
        plan = plan.with_playoff_changed(
            leavers=tuple(each for each in plan.playoff.leavers if each != entrant)
        )
    return redraw_what_has_not_begun(contest.under(plan), random) if plan.format in FLEXIBLE else plan


def add_latecomer(contest: Contest, people: tuple[Person, ...], random: Random) -> Plan:
    plan = contest.plan
    if plan.format not in FLEXIBLE:
        raise Impossible(Why.NO_LATECOMERS)
    if plan.ended_early:
        raise Impossible(Why.IS_OVER)
    entrants = (*plan.entrants, people)
    for person in set(people).intersection(sum(plan.entrants, ())):
        raise Impossible(Why.ENTERED_ALREADY, person=person)
    check_entered_once(entrants)
    if len(entrants) > ENTRANTS[plan.format][-1]:
        check_count(plan.format, len(entrants))
    if not contest.knockout.is_untouched:
        raise Impossible(Why.PLAYOFF_BEGUN)
    if len(contest.fixed_stages) >= plan.stage_count or plan.is_playoff_drawn:
        raise Impossible(Why.NO_STAGE_LEFT)
    plan = replace(plan, entrants=entrants, latecomers=(*plan.latecomers, len(plan.entrants)))
    return redraw_what_has_not_begun(contest.under(plan), random)


def removable(contest: Contest) -> set[int]:
    """The entrants who can go without a trace, as a latecomer can until their first stage begins."""
    plan = contest.plan
    if plan.format not in FLEXIBLE or len(plan.entrants) <= ENTRANTS[plan.format][0] or plan.is_playoff_drawn:
        return set()
    fixed = set(contest.fixed_stages)
    if plan.format is Format.SWISS:  # Only its last stage is ever drawn again.
        fixed.update(range(len(plan.stages) - 1))
    staying = (fixture.entrants for spot, fixture in plan.fixtures() if spot.stage in fixed)
    return set(range(len(plan.entrants))).difference(*staying)


def remove(contest: Contest, entrant: int, random: Random) -> Plan:
    if entrant not in removable(contest):
        check_count(contest.plan.format, len(contest.plan.entrants) - 1)
        raise Impossible(Why.HAS_PLAYED)
    plan = replace(contest.plan, withdrawn=(*contest.plan.withdrawn, entrant))
    plan = redraw_what_has_not_begun(contest.under(plan), random)

    def renumbered(entrants: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(each - (each > entrant) for each in entrants if each != entrant)

    def change(fixture: Fixture) -> Fixture:
        return replace(fixture, sides=tuple(map(renumbered, fixture.sides)))

    return replace(
        plan.with_each_fixture(change).with_playoff_changed(level=(), chosen=(), leavers=()),
        entrants=plan.entrants[:entrant] + plan.entrants[entrant + 1 :],
        withdrawn=renumbered(plan.withdrawn),
        latecomers=renumbered(plan.latecomers),
        drawn_on=plan.drawn_on[:entrant] + plan.drawn_on[entrant + 1 :],
    )


def pairs_by_lot(people: Sequence[Someone], random: Random) -> list[tuple[Someone, Someone]]:
    drawn = random.sample(people, len(people))
    return list(zip(drawn[::2], drawn[1::2], strict=True))


def even_pairs(best_first: Sequence[Someone]) -> list[tuple[Someone, Someone]]:
    """The strongest with the weakest, which leaves the pairs' sums as close as they can be."""
    half = len(best_first) // 2
    return list(zip(best_first[:half], reversed(best_first[half:]), strict=True))
