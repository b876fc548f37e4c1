"""What a league file means where it leaves a tournament's optional keys out, and what it never holds."""

from dataclasses import replace
from typing import Any

from scoring.tournament.engine.bracket import columns
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.formats import Format, usual_stages
from scoring.tournament.engine.plan import Fixture, Plan, Stage
from scoring.tournament.engine.playoff import with_playoff_settled
from scoring.tournament.engine.qualifying import cut_of
from scoring.tournament.engine.results import Contest
from scoring.tournament.queries.state import State

PLAYOFF_LISTS = ("seeds", "level", "chosen", "leavers")


def implied_by(plan: Plan) -> dict[str, Any]:
    """By key, from the plan's format, entrants and fixtures alone. An export writes only what differs."""
    return {
        "tables": None,
        "stage_count": _stage_count(plan),
        "cycles": 1,
        "third_place": _has_third_place(plan),
        "called": _called(plan),
        "withdrawn": (),
        "latecomers": (),
        "ended_early": False,
    }


def with_implied(plan: Plan, given: dict[str, Any]) -> Plan:
    return _with_a_day_for_each_stage(replace(plan, **implied_by(plan) | given))


def implied_leavers(plan: Plan) -> tuple[int, ...]:
    """Once its play-off is drawn, a file strikes out only those whom it names."""
    return tuple(each for each in plan.withdrawn if plan.is_playoff_drawn and each not in plan.struck_out)


def listed_stages(plan: Plan) -> tuple[Stage, ...]:
    """Those under `stages`. A play-off has its own."""
    return plan.stages[: plan.knockout_from] if plan.playoff else plan.stages


def as_exported(state: State) -> Plan:
    """A file holds no deleted party, and does not say who sat at which table."""

    def exported(fixture: Fixture) -> Fixture:
        return replace(fixture, parties=tuple(party.uid for party in state.parties_of(fixture)), table=None)

    plan = _without_what_an_import_settles(state.contest).with_each_fixture(exported)
    plan = replace(plan, drawn_on=(), struck_out=struck_out(state.contest))
    if plan.format is not Format.ROUND_ROBIN:  # No other strikes anyone out.
        plan = plan.with_playoff_changed(leavers=implied_leavers(plan))
    return _with_a_day_for_each_stage(plan)


def _without_what_an_import_settles(contest: Contest) -> Plan:
    """A play-off that is not in dispute needs no seeds, and its draw shows whom the owner chose."""
    plan = contest.plan
    if not (plan.playoff and plan.is_playoff_drawn) or plan.playoff.seeds != cut_of(contest).seeds:
        return plan
    unseeded = plan.with_playoff_changed(seeds=None)
    for bare in (unseeded.with_playoff_changed(level=(), chosen=()), unseeded):
        settled = with_playoff_settled(contest.under(bare)).playoff
        if settled and settled.seeds == plan.playoff.seeds:
            return bare
    return plan


def _with_a_day_for_each_stage(plan: Plan) -> Plan:
    undated = len(listed_stages(plan)) - len(plan.days) if plan.days else 0
    return replace(plan, days=plan.days + (None,) * undated)


def _stage_count(plan: Plan) -> int:
    usual = usual_stages(plan.format, len(plan.entrants))
    if plan.format is Format.SWISS:
        return plan.knockout_from if plan.is_playoff_drawn else max(len(plan.stages), usual)
    return (len(plan.stages) or usual) if plan.format is Format.MIXER else 0


def _has_third_place(plan: Plan) -> bool:
    stages = plan.knockout.stages
    return len(stages) < 2 or len(columns(plan)) > len(stages) or any(each.third for each in stages[-1])


def _called(plan: Plan) -> int:
    if plan.format is Format.SWISS or plan.is_playoff_drawn:
        return plan.knockout_from
    # One that has a day of its own may have been played before its stage started.
    played = [
        spot.stage + 1 for spot, each in plan.fixtures() if (each.parties or each.is_given) and not each.day
    ]
    first = min(len(plan.stages), 1)
    return first if plan.format is Format.KNOCKOUT else max(played, default=first)
