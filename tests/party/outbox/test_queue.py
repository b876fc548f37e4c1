"""Who else is at the table, as a phone sends it."""

import json
from datetime import timedelta

import pytest

from scoring import limits
from scoring.models import Party
from scoring.party.services.corrections import change_seats, reverse_change
from scoring.party.services.parties import now
from tests import cast
from tests.fresh_forms import add_player, anonymise_player, merge_players, play_again, rename_player
from tests.party.outbox.sending import clock, item, start_item


def change(party, **parts):
    return item("queue", party, change=parts)


@pytest.fixture
def party(phone, ended):
    for name in "EFG":
        phone.done(change(ended, add=name))
    return ended


def waiting(facts):
    return "".join(facts["queue"]["waiting"]) if facts["queue"] else ""


def test_a_table_with_nobody_waiting_has_no_queue(phone, ended):
    assert phone.facts(ended)["queue"] is None
    assert phone.done(start_item("E+F G+H", follows=ended))["queue"] is None


def test_people_wait_in_the_order_that_they_came(phone, party):
    assert waiting(phone.facts(party)) == "EFG"


def test_waiting_makes_no_player(party):
    assert party.league.players.count() == 4


def test_open_pages_hear_of_a_change(phone, party):
    seen = phone.facts(party)["seen"]
    assert phone.done(change(party, drop="F"))["seen"] != seen


def test_two_phones_add_one_latecomer_once_however_they_spell_the_name(phone, other_phone, party):
    phone.done(change(party, add="Мар'яна"))
    assert other_phone.done(change(party, add=" марʼяна"))["queue"]["waiting"] == [*"EFG", "Мар'яна"]


def test_a_known_player_waits_under_the_leagues_name(phone, party):
    add_player(party.league, "Hal")
    rename_player(party.league.players.get(key="hal"), "H")
    assert waiting(phone.done(change(party, add="hal"))) == "EFGH"


def test_a_late_retry_does_not_bring_back_one_who_has_left_since(phone, other_phone, party):
    arrival = change(party, add="H")
    phone.done(arrival)
    other_phone.done(change(party, drop="H"))
    assert waiting(phone.done(arrival)) == "EFG"


def test_someone_can_be_moved_up(phone, party):
    assert waiting(phone.done(change(party, add="G", place=1))) == "EGF"


def test_those_who_get_up_go_to_the_back(phone, party):
    assert waiting(phone.done(start_item("A+C E+F", follows=party))) == "GBD"


def test_a_plain_rematch_keeps_the_queue_and_its_way(phone, party):
    phone.done(change(party, way="everyone"))
    queue = phone.facts(play_again(party, change_partners=True))["queue"]
    assert queue == {"waiting": [*"EFG"], "leaving": [], "way": "everyone"}


def test_one_who_goes_home_from_the_table_does_not_join_the_line(phone, party):
    assert phone.done(change(party, drop="B"))["queue"]["leaving"] == ["B"]
    assert waiting(phone.done(start_item("A+C E+F", follows=party))) == "GD"


def test_they_can_change_their_mind(phone, party):
    phone.done(change(party, drop="B"))
    assert phone.done(change(party, add="B"))["queue"] == {
        "waiting": [*"EFG"],
        "leaving": [],
        "way": "winners",
    }


def test_a_change_from_a_phone_that_is_a_party_behind_reaches_the_table(phone, other_phone, party):
    following = Party.objects.get(uid=phone.done(start_item("A+C E+F", follows=party))["id"])
    other_phone.done(change(party, add="H"))
    assert waiting(phone.facts(following)) == "GBDH"


@pytest.mark.parametrize(("hours", "queue"), [(10.9, "GBD"), (11.1, "")])
def test_the_queue_ends_with_the_evening_at_six(phone, party, server_clock, hours, queue):
    server_clock.shift(timedelta(hours=hours))
    assert waiting(phone.done(start_item("A+C E+F", follows=party))) == queue


def test_a_start_from_the_leagues_page_takes_the_queue(phone, party):
    assert waiting(phone.done(start_item("A+C E+F"))) == "GBD"


@pytest.mark.parametrize("how", ["cancel", "replace"])
def test_who_came_or_left_during_a_party_that_is_taken_back_still_has(phone, party, how):
    taken_back = phone.done(start_item("A+C E+F", follows=party))["id"]
    phone.done(change(taken_back, add="H"))
    phone.done(change(taken_back, drop="G"))
    if how == "cancel":
        phone.done(item("cancel", taken_back))
    assert waiting(phone.done(start_item(follows=party, replaces=taken_back))) == "EFH"


def test_one_from_the_queue_who_replaces_a_player_waits_no_longer(phone, party):
    swap = change_seats(party, cast.seats("A+f B+D"), cast.SURE)
    assert waiting(phone.facts(party)) == "EG"
    reverse_change(party, swap, cast.SURE, swap.pk)
    assert waiting(phone.facts(party)) == "EFG"


def test_a_party_that_was_started_in_time_keeps_it_however_late_it_arrives(phone, party):
    Party.objects.update(started=now() - timedelta(hours=12))
    assert waiting(phone.done(start_item("A+C E+F", follows=party, at=clock(hours=-11)))) == "GBD"


def test_a_renamed_merged_or_anonymous_player_is_so_in_the_queue(phone, party):
    league = party.league
    for name in "EFGK":
        add_player(league, name)
    rename_player(league.players.get(key="e"), "R")
    merge_players(league.players.get(key="f"), league.players.get(key="k"))
    anonymise_player(league.players.get(key="g"))
    assert phone.facts(party)["queue"]["waiting"] == ["R", "K", "Anonymous 1"]


def test_nobody_both_sits_and_waits_after_a_renaming_or_a_merge(phone, party):
    players = party.league.players
    rename_player(players.get(key="a"), "E")
    add_player(party.league, "F")
    merge_players(players.get(key="f"), players.get(key="b"))
    assert waiting(phone.facts(party)) == "G"


def test_old_queues_are_forgotten_when_a_new_one_begins(phone, party):
    Party.objects.update(started=now() - timedelta(days=3))
    phone.done(change(cast.start(party.league), add="H"))
    assert phone.facts(party)["queue"] is None


def test_a_full_queue_says_so(phone, ended):
    for number in range(limits.WAITING_AT_TABLE):
        phone.post(json.dumps(change(ended, add=f"P{number}")), clock())
    assert "The queue is full" in phone.refused(change(ended, add="Late"), "refused")["message"]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"add": " "}, "Enter a name"),
        ({"add": "я" * 61}, "Too long"),
        ({"drop": "\x00"}, "control character"),
        ({"add": 5}, "could not be read"),
        ({"add": "H", "place": -1}, "could not be read"),
        ({"add": "H", "place": 10**30}, "could not be read"),
        ({"way": "lot"}, "could not be read"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(phone, ended, parts, cause):
    assert cause in phone.refused(change(ended, **parts), "refused")["message"]
