"""Which fixtures count in a tournament's table."""

from typing import NamedTuple

from scoring.tournament.engine.formats import Format, Meeting
from scoring.tournament.engine.plan import Fixture, Spot, Stage
from scoring.tournament.engine.results import Contest, Verdict


class Counted(NamedTuple):
    fixture: Fixture
    sides: Meeting  # Those that played.
    verdict: Verdict


def counted_fixtures(contest: Contest) -> dict[Spot, Counted]:
    """Decided ones and Swiss byes."""
    plan, struck = contest.plan, struck_out(contest)
    counted = {}
    for number, stage in enumerate(plan.stages):
        if plan.ended_early and not _has_begun(contest, stage):
            continue
        for position, fixture in enumerate(stage):
            verdict = contest.verdict(fixture)
            counts = _bye_counts(contest, number, fixture) if fixture.is_bye else verdict.winner is not None
            if counts and not fixture.has_any_of(struck):
                counted[Spot(number, position)] = Counted(fixture, contest.as_played(fixture).sides, verdict)
    return counted


def struck_out(contest: Contest) -> tuple[int, ...]:
    """Those who left a round robin with under half of their fixtures decided.

    It follows from the results, so one that was waiting for a signal is not too late.
    """
    plan, struck = contest.plan, set[int]()
    if plan.format is Format.ROUND_ROBIN and not plan.walkovers_stand:
        too_late = plan.playoff.leavers if plan.playoff else ()
        for entrant in (each for each in plan.withdrawn if each not in too_late):
            own = [each for _spot, each in plan.fixtures() if (entrant,) in each.sides and not each.is_bye]
            own = [each for each in own if not (each.in_playoff or each.has_any_of(struck))]
            decided = sum(_was_decided_before_leaving(contest, each, entrant) for each in own)
            # One whom a file named goes in turn too, and so changes nothing for those who left before.
            if entrant in plan.struck_out or 2 * decided < len(own):
                struck.add(entrant)
    return tuple(sorted(struck.union(plan.struck_out)))


def _was_decided_before_leaving(contest: Contest, fixture: Fixture, entrant: int) -> bool:
    if fixture.forfeited:
        return fixture.walkover == fixture.sides.index((entrant,))
    return contest.verdict(fixture).winner is not None


def _has_begun(contest: Contest, stage: Stage) -> bool:
    return contest.has_begun(*stage) or (
        contest.plan.walkovers_stand and any(each.forfeited for each in stage)
    )


def _bye_counts(contest: Contest, stage: int, bye: Fixture) -> bool:
    """Not before the others have had their chance of a win."""
    plan = contest.plan
    if plan.format is not Format.SWISS or bye.dropped or bye.in_playoff:
        return False
    return (
        plan.ended_early or stage + 1 < len(plan.stages) or not any(map(contest.is_open, plan.stages[stage]))
    )
