"""Removing a player with no parties, and a retired one who plays again."""

import pytest

from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import add_player, retire_player
from tests.page_forms import form_in, open_form

pytestmark = pytest.mark.database


def removing(league, owner, name):
    return owner.post(f"/l/{league.slug}/players/{league.players.get(name=name).pk}/remove/")


def test_a_player_with_no_parties_is_removed(league, owner):
    add_player(league, "P")
    form_in(removing(league, owner, "P")).send(owner)
    assert not league.players.exists()


def test_so_is_one_whose_seat_was_corrected(league, party, owner):
    open_form(owner, f"{party.get_absolute_url()}seats/").typed(name1="P").send(owner)
    form_in(removing(league, owner, "A")).send(owner)
    assert not league.players.filter(name="A").exists()
    undo = owner.post(f"{party.get_absolute_url()}changes/{party.changes.get().pk}/reverse/", {"latest": 0})
    assert "Those seats cannot come back" in undo.text


def test_one_who_sat_down_after_the_question_stays(league, owner):
    add_player(league, "P")
    answer = form_in(removing(league, owner, "P"))
    cast.start(league, "P Q")
    assert "cannot be removed, only retired" in answer.send(owner).text
    assert league.players.filter(name="P").exists()


def test_an_entrant_stays(league, owner):
    cast.tournament(league, "round_robin", "A B C")
    assert "cannot be removed, only retired" in removing(league, owner, "A").text


def test_a_deleted_party_is_named_as_the_cause(league, party, owner):
    correct_party(party, {"deleted": True}, cast.SURE)
    page = owner.get(f"/l/{league.slug}/players/{league.players.get(name='A').pk}/edit/")
    assert "This player is in a deleted party." in page.text
    assert "Remove the player" not in page.text


@pytest.mark.parametrize("outcome", [{"result": (101, 20)}, {"goat": 0}])
def test_a_retired_player_who_plays_a_finished_party_is_back(league, outcome):
    add_player(league, "P")
    retire_player(league.players.get(), retired=True)
    cast.start(league, "P Q", **outcome)
    assert not league.players.get(name="P").retired


def test_a_change_of_seat_brings_back_only_the_one_who_sits_down(league, party, owner):
    add_player(league, "P")
    league.players.update(retired=True)
    open_form(owner, f"{party.get_absolute_url()}seats/").typed(name1="P").send(owner)
    assert [player.name for player in league.players.filter(retired=False)] == ["P"]
