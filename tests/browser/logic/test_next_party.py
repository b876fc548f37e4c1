"""A table has one next party, however many phones start it."""

import pytest

from tests import cast
from tests.tournament.organiser import Organiser

OTHER_NEXT = "Another phone has started the next party"
NEW_PAIRS = [["A", "B"], ["D", "C"]]


@pytest.fixture
def after_the_goat(two_phones):
    """The second phone has lost its signal on the end screen."""
    first, second = two_phones
    first.save(101)
    assert second.records == (0, 101)
    second.lose_signal()
    return first, second


def rounds_in_each_party(league):
    return [len(cast.sheet(party).rounds) for party in league.parties.filter(deleted=False).order_by("pk")]


def test_changed_partners_can_take_the_place_of_anothers_rematch(after_the_goat, league):
    first, second = after_the_goat
    first.do("act", "rematch")
    second.do("act", "changePartners")
    second.save(20)
    second.regain_signal()
    assert second.question.title == OTHER_NEXT
    second.answer("Mine instead of it")
    assert second.sheet == [20]
    first.do("goOn")
    assert first.party["names"] == NEW_PAIRS
    assert rounds_in_each_party(league) == [1, 1]


def test_two_different_parties_that_were_both_played_can_both_stay(after_the_goat, league):
    first, second = after_the_goat
    first.do("act", "rematch")
    first.save(15)
    second.do("act", "changePartners")
    second.save(20, 30)
    second.regain_signal()
    assert second.question.effects == {
        "Go to that party": ["My rounds are discarded: 2"],
        "Keep both parties": ["Mine becomes a party of its own."],
    }
    second.answer("Keep both parties")
    assert second.sheet == [20, 30]
    assert rounds_in_each_party(league) == [1, 1, 2]


def test_rounds_follow_their_sides_into_the_other_party(after_the_goat):
    first, second = after_the_goat
    first.do("act", "rematch")
    second.do("start", cast.seats("D+B C+A"))
    second.do("save", {"ending": "out-1-1", "hand0": "20"})
    assert second.records == (20, 0)
    second.regain_signal()
    assert [line.endswith(" 2026, 19:00") for line in second.question.lines] == [True, True]
    second.answer("It is the same party")
    assert first.records == (0, 20)
    [played] = first.facts_on_the_server["rounds"]
    assert (played["out"], played["seat"]) == (0, 0)


@pytest.mark.parametrize("has_signal", [True, False])
def test_a_rematch_is_taken_back(phone, league, has_signal):
    phone.save(101)
    if not has_signal:
        phone.lose_signal()
    phone.do("act", "rematch")
    phone.do("act", "cancel")
    assert phone.records == (0, 101)
    phone.do("act", "changePartners")
    phone.regain_signal()
    assert phone.sheet == []
    assert phone.party["names"] == NEW_PAIRS
    assert rounds_in_each_party(league) == [1, 0]


def test_rounds_of_a_cancelled_rematch_become_the_tables_next_party(two_phones):
    first, second = two_phones
    first.save(101)
    first.do("act", "rematch")
    second.do("goOn")
    assert second.records == (0, 0)
    second.lose_signal()
    second.save(33)
    first.do("act", "cancel")
    second.regain_signal()
    assert second.question.totals == {"Discard mine": "", "Start it again with my rounds": ""}
    second.answer("Start it again with my rounds")
    assert second.sheet == [33]
    first.do("goOn")
    assert first.records == (0, 33)


def test_a_start_that_was_taken_for_an_unfinished_party_can_be_set_apart(after_the_goat, league, table):
    first, second = after_the_goat
    first.do("act", "rematch")
    first.save(15)
    first.lose_signal()
    first.save(90)
    table.skip(minutes=10)
    second.do("act", "rematch")
    second.save(20, 30)
    second.regain_signal()
    second.answer("Keep both parties")
    first.regain_signal()
    assert (first.sheet, second.sheet) == ([15, 90], [20, 30])
    assert rounds_in_each_party(league) == [1, 2, 2]


def test_the_question_goes_once_the_other_partys_rounds_have_answered_it(after_the_goat, league, table):
    first, second = after_the_goat
    first.do("act", "rematch")
    first.lose_signal()
    table.skip(minutes=20)
    first.save(101)
    table.skip(minutes=1)
    second.do("act", "rematch")
    second.regain_signal()
    assert second.question.title == "Is it the same party?"
    first.regain_signal()
    assert (second.question, second.sheet) == (None, [])
    assert rounds_in_each_party(league) == [1, 1, 0]


@pytest.mark.parametrize("hands", [[], [20]])
def test_a_start_with_no_signal_is_asked_about_its_fixture_later(phone, league, hands):
    phone.save(101)
    cup = Organiser(league, "knockout", "A+B D+C", rules={"limit": 50})
    phone.lose_signal()
    phone.do("act", "changePartners")
    phone.save(*hands)
    phone.regain_signal()
    phone.answer("Yes, count it in the tournament" if hands else "Yes, by the tournament’s rules")
    assert phone.sheet == hands
    assert cup.shown.plan.party_ids == [phone.party["id"]]
    assert phone.facts_on_the_server["rules"]["limit"] == (101 if hands else 50)
    assert "friendly" not in phone.toast


def test_a_yes_that_comes_after_the_fixture_has_closed_is_told_so(phone, league):
    phone.save(101)
    cup = Organiser(league, "knockout", "A+B D+C")
    phone.do("act", "changePartners")
    phone.save(20)
    cup.decide("end")
    phone.answer("Yes, count it in the tournament")
    assert phone.toast == "That fixture is no longer open, so this is a friendly party."
    assert phone.sheet == [20]


def test_last_nights_queue_is_gone_with_a_signal_or_without(phone, table):
    phone.do("queue", {"add": "E"})
    phone.save(101)
    phone.lose_signal()
    assert phone.call("waiting") == "E"
    table.skip(days=1)
    assert phone.call("waiting") == ""
    phone.do("act", "rematch")
    phone.do("queue", {"add": "F"})
    assert phone.call("waiting") == "F"
    phone.regain_signal()
    assert phone.call("waiting") == "F"


@pytest.mark.parametrize("signal_ends", ["never", "before the start", "before the cancel"])
def test_a_latecomer_still_waits_after_the_party_is_cancelled(phone, signal_ends):
    phone.save(101)
    if signal_ends == "before the start":
        phone.lose_signal()
    phone.do("act", "rematch")
    phone.do("queue", {"add": "E"})
    if signal_ends == "before the cancel":
        phone.lose_signal()
    phone.do("act", "cancel")
    assert phone.call("waiting") == "E"
    phone.regain_signal()
    assert phone.facts_on_the_server["queue"]["waiting"] == ["E"]
