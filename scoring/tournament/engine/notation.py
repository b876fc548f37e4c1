"""A plan as JSON. The database and the league file share its keys, which are only ever added."""

from dataclasses import asdict, fields
from datetime import date
from typing import Any

from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, Plan, PlayOff, Substitute

_FIXTURE_DEFAULTS = {field.name: field.default for field in fields(Fixture)}


def plan_to_json(plan: Plan) -> dict[str, Any]:
    converted = {
        "stages": [[fixture_to_json(fixture) for fixture in stage] for stage in plan.stages],
        "playoff": plan.playoff and asdict(plan.playoff),
        "days": [day and day.isoformat() for day in plan.days],
    }
    return {field.name: getattr(plan, field.name) for field in fields(Plan)} | converted


def fixture_to_json(fixture: Fixture) -> dict[str, Any]:
    """Only what differs from a fixture that has just been drawn."""
    differing = {
        key: value for key, usual in _FIXTURE_DEFAULTS.items() if (value := getattr(fixture, key)) != usual
    }
    return differing | {"day": fixture.day.isoformat()} if fixture.day else differing


def plan_from_json(stored: dict[str, Any]) -> Plan:
    """For what `plan_to_json` wrote. A file needs the checks in transfer/league_file/tournament_reader.py."""
    converted: dict[str, Any] = {
        "format": Format(stored["format"]),
        "entrants": tuple(map(tuple, stored["entrants"])),
        "stages": tuple(tuple(map(_fixture_from_json, stage)) for stage in stored["stages"]),
        "groups": tuple(map(tuple, stored.get("groups", ()))),
        "playoff": PlayOff(**_with_tuples(stored["playoff"])) if stored.get("playoff") else None,
        "days": tuple(map(_day_from_json, stored.get("days", ()))),
    }
    return Plan(**_with_tuples(stored) | converted)


def _fixture_from_json(stored: dict[str, Any]) -> Fixture:
    converted: dict[str, Any] = {
        "sides": tuple(map(tuple, stored["sides"])),
        "parties": tuple(stored.get("parties", ())),
        "substitutes": tuple(Substitute(*each) for each in stored.get("substitutes", ())),
        "day": _day_from_json(stored.get("day")),
    }
    return Fixture(**stored | converted)


def _with_tuples(stored: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}


def _day_from_json(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None
