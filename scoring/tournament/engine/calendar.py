"""The days of the stages, and of fixtures that are put off or played early."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations, count, repeat

from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.progress import has_play_left, is_over, stages_before_knockout, stages_planned
from scoring.tournament.engine.results import Contest


def stage_days(first: date, weekdays: Collection[int], stages_an_evening: int) -> Iterator[date]:
    """A day for each stage, without end. Monday is 0, and with no weekdays it is the first day's."""
    for passed in count():
        day = first + timedelta(days=passed)
        if day.weekday() in (weekdays or [first.weekday()]):
            yield from repeat(day, stages_an_evening)


def with_days(contest: Contest, changed: Mapping[int, date | None]) -> Plan:
    """By stage. One that its day had started stays started when the day is taken away."""
    plan = contest.plan
    by_stage = {stage: day for stage, day in (dict(enumerate(plan.days)) | dict(changed)).items() if day}
    days = tuple(by_stage.get(stage) for stage in range(max(by_stage, default=-1) + 1))
    started = (
        each + 1 for each in range(plan.knockout_from) if each not in by_stage and contest.is_started(each)
    )
    return replace(plan, days=days, called=max([plan.called, *started]))


def out_of_order(contest: Contest) -> Iterator[tuple[int, int]]:
    """Each stage whose day is before that of an unplayed stage that it is drawn from, with that stage."""
    plan = contest.plan
    first_drawn = 1 if plan.format is Format.SWISS else stages_before_knockout(plan)
    dated = [(stage, day) for stage, day in enumerate(plan.days[: stages_planned(plan)]) if day]
    for (earlier, earlier_day), (stage, day) in combinations(dated, 2):
        if stage >= first_drawn and day < earlier_day and has_play_left(contest, earlier):
            yield stage, earlier


def move_fixture(contest: Contest, spot: Spot, day: date | None) -> Plan:
    """With no day, it is back with its stage."""
    plan, fixture = contest.plan, contest.plan.at(spot)
    if plan.ended_early:
        raise Impossible(Why.IS_OVER)
    if not contest.is_open(fixture):
        raise Impossible(Why.FIXTURE_CLOSED)
    return plan.with_fixture(spot, replace(fixture, day=None if day == plan.day_of(spot.stage) else day))


def next_evening(contest: Contest) -> date | None:
    """The first day, from today on, that has a stage with something left to play."""
    planned = () if is_over(contest) else contest.plan.days[: stages_planned(contest.plan)]
    days = (day for stage, day in enumerate(planned) if day and has_play_left(contest, stage))
    return min((day for day in days if day >= contest.today), default=None)
