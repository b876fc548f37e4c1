"""A table has one next party, however many phones start it."""

import pytest

from tests import cast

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
    second.answer("Go to that party")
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
