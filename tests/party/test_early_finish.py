"""An early finish follows its rounds: in the database, in league files, and in what 0.2.0 stored."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from scoring.models import Party
from scoring.party.queries.facts import round_facts
from scoring.party.services.corrections import Corrector, NeedsConsent, correct_party, reverse_change
from scoring.party.services.early_ends import EarlyEnd, end_party
from tests import cast
from tests.rules.notation import played
from tests.transfer.in_and_out import bring_in, league_file, table, take_out
from tests.transfer.pocket import rounds

pytestmark = pytest.mark.database

migration = import_module("scoring.migrations.0012_early_finishes_follow_their_rounds")


@pytest.fixture
def party(league):
    return cast.start(league, "A B", "out / 41", "20 / out")


def correct_first_round(party, line, by=cast.SURE):
    return correct_party(
        party, {"rounds": {str(cast.sheet(party).rounds[0].uid): round_facts(played(line))}}, by
    )


def outcomes(league):
    """Wins, goats and dry wins, by name."""
    return {names[0]: (won, goats, dry) for names, _played, won, goats, dry, _rating in table(league)}


def test_a_correction_moves_its_records_and_its_goat_after_asking(league, party):
    end_party(party, EarlyEnd.FINISH, cast.SURE)
    with pytest.raises(NeedsConsent):
        correct_first_round(party, "out / 14", Corrector("AB12"))
    correct_first_round(party, "out / 14")
    assert cast.records(party) == (20, 14)
    assert outcomes(league) == {"A": (0, 1, 0), "B": (1, 0, 0)}


def test_levelled_by_a_correction_it_counts_nowhere_and_can_be_resumed(league, party, owner):
    end_party(party, EarlyEnd.FINISH, cast.SURE)
    correct_first_round(party, "out / 20")
    assert outcomes(league) == {}
    assert "The records are level" in owner.get(party.get_absolute_url()).context["board"]
    end_party(party, EarlyEnd.RESUME, cast.SURE)
    assert cast.sheet(party).in_play


def test_it_is_dry_only_if_a_correction_takes_it_to_the_limit(league, watcher):
    party = cast.start(league, "A B", "out / 41")
    end_party(party, EarlyEnd.FINISH, cast.SURE)
    assert outcomes(league)["A"] == (1, 0, 0)
    assert watcher.get(f"{party.get_absolute_url()}evening/facts/").json()["parties"][0]["dry"] == []
    correct_first_round(party, "out / 101")
    assert outcomes(league)["A"] == (1, 0, 1)


@pytest.mark.parametrize(
    ("given", "written", "dry"),
    [
        pytest.param({"finished": True}, {"finished": True}, 0, id="a flag"),
        pytest.param({"result": [0, 41]}, {"finished": True}, 0, id="as 0.2.0 wrote it"),
        pytest.param(
            {"result": [0, 41], "finished": False}, {"result": [0, 41], "finished": False}, 1, id="typed"
        ),
        pytest.param({"result": [0, 42]}, {"result": [0, 42]}, 1, id="another result"),
    ],
)
def test_a_league_file_tells_it_from_a_typed_result(db, given, written, dry):
    league = bring_in(league_file({"rounds": rounds(41)} | given))[0]
    [party] = json.loads(take_out(league))["parties"]
    assert {key: party[key] for key in ("result", "finished") if key in party} == written
    assert outcomes(league)["A"] == (1, 0, dry)


def test_a_stored_one_is_converted_and_its_log_entry_still_reverses(party):
    finish = correct_party(party, {"result": [20, 41]}, cast.SURE)
    migration.convert_early_finishes(apps, connection.schema_editor())
    correct_first_round(party, "out / 14")
    assert cast.sheet(party).tally.goats == (0,)
    finish.refresh_from_db()
    reverse_change(party, finish, cast.SURE, finish.pk)
    assert cast.sheet(party).in_play


@pytest.mark.parametrize(
    ("rounds", "result"),
    [([], [0, 41]), (["out / 41"], [0, 14]), (["out / 101"], [0, 101]), (["out / 20", "20 / out"], [20, 20])],
    ids=["no rounds", "other records", "the limit", "level"],
)
def test_every_other_stored_result_stays(league, rounds, result):
    correct_party(cast.start(league, "A B", *rounds), {"result": result}, cast.SURE)
    before = cast.everything_stored()
    migration.convert_early_finishes(apps, connection.schema_editor())
    assert cast.everything_stored() == before


def test_stored_parties_were_last_played_when_their_last_round_came(league, party):
    typed, blank = cast.start(league, result=(0, 101)), cast.start(league)
    Party.objects.update(last_played=None)
    migration.note_last_play(apps, connection.schema_editor())
    assert dict(Party.objects.values_list("pk", "last_played")) == {
        party.pk: party.rounds.latest("entered").entered,
        typed.pk: None,
        blank.pk: blank.started,
    }
