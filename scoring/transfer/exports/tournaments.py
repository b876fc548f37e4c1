"""Writes one tournament of a league file."""

from collections.abc import Mapping
from typing import Any

from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import fixture_to_json
from scoring.tournament.engine.plan import Fixture
from scoring.tournament.queries.state import State
from scoring.transfer.league_file.tournament_defaults import as_exported, implied_by


def tournament_to_json(state: State, names: Mapping[int, str]) -> dict[str, Any]:
    tournament, plan = state.tournament, as_exported(state)
    settings = {
        key: getattr(plan, key) for key, usual in implied_by(plan).items() if getattr(plan, key) != usual
    }
    # Where a withdrawal gave walkovers, a file without this key is from an earlier release.
    if plan.struck_out or (plan.withdrawn and plan.format is not Format.MIXER and not plan.walkovers_stand):
        settings["struck_out"] = plan.struck_out
    return {
        "id": str(tournament.uid),
        "name": tournament.name,
        "format": plan.format,
        "best_of": plan.best_of,
        "rules": tournament.rules.to_json(),
        **settings,
        "entrants": [[names[person] for person in entrant] for entrant in plan.entrants],
        "stages": [[_fixture(fixture, names) for fixture in stage] for stage in plan.stages],
    }


def _fixture(fixture: Fixture, names: Mapping[int, str]) -> dict[str, Any]:
    substitutes = [{"for": names[each.absent], "player": names[each.person]} for each in fixture.substitutes]
    return fixture_to_json(fixture) | ({"substitutes": substitutes} if substitutes else {})
