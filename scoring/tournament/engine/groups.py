"""A round robin that is split into groups, which share their stages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from scoring.tournament.engine.draws.round_robin import round_robin_stages
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import ENTRANTS, Format
from scoring.tournament.engine.plan import Plan, stage_of
from scoring.tournament.engine.results import Contest

GROUP_SIZES = ENTRANTS[Format.ROUND_ROBIN]
ENTRANTS_IN_GROUPS = range(GROUP_SIZES[0], 129)


def group_counts(entrants: int) -> range:
    """Into how many groups they can be split. One group is a plain round robin."""
    return range(max(-(-entrants // GROUP_SIZES[-1]), 1), entrants // GROUP_SIZES[0] + 1)


def check_group_sizes(groups: Sequence[Sequence[int]]) -> None:
    for group in groups:
        if len(group) not in GROUP_SIZES:
            raise Impossible(Why.GROUP_SIZE, count=len(group), least=GROUP_SIZES[0], most=GROUP_SIZES[-1])


def dealt(seeds: Sequence[int], count: int) -> tuple[tuple[int, ...], ...]:
    """In a snake: one to each group, and then back from the last group to the first."""
    groups: list[list[int]] = [[] for _number in range(count)]
    for rank, entrant in enumerate(seeds):
        lap, step = divmod(rank, count)
        groups[count - 1 - step if lap % 2 else step].append(entrant)
    return tuple(map(tuple, groups))


def with_groups(plan: Plan, groups: tuple[tuple[int, ...], ...]) -> Plan:
    """With every stage drawn."""
    check_group_sizes(groups)
    together = zip_longest(*(round_robin_stages(group, plan.cycles) for group in groups), fillvalue=())
    stages = tuple(stage_of(list(chain(*draws))) for draws in together)
    return replace(
        plan.without_playoff_draw(), groups=groups, stages=stages, called=min(plan.called, len(stages))
    )


def move_to_group(contest: Contest, entrant: int, number: int) -> Plan:
    plan = contest.plan
    if plan.group_of(entrant) == number:
        return plan
    if not contest.is_untouched:
        raise Impossible(Why.HAS_BEGUN)
    groups = [tuple(each for each in group if each != entrant) for group in plan.groups]
    groups[number] += (entrant,)
    return with_groups(plan, tuple(groups))
