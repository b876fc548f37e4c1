import json
from datetime import date
from uuid import uuid4

import pytest

from scoring.core.errors import Refusal
from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from scoring.party.services.rounds import record_round
from scoring.transfer.importing import carry_out
from scoring.transfer.services import bulk
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.fresh_forms import change_league, merge_players, rename_player
from tests.rules.notation import played
from tests.transfer.in_and_out import CLEAN, HEADER, bring_in, league_file, read, table, take_out

pytestmark = pytest.mark.database

ROW = "2026-05-09,A,101,B,5\n"


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(bulk, "_ROWS_AT_ONCE", 1)


def test_a_party_scored_on_the_phone_is_known_in_the_notebook_too(league):
    cast.start(league, "B A", "out / 101", when=date(2026, 5, 9))
    plan = bring_in(HEADER + "2026-05-09,A,101,B,0\n" * 2, league)[1]
    assert (len(plan.additions.parties), plan.skipped) == (1, 1)


def test_a_corrected_deleted_or_renamed_party_is_not_imported_again(db):
    league = bring_in(CLEAN)[0]
    first, second = league.parties.order_by("pk")[:2]
    correct_party(first, {"result": [105, 57]}, cast.SURE)
    correct_party(second, {"deleted": True}, cast.SURE)
    rename_player(league.players.get(name="Оля"), "Ольга")
    plan = bring_in(CLEAN, league)[1]
    assert (plan.additions.parties, plan.additions.players, plan.skipped) == ([], [], 6)
    assert [each.rpartition(": ")[2] for each in plan.differences] == [
        "it has been corrected in the league",
        "it is deleted in the league",
    ]


def test_where_a_league_file_differs_the_leagues_party_stays(league, party):
    cast.play(party, "out / 20")
    file = json.loads(take_out(league))
    file["parties"][0]["rounds"][0]["hands"][1] = 30
    plan = bring_in(file, league)[1]
    assert (plan.skipped, plan.differences[0].endswith("A + C — B + D: rounds"), cast.records(party)) == (
        1,
        True,
        (0, 20),
    )


def test_a_missing_setting_takes_the_default_and_not_the_leagues(league):
    cast.start(league, limit=125)
    league.refresh_from_db()
    bring_in(league_file({"rules": {"fish_tie": "both"}}), league)
    assert league.parties.latest("pk").rules.limit == 101


def test_the_ids_of_rows_never_change(db):
    """A released id is what keeps an old file from being imported twice."""
    assert str(bring_in(HEADER + ROW)[0].parties.get().uid) == "3a2ead5f-5ab4-52e5-bf84-20a41753b21d"


def test_a_new_time_zone_does_not_make_old_rows_new(db):
    content = f"{HEADER}2026-05-09 18:30,A,104,B,57"
    league = bring_in(content)[0]
    change_league(league, name="", time_zone="Europe/Warsaw", closed=False)
    assert bring_in(content, league)[1].skipped == 1


def test_an_undone_import_takes_its_seasons_and_refuses_late_rounds(league):
    bring_in(league_file({}, seasons=[{"name": "May", "from": "2026-05-01", "to": "2026-05-31"}]), league)
    party = league.parties.get()
    assert league.seasons.exists()
    undo_import(league.imports.get())
    assert not league.seasons.exists()
    with pytest.raises(Refusal, match="is gone"):
        record_round(party, uuid4(), None, played("out / 5"))


def test_former_names_match(league):
    cast.start(league, "Ivan X", result=(101, 0))
    cast.start(league, "Vanya Y", result=(101, 0))
    merge_players(league.players.get(name="Vanya"), league.players.get(name="Ivan"))
    bring_in(
        league_file(
            {"sides": [["vanya"], ["Old"]], "result": [101, 0]},
            players=[{"name": "New", "former_names": ["Old"]}],
        ),
        league,
    )
    assert cast.sheet(league.parties.latest("pk")).seats == cast.seats("Ivan New")


def test_saying_that_a_new_name_is_a_known_player(league):
    cast.start(league, "Anna X", result=(101, 0))
    with pytest.raises(Refusal, match="cannot sit twice"):
        bring_in(HEADER + ROW, league, {"a": "b"})
    bring_in(HEADER + ROW, league, {"a": "anna"})
    assert {row[0][0]: row[1] for row in table(league)} == {"Anna": 2, "X": 1, "B": 1}
    assert bring_in(HEADER + ROW, league)[1].skipped == 1


def test_undoing_an_import_leaves_what_was_there_before_and_since(league):
    cast.start(league, "Оля X", result=(101, 0))
    bring_in(CLEAN, league, {"євген": "X"})
    cast.start(league, "Іван X", result=(101, 0))
    assert len(table(league)) == 5
    undo_import(league.imports.get())
    assert [row[:2] for row in table(league)] == [(("X",), 2), *sorted([(("Іван",), 1), (("Оля",), 1)])]
    assert (league.players.count(), league.former_names.count(), Party.with_staged.count()) == (3, 0, 2)


def test_tables_play_on_during_an_import_and_see_none_of_it(league, party, one_at_a_time):
    seen = []

    def meanwhile(stored, total):
        cast.play(party, "out / 13")
        seen.append((league.parties.filter(status="finished").count(), len(table(league))))
        if stored == 2:
            cast.start(league, "Оля Z")

    carry_out(read(CLEAN, league), {}, meanwhile)
    assert (seen, cast.records(party)) == ([(0, 0)] * 6, (0, 78))
    assert (len(table(league)), league.players.filter(name="Оля").count()) == (5, 1)


@pytest.mark.parametrize("into_new", [True, False])
def test_an_import_that_fails_half_way_leaves_nothing(league, one_at_a_time, into_new):
    before = cast.everything_stored("League")

    def interrupt(stored, total):
        if stored == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        carry_out(read(CLEAN, None if into_new else league), {}, interrupt)
    assert (cast.everything_stored("League"), League.with_hidden.count()) == (before, 1)


def test_a_second_import_takes_over_from_an_unfinished_one(league, one_at_a_time):
    with pytest.raises(Refusal, match="Another import"):
        carry_out(read(CLEAN, league), {}, lambda stored, total: stored == 3 and bring_in(CLEAN, league))
    assert (Party.with_staged.count(), league.parties.count(), league.players.count()) == (6, 6, 5)
