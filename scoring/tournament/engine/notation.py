"""A plan as JSON. The database and the league file share its keys, which are only ever added."""

from dataclasses import fields
from typing import Any

from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, Plan, Substitute

_FIXTURE_DEFAULTS = {field.name: field.default for field in fields(Fixture)}


def plan_to_json(plan: Plan) -> dict[str, Any]:
    stages = [[fixture_to_json(fixture) for fixture in stage] for stage in plan.stages]
    return {field.name: getattr(plan, field.name) for field in fields(Plan)} | {"stages": stages}


def fixture_to_json(fixture: Fixture) -> dict[str, Any]:
    """Only what differs from a fixture that has just been drawn."""
    return {
        key: value for key, usual in _FIXTURE_DEFAULTS.items() if (value := getattr(fixture, key)) != usual
    }


def plan_from_json(stored: dict[str, Any]) -> Plan:
    """For what `plan_to_json` wrote. A file needs the checks in transfer/league_file/tournament_reader.py."""
    converted: dict[str, Any] = {
        "format": Format(stored["format"]),
        "entrants": tuple(map(tuple, stored["entrants"])),
        "stages": tuple(tuple(map(_fixture_from_json, stage)) for stage in stored["stages"]),
    }
    lists: dict[str, Any] = {key: tuple(value) for key, value in stored.items() if isinstance(value, list)}
    return Plan(**stored | lists | converted)


def _fixture_from_json(stored: dict[str, Any]) -> Fixture:
    converted: dict[str, Any] = {
        "sides": tuple(map(tuple, stored["sides"])),
        "parties": tuple(stored.get("parties", ())),
        "substitutes": tuple(Substitute(*each) for each in stored.get("substitutes", ())),
    }
    return Fixture(**stored | converted)
