"""Undoing an import leaves what a later one also held, and whoever was made by hand."""

import json
import sys
from itertools import permutations
from random import Random

import pytest

from scoring.core.errors import Refusal
from scoring.hosting.maintenance import clear_abandoned
from scoring.league.services import erasing
from scoring.league.services.merging import take_back_merge
from scoring.models import Import
from scoring.party.services.corrections import correct_party
from scoring.transfer.importing import carry_out
from scoring.transfer.services.imports import undo_import
from scoring.transfer.services.reassigning import UndoEffect, effect_of_undoing
from tests import cast
from tests.fresh_forms import add_player, merge_players, rename_player
from tests.transfer.in_and_out import HEADER, bring_in, league_file, read, take_out

pytestmark = pytest.mark.database

JANUARY = "2026-01-10,A,101,B,1\n2026-01-17,A,102,C,2\n"
FEBRUARY = "2026-02-07,A,103,D,3\n"
MARCH = "2026-03-07,E,104,F,4\n"
MAY = {"name": "May", "from": "2026-05-01", "to": "2026-05-31"}


@pytest.fixture
def imported(league):
    def bring(content, same_as=None):
        bring_in(HEADER + content if isinstance(content, str) else content, league, same_as, repeat="add")
        return league.imports.latest("pk")

    return bring


@pytest.fixture
def merge(league):
    def merged(absorbed, kept):
        former_id = league.players.get(name=absorbed).pk
        merge_players(league.players.get(name=absorbed), league.players.get(name=kept))
        return former_id

    return merged


def goat_records(league):
    return sorted(max(cast.records(party)) for party in league.parties.all())


def people(league):
    return {each.name: sorted(name.name for name in each.former_names.all()) for each in league.players.all()}


def stored():
    return cast.everything_stored("League", "Receipt")


def test_what_a_later_file_also_held_stays(league, imported):
    january, _later = imported(JANUARY), imported(JANUARY + FEBRUARY)
    before = take_out(league)
    undo_import(january)
    assert take_out(league) == before


def test_what_it_did_not_hold_goes(league, imported):
    january, _later = imported(JANUARY), imported(JANUARY.splitlines(True)[0] + FEBRUARY)
    undo_import(january)
    assert goat_records(league) == [101, 103]
    assert set(people(league)) == {"A", "B", "D"}


def test_undoing_the_later_leaves_the_earlier(league, imported):
    imported(JANUARY)
    before = stored()
    undo_import(imported(JANUARY + FEBRUARY))
    assert stored() == before


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_undoing_all_in_any_order_leaves_the_league_as_it_was(league, imported, order):
    cast.start(league, "A X", when=read(HEADER + JANUARY).file.parties[0].started, result=(109, 9))
    before, by_hand = stored(), "2026-01-10,A,109,X,9\n"
    jobs = [imported(by_hand + rows) for rows in (JANUARY, JANUARY + FEBRUARY, JANUARY + FEBRUARY + MARCH)]
    for index in order:
        undo_import(jobs[index])
    assert stored() == before


@pytest.mark.parametrize("seed", range(cast.samples(10)))
def test_the_league_always_has_just_the_parties_of_the_imports_that_stand(league, imported, seed):
    chance, standing = Random(seed), {}
    for step in range(12):
        if standing and (step > 5 or chance.random() < 0.3):
            job = chance.choice(list(standing))
            del standing[job]
            undo_import(job)
        elif step <= 5:
            records = {*chance.sample(range(101, 109), 4), 120 + step}
            job = imported("".join(f"2026-01-10,A{each % 3},{each},B{each % 5},0\n" for each in records))
            standing[job] = records
        assert goat_records(league) == sorted(set().union(*standing.values()))
    assert people(league) == {}


def test_a_former_name_that_the_later_file_relied_on_stays_as_long_as_it(league, imported):
    add_player(league, "Anna")
    january, february = imported(JANUARY, {"a": "Anna", "c": "B"}), imported(FEBRUARY)
    undo_import(january)
    assert people(league) == {"Anna": ["A"], "D": []}
    undo_import(february)
    assert people(league) == {"Anna": []}


def test_seasons_tournaments_and_listed_players_pass_on(league, imported):
    file = json.loads((cast.EXAMPLES / "tournaments.json").read_bytes())
    file |= {"seasons": [MAY], "players": [{"name": "Idle", "former_names": ["Lazy"]}]}
    empty, first = stored(), imported(file)
    second = imported(file | {"parties": file["parties"] + league_file({})["parties"]})
    before = take_out(league)
    undo_import(first)
    assert take_out(league) == before
    undo_import(second)
    assert stored() == empty


def test_a_player_seated_since_in_another_imports_party_goes_with_that(league, imported):
    march, january = imported(MARCH), imported(JANUARY)
    seats = [[league.players.get(name=name).pk] for name in "EB"]
    correct_party(league.parties.get(source=march), {"seats": seats}, cast.SURE)
    undo_import(january)
    assert set(people(league)) == {"B", "E", "F"}
    undo_import(march)
    assert people(league) == {}


@pytest.mark.parametrize("content", [JANUARY, league_file(seasons=[MAY])], ids=["parties", "a season"])
def test_the_second_of_two_taps_is_not_recorded(imported, content):
    assert imported(content) == imported(content)


def test_the_record_of_a_whole_earlier_file_is_one_run(imported):
    imported(JANUARY + FEBRUARY)
    assert len(imported(JANUARY + FEBRUARY + MARCH).held["parties"]) == 1


def test_an_import_from_an_earlier_release_counts_as_holding_everything(league, imported):
    empty, january, march = stored(), imported(JANUARY), imported(MARCH)
    league.imports.update(held=None)
    assert effect_of_undoing(january) == UndoEffect(0, 0, 2)
    undo_import(january)
    assert goat_records(league) == [101, 102, 104]
    undo_import(march)
    assert stored() == empty


@pytest.mark.parametrize("state", [Import.State.RUNNING, Import.State.UNDONE])
def test_an_import_that_does_not_stand_keeps_nothing(league, imported, state):
    january = imported(JANUARY)
    league.imports.create(state=state)
    undo_import(january)
    assert goat_records(league) == []


def test_an_import_fails_if_what_it_skipped_is_undone_meanwhile(league, imported):
    empty, january = stored(), imported(JANUARY)
    with pytest.raises(Refusal, match="got in the way"):
        carry_out(read(HEADER + JANUARY + FEBRUARY, league), {}, lambda done, total: undo_import(january))
    assert stored() == empty


@pytest.mark.parametrize("is_later_undone", [False, True])
def test_a_killed_undo_is_finished(league, imported, monkeypatch, settings, tmp_path, is_later_undone):
    settings.DATA_DIR = tmp_path
    first, later = imported(JANUARY + MARCH), imported(JANUARY + FEBRUARY)
    with monkeypatch.context() as patch:
        patch.setattr(erasing, "pause_for_writers", sys.exit)
        with pytest.raises(SystemExit):
            undo_import(first)
    if is_later_undone:
        undo_import(later)
    clear_abandoned()
    assert goat_records(league) == ([] if is_later_undone else [101, 102, 103])
    assert set(people(league)) == (set() if is_later_undone else set("ABCD"))


@pytest.fixture
def hand_made(league):
    add_player(league, "Old")
    rename_player(league.players.get(), "H")


@pytest.mark.parametrize(
    ("merges", "left"),
    [
        (["HB"], {"B": ["H", "Old"]}),
        (["BH"], {"H": ["B", "Old"]}),
        (["HB", "BC"], {"C": ["B", "H", "Old"]}),
        (["BH", "HC"], {"C": ["B", "H", "Old"]}),
        (["BC"], {"H": ["Old"]}),
    ],
    ids=str,
)
def test_a_player_made_by_hand_outlasts_a_merge(league, hand_made, imported, merge, merges, left):
    january = imported(JANUARY)
    for absorbed, kept in merges:
        merge(absorbed, kept)
    undo_import(january)
    assert people(league) == left


@pytest.mark.parametrize("merges", [["HB"], ["BH"], ["HB", "BC"], ["BH", "HC"]], ids=str)
def test_merges_taken_back_before_the_undo_leave_no_trace(league, hand_made, imported, merge, merges):
    january = imported(JANUARY)
    for former_id in reversed([merge(absorbed, kept) for absorbed, kept in merges]):
        take_back_merge(league, former_id)
    undo_import(january)
    assert people(league) == {"H": ["Old"]}


@pytest.mark.parametrize("names", ["HB", "BH"])
def test_a_merge_can_be_taken_back_after_the_undo(league, hand_made, imported, merge, names):
    january, former_id = imported(JANUARY), merge(*names)
    undo_import(january)
    take_back_merge(league, former_id)
    assert people(league) == {"B": [], "H": ["Old"]}


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=str)
@pytest.mark.parametrize("names", ["BE", "EB"])
def test_two_imports_players_merged_go_with_the_last(imported, merge, names, order):
    empty, jobs = stored(), [imported(JANUARY), imported(MARCH)]
    merge(*names)
    for index in order:
        undo_import(jobs[index])
    assert stored() == empty


def test_the_question_counts_what_goes_and_what_stays(league, imported, owner):
    first = imported(JANUARY + MARCH + "2026-03-08,E,105,F,5")
    imported(JANUARY + FEBRUARY)
    correct_party(league.parties.get(sides__record=105), {"deleted": True}, cast.SURE)
    question = owner.post(f"{league.get_absolute_url()}import/{first.pk}/undo/").text
    assert "will be erased, with any corrections made since: 1." in question
    assert "a later file has them too: 2." in question


def test_the_list_counts_what_an_import_has_taken_over(league, imported, owner):
    january, later = imported(JANUARY), imported(JANUARY + FEBRUARY)
    undo_import(january)
    undo_import(january)
    page = owner.get(f"{league.get_absolute_url()}files/").text
    assert "Parties added: 1<" in page
    assert "Parties kept from undone imports: 2<" in page
    assert effect_of_undoing(later) == UndoEffect(3, 0, 0)
