"""Which party a start is, and what it follows, goes by people and time."""

from datetime import timedelta

import pytest

from scoring.models import Party
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.party.outbox.sending import clock, item, round_item, start_item
from tests.tournament.organiser import Organiser

pytestmark = pytest.mark.database


@pytest.fixture
def later(server_clock):
    return lambda **time: server_clock.shift(timedelta(**time))


def play(phone, later, follows, line="A+C B+D", minutes=30):
    """A whole party with a signal. Gives its id."""
    party = phone.done(start_item(line, follows))["id"]
    later(minutes=minutes)
    phone.done(round_item(party, 101))
    later(minutes=1)
    return party


def follows(party):
    previous = Party.objects.get(uid=party).follows
    return previous and str(previous.uid)


def test_parties_from_last_weeks_end_screen_are_tonights(phone, other_phone, league, ended, later):
    play(phone, later, ended)
    later(days=7)
    previous, items = ended, []
    for _ in range(3):
        items.append(start_item(follows=previous))
        later(minutes=30)
        items.append(round_item(previous := items[-1]["id"], 101))
    later(hours=1)
    tonight = [other_phone.done(each) for each in items][1::2]
    assert [facts["id"] for facts in tonight] == [each["id"] for each in items[::2]]
    assert {facts["evening"] for facts in tonight} == {"2026-05-16"}
    assert [follows(facts["id"]) for facts in tonight] == [None, tonight[0]["id"], tonight[1]["id"]]


def test_two_phones_on_last_weeks_end_screen_start_one_party(phone, other_phone, ended, later):
    later(days=7)
    assert phone.done(start_item(follows=ended))["id"] == other_phone.done(start_item(follows=ended))["id"]


@pytest.mark.parametrize(
    ("minutes", "is_finished", "is_the_same"),
    [
        pytest.param(-16, True, False, id="long before it began"),
        pytest.param(-14, True, True, id="just before it began"),
        pytest.param(29, True, True, id="while it was played"),
        pytest.param(31, True, False, id="after its last round"),
        pytest.param(29, False, True, id="before its latest round"),
        pytest.param(91, False, False, id="an hour after it was left"),
    ],
)
def test_a_start_is_the_party_that_was_being_played_then_however_late_either_arrives(
    phone, other_phone, ended, later, minutes, is_finished, is_the_same
):
    later(minutes=20)
    theirs, mine = start_item(follows=ended), start_item(follows=ended, at=clock(minutes=minutes))
    last_round = round_item(theirs["id"], 101 if is_finished else 20, at=clock(minutes=30))
    later(days=2)
    phone.done(theirs)
    phone.done(last_round)
    assert other_phone.done(mine)["id"] == (theirs if is_the_same else mine)["id"]


def test_a_party_is_in_play_until_its_early_end(phone, other_phone, ended, later):
    theirs = phone.done(start_item(follows=ended))["id"]
    phone.done(round_item(theirs, 20))
    finish = item("end", theirs, how="finish", written=[0, 20], at=clock(minutes=20))
    during, after = (start_item(follows=ended, at=clock(minutes=minutes)) for minutes in (19, 21))
    later(hours=3)
    phone.done(finish)
    assert other_phone.done(during)["id"] == theirs
    assert other_phone.done(after)["id"] == after["id"]


def test_a_phone_that_missed_parties_goes_on_from_the_tables_newest(phone, other_phone, ended, later):
    newest = play(phone, later, play(phone, later, ended))
    mine = other_phone.done(start_item(follows=ended))["id"]
    assert follows(mine) == newest
    assert phone.done(start_item(follows=newest))["id"] == mine


def test_a_party_that_arrives_late_takes_its_place_at_the_table(phone, other_phone, ended, later):
    late = start_item(follows=ended)
    later(minutes=40)
    theirs = phone.done(start_item(follows=ended))["id"]
    assert other_phone.done(late)["id"] == late["id"]
    assert (follows(late["id"]), follows(theirs)) == (str(ended.uid), late["id"])


@pytest.mark.parametrize("minutes", [1, 59])
def test_a_start_after_the_last_known_round_may_be_the_next_party_so_it_is_a_question(
    phone, other_phone, ended, later, minutes
):
    theirs = phone.done(start_item(follows=ended))["id"]
    later(minutes=20)
    phone.done(round_item(theirs, 20))
    later(minutes=minutes)
    other_phone.refused(start_item(follows=ended), "other_next")


def test_the_same_sides_in_other_seats_are_a_question(phone, other_phone, league, ended):
    theirs = phone.done(start_item("E+F G+H"))["id"]
    assert other_phone.refused(start_item("H+G E+F", ended), "other_next")["party"]["id"] == theirs


def test_a_result_that_was_typed_in_is_no_match(phone, league, later):
    late = start_item()
    later(minutes=5)
    cast.start(league, result=(101, 40))
    assert phone.done(late)["id"] == late["id"]


@pytest.mark.parametrize(
    ("line", "is_next"), [("A+B C+E", True), ("A B", True), ("A+B E+F", False), ("E F", False)]
)
def test_a_start_that_names_nothing_follows_the_table_of_most_of_its_players(phone, ended, line, is_next):
    assert follows(phone.done(start_item(line))["id"]) == (str(ended.uid) if is_next else None)


def test_those_who_wait_can_open_a_second_table(phone, ended):
    for name in "EFGH":
        phone.done(item("queue", ended, change={"add": name}))
    phone.done(start_item(follows=ended))
    assert follows(phone.done(start_item("E+F G+H"))["id"]) is None


def test_the_same_people_in_other_pairs_are_not_started_twice(phone, other_phone, ended):
    phone.done(start_item(follows=ended))
    other_phone.refused(start_item("A+B C+D"), "other_next")


def test_a_table_leads_on_through_a_deleted_party(phone, ended, later):
    deleted = play(phone, later, ended)
    newest = phone.done(start_item(follows=deleted))["id"]
    correct_party(Party.objects.get(uid=deleted), {"deleted": True}, cast.SURE)
    assert phone.facts(ended)["next"] == newest


@pytest.mark.parametrize("is_fixture", [True, False])
def test_a_start_joins_an_open_fixture_only_when_the_scorer_says_so(phone, league, is_fixture):
    cup, start = Organiser(league, "knockout", "A+C B+D"), start_item("D+B A+C")
    asked = phone.refused(start, "fixture")
    assert "“Cup”" in asked["message"]
    phone.done(start | {"fixture": asked["fixture"]["key"] if is_fixture else "no"})
    phone.done(round_item(start["id"], 101))
    assert cup.shown.champions == (["B + D"] if is_fixture else [])


def test_a_rematch_is_asked_about_its_fixture_until_one_is_called_friendly(phone, league, ended):
    cup, start = Organiser(league, "knockout", "A+C B+D"), start_item(follows=ended)
    phone.refused(start, "fixture")
    party = phone.done(start | {"fixture": "no"})["id"]
    for _ in range(2):
        phone.done(round_item(party, 101))
        party = phone.done(start_item(follows=party))["id"]
    assert cup.shown.plan.party_ids == []


def test_a_yes_holds_though_another_phone_has_started_the_party_meanwhile(phone, other_phone, league, ended):
    cup, start = Organiser(league, "knockout", "A+C B+D"), start_item(follows=ended)
    key = phone.refused(start, "fixture")["fixture"]["key"]
    theirs = other_phone.done(start_item(follows=ended, fixture="no"))["id"]
    phone.done(start | {"fixture": key})
    assert cup.shown.plan.party_ids == [theirs]


def test_a_fixture_goes_on_another_evening_only_after_asking(phone, league, later):
    first = Organiser(league, "knockout", "A+C B+D", best_of=3).start()
    cast.play(first, "out / 101")
    later(days=1)
    phone.refused(start_item(follows=first), "fixture")
