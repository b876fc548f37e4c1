"""What a league file means where it leaves a tournament's optional keys out, and what it never holds."""

from dataclasses import replace
from typing import Any

from scoring.tournament.engine.bracket import columns
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.formats import Format, usual_stages
from scoring.tournament.engine.plan import Fixture, Plan
from scoring.tournament.queries.state import State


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
    return replace(plan, **implied_by(plan) | given)


def as_exported(state: State) -> Plan:
    """A file holds no deleted party, and does not say who sat at which table."""

    def exported(fixture: Fixture) -> Fixture:
        return replace(fixture, parties=tuple(party.uid for party in state.parties_of(fixture)), table=None)

    return replace(state.plan.with_each_fixture(exported), drawn_on=(), struck_out=struck_out(state.contest))


def _stage_count(plan: Plan) -> int:
    usual = usual_stages(plan.format, len(plan.entrants))
    if plan.format is Format.SWISS:
        return max(len(plan.stages), usual)
    return (len(plan.stages) or usual) if plan.format is Format.MIXER else 0


def _has_third_place(plan: Plan) -> bool:
    if plan.format is not Format.KNOCKOUT or len(columns(plan)) > len(plan.stages) or len(plan.stages) < 2:
        return True
    return any(fixture.third for fixture in plan.stages[-1])


def _called(plan: Plan) -> int:
    if plan.format is Format.SWISS:
        return len(plan.stages)
    played = [spot.stage + 1 for spot, fixture in plan.fixtures() if fixture.parties or fixture.is_given]
    first = min(len(plan.stages), 1)
    return first if plan.format is Format.KNOCKOUT else max(played, default=first)
