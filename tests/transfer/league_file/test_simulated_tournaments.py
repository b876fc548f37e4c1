"""Tournaments at any point of a simulation go out and come in again, with no database."""

import json
from types import SimpleNamespace

import pytest

from scoring.models import Tournament
from scoring.tournament.engine import progress
from scoring.tournament.engine.advancing import advanced, taken_as_it_stands
from scoring.tournament.engine.qualifying import open_cut
from scoring.tournament.engine.standings import standings
from scoring.tournament.queries.state import State
from scoring.transfer.exports.league_file import tournament_to_json
from scoring.transfer.league_file.tournament_reader import read_tournament
from tests import cast
from tests.tournament.engine.simulated import KINDS, steps

TOURNAMENT = Tournament(name="Cup", settings={})


def written(contest):
    state = State(TOURNAMENT, contest, {party: SimpleNamespace(uid=party) for party in contest.outcomes})
    return json.dumps(tournament_to_json(state, {person: str(person) for person in contest.plan.people}))


def read(text, contest):
    draft = read_tournament(json.loads(text), TOURNAMENT.rules)
    plan = draft.plan.with_people(lambda index: int(draft.names[index]))
    return contest.under(taken_as_it_stands(contest.under(plan)))


def as_seen(contest):
    return (
        [(row.entrant, row.place, row.played, row.won, row.difference) for row in standings(contest)],
        [[fixture.sides for fixture in stage] for stage in advanced(contest).stages],
        progress.open_spots(contest),
        progress.is_disputed(contest),
        open_cut(contest),
        progress.is_over(contest),
        progress.champions(contest),
    )


def assert_survives(contest):
    text = written(contest)
    copy = read(text, contest)
    assert written(copy) == text
    assert as_seen(copy) == as_seen(contest)


@pytest.mark.parametrize("kind", [kind for kind, (_format, parts) in KINDS.items() if parts])
def test_an_export_gives_the_same_tournament_and_then_the_same_file(kind):
    for seed in range(cast.samples(5)):
        for contest, mishap in steps(kind, seed):
            if mishap or contest.plan.is_playoff_drawn or open_cut(contest):
                assert_survives(contest)
