"""A second Іван joins, so the first is renamed. Wherever «Іван» is then typed, the app asks who is meant."""

import re

import pytest

from scoring import limits
from scoring.league.services.merging import merges_to_take_back, take_back_merge
from tests import cast
from tests.fresh_forms import add_player, anonymise_player, merge_players, rename_player
from tests.page_forms import form_in, open_form
from tests.party.outbox.sending import Phone, item, start_item


@pytest.fixture
def first(league):
    cast.start(league, "Іван Оля", result=(101, 20))
    player = league.players.get(name="Іван")
    rename_player(player, "Іван К.")
    return player


def typing_the_name(place, league, owner):
    here = league.get_absolute_url()
    if place == "party":
        return open_form(owner, f"{here}new/").typed(mode="alone", name1="іван", name2="Оля")
    if place == "seat":
        return open_form(owner, f"{cast.start(league, 'A B').get_absolute_url()}seats/").typed(name1="Іван")
    if place == "entrants":
        return open_form(owner, f"{here}tournaments/new/").typed(names="Іван, P, Q, R")
    tournament = cast.tournament(league, "mixer", "A B C D", stages=2)
    if place == "latecomer":
        return open_form(owner, f"{tournament.get_absolute_url()}entrants/").typed(name="Іван")
    fixture = f"{tournament.get_absolute_url()}fixtures/{cast.fixture_keys(tournament)[0]}/"
    return open_form(owner, fixture, f"{fixture}substitute/").typed(name="Іван")


def answering(question, answer):
    form = form_in(question)
    return form.typed(**{name: answer for name in form.fields if name.startswith("who-")})


def appearances(player):
    return player.league.parties.filter(sides__first=player).count() + player.tournament_places.count()


PLACES = ["party", "seat", "entrants", "latecomer", "substitute"]


@pytest.mark.parametrize("place", PLACES)
def test_nothing_is_done_until_it_is_said_who_is_meant(league, owner, first, place):
    form = typing_the_name(place, league, owner)
    before = cast.everything_stored()
    question = form.send(owner)
    assert "“Іван” is a former name of the player “Іван К.”." in question.text
    assert cast.everything_stored() == before

    assert answering(question, "same").send(owner).status_code == 302
    assert appearances(first) == 2
    assert first.former_names.count() == 1


@pytest.mark.parametrize("place", PLACES)
def test_a_new_player_takes_the_name_over_once(league, owner, first, place):
    answer = answering(typing_the_name(place, league, owner).send(owner), "new")
    assert answer.send(owner).url == answer.send(owner).url
    assert appearances(league.players.get(key="іван")) == appearances(first) == 1
    assert not first.former_names.exists()


def test_a_namesake_can_be_added_to_the_list(league, scorer, first):
    form = open_form(scorer, f"/l/{league.slug}/players/", f"/l/{league.slug}/players/add/").typed(
        name="Іван"
    )
    answer = answering(form.send(scorer), "new")
    assert [answer.send(scorer).status_code for _ in range(2)] == [302, 302]
    assert league.players.filter(name__startswith="Іван").count() == 2


def test_beside_the_first_he_can_only_be_a_new_player(league, scorer, first):
    form = open_form(scorer, f"/l/{league.slug}/new/").typed(mode="alone", name1="Іван", name2="Іван К.")
    assert re.findall(r'name="who-[-0-9]+" value="(\w+)"', form.send(scorer).text) == ["new"]


def test_a_seat_that_was_renamed_while_its_form_was_open_is_not_asked_about(league, owner):
    party = cast.start(league, "A B")
    form = open_form(owner, f"{party.get_absolute_url()}seats/").typed(name2="C")
    rename_player(league.players.get(name="A"), "P")
    assert form.send(owner).status_code == 302
    assert cast.sheet(party).seats == (("P",), ("C",))


def test_the_outbox_seats_a_namesake_who_was_chosen_with_no_signal(league, first):
    start = start_item("Іван Оля")
    start["seats"][0][0]["other_than"] = first.pk
    seated = Phone(league).done(start)["seats"][0][0]
    assert seated["name"] == "Іван"
    assert seated["id"] != first.pk


def test_the_outbox_puts_a_namesake_in_the_queue(league, first):
    adding = item("queue", cast.start(league, "A B"), change={"add": "Іван"}, other_than=first.pk)
    assert Phone(league).done(adding)["queue"]["waiting"] == ["Іван"]


def test_a_late_item_does_not_take_the_name_from_its_next_holder(league, first):
    first.former_names.all().delete()
    add_player(league, "Іван")
    rename_player(league.players.get(name="Іван"), "Іван П.")
    start = start_item("Іван Оля")
    start["seats"][0][0]["other_than"] = first.pk
    assert Phone(league).done(start)["seats"][0][0]["name"] == "Іван П."


def test_the_owner_releases_a_former_name_for_another_player(league, owner, first):
    renaming = open_form(owner, f"/l/{league.slug}/players/{league.players.get(name='Оля').pk}/edit/")
    assert "Release it on their page first." in renaming.typed(name="Іван").send(owner).text
    here = f"/l/{league.slug}/players/{first.pk}/"
    form_in(open_form(owner, f"{here}edit/", f"{here}release-name/").send(owner)).send(owner)
    assert renaming.typed(name="Іван").send(owner).status_code == 302


def test_releasing_a_merged_name_warns_that_the_merge_will_stay(league, owner):
    cast.start(league, "A B")
    add_player(league, "P")
    kept = league.players.get(name="A")
    merge_players(league.players.get(name="P"), kept)
    question = owner.post(f"/l/{league.slug}/players/{kept.pk}/release-name/", {"name": "P"})
    assert "can then no longer be taken back" in question.text


def merged_away(league, name):
    """Returns the id that they had, and the player who was kept."""
    cast.start(league, f"{name} Оля", result=(101, 20))
    add_player(league, "Kept")
    absorbed, kept = league.players.get(name=name), league.players.get(name="Kept")
    former_id = absorbed.pk
    merge_players(absorbed, kept)
    return former_id, kept


def queue_a_namesake(name, holder):
    adding = item("queue", cast.start(holder.league, "A B"), change={"add": name}, other_than=holder.pk)
    assert Phone(holder.league).done(adding)["queue"]["waiting"] == [name]


@pytest.mark.database
@pytest.mark.parametrize("way", ["queue", "start", "party", "seat"])
def test_a_merge_can_be_taken_back_after_a_scorer_gave_its_name_away(league, owner, scorer, way):
    former_id, kept = merged_away(league, "Іван")
    if way == "queue":
        queue_a_namesake("Іван", kept)
    elif way == "start":
        start = start_item("Іван Оля")
        start["seats"][0][0]["other_than"] = kept.pk
        Phone(league).done(start)
    else:
        answering(typing_the_name(way, league, scorer).send(scorer), "new").send(scorer)

    here = f"/l/{league.slug}/players/"
    open_form(owner, f"{here}{kept.pk}/edit/", f"{here}{former_id}/separate/").send(owner)
    returned = league.players.get(pk=former_id)
    assert (returned.name, appearances(returned), appearances(kept)) == ("Іван (2)", 1, 0)
    assert league.players.filter(key="іван").exists() == (way != "queue")


def test_the_merged_player_gets_a_name_that_is_free_and_fits(league):
    name = "я" * limits.NAME_LENGTH
    former_id, kept = merged_away(league, name)
    add_player(league, f"{name[:-4]} (2)")
    queue_a_namesake(name, kept)
    assert merges_to_take_back(kept) == [(former_id, f"{name[:-4]} (3)")]
    queue_a_namesake(f"{name[:-4]} (3)", kept)
    assert take_back_merge(league, former_id).name == f"{name[:-4]} (4)"


def test_making_anonymous_forgets_the_numbered_name_too(league):
    _former_id, kept = merged_away(league, "Іван")
    queue_a_namesake("Іван", kept)
    anonymise_player(kept)
    assert not league.former_names.exists()
