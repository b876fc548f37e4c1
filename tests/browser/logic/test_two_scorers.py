"""Two phones at one sheet: nothing is doubled or replaced unseen."""

import pytest

from scoring.party.services.corrections import correct_party
from tests import cast

SHEET, MINE, BOTH = "The sheet is right", "Mine is right", "Count them all"
MINE_FIRST, OF_THE_NEXT = "Mine, then the rest of the sheet", "Mine are of the next party"
SAME_ROUND = "Is it the same round?"


def part_ways(first, second, firsts, seconds):
    """The second phone enters its hands with no signal, and comes back after the first has sent its own."""
    second.lose_signal()
    second.save(*seconds)
    first.save(*firsts)
    second.regain_signal()


@pytest.mark.parametrize(
    ("answer", "sheet"), [("Yes, count it once", [23]), ("No, it is the next round", [23, 23])]
)
def test_an_equal_round_just_after_another_phones_is_a_question(two_phones, answer, sheet):
    first, second = two_phones
    first.save(23)
    assert second.toast.startswith("Another phone: entered round 1")
    second.save(23)
    assert second.question.totals == {"Yes, count it once": "0 : 23", "No, it is the next round": "0 : 46"}
    second.answer(answer)
    assert second.sheet == sheet
    assert first.records == (0, sum(sheet))


def test_a_phone_that_comes_to_the_next_party_just_after_the_round_is_asked_too(two_phones):
    first, second = two_phones
    first.save(101)
    first.do("act", "rematch")
    first.save(23)
    second.do("goOn")
    second.save(23)
    assert second.question.title == SAME_ROUND


def test_an_equal_round_minutes_later_is_no_question(two_phones):
    first, second = two_phones
    first.save(23)
    assert second.records == (0, 23)
    second.pass_time(180)
    second.save(23)
    assert second.sheet == [23, 23]


def test_one_phones_equal_rounds_are_no_question(phone):
    phone.save(23, 23)
    phone.reload()
    phone.save(23)
    assert phone.sheet == [23, 23, 23]


def test_an_earlier_round_of_an_ended_party_can_be_put_right(two_phones):
    first, second = two_phones
    part_ways(first, second, [20, 41, 45], [20, 14, 45])
    assert second.question.totals[MINE] == "0 : 79"
    second.answer(MINE)
    assert second.sheet == [20, 14, 45]
    assert first.records == (0, 79)


def test_rounds_past_the_goat_can_open_the_next_party(two_phones, party):
    first, second = two_phones
    part_ways(first, second, [101], [30, 15])
    second.answer(OF_THE_NEXT)
    assert second.sheet == [30, 15]
    first.do("goOn")
    assert first.records == (0, 45)
    assert [len(cast.sheet(each).rounds) for each in party.league.parties.order_by("pk")] == [1, 2]


@pytest.mark.parametrize(
    ("answer", "sheet"), [(SHEET, [20, 25]), (MINE, [30]), (BOTH, [20, 25, 30]), (MINE_FIRST, [30, 25])]
)
def test_each_answer_gives_the_total_that_it_names(two_phones, answer, sheet):
    first, second = two_phones
    part_ways(first, second, [20, 25], [30])
    assert second.question.totals[answer] == f"0 : {sum(sheet)}"
    second.answer(answer)
    assert second.sheet == sheet
    assert first.records == (0, sum(sheet))


def test_an_answer_names_what_it_erases_and_the_other_phone_is_told(two_phones):
    first, second = two_phones
    part_ways(first, second, [20, 25], [80])
    effects = second.question.effects[MINE_FIRST]
    assert effects == ["Erases from the sheet: round 1 (20)", "Adds: 80", "Goat: B + D"]
    second.answer(MINE_FIRST)
    assert "erased round 1 (Out: A · 20); entered round 1" in first.toast


def test_an_answer_to_a_sheet_that_has_changed_again_is_asked_afresh(two_phones):
    first, second = two_phones
    part_ways(first, second, [20], [30])
    second.lose_signal()
    second.answer(MINE)
    first.save(25)
    second.regain_signal()
    assert second.question.totals[SHEET] == "0 : 45"
    assert first.records == (0, 45)


def test_rounds_entered_under_other_rules_show_both_totals(phone, party):
    phone.lose_signal()
    phone.save(15)
    correct_party(party, {"rules": party.settings | {"threshold": 20}}, cast.SURE)
    phone.regain_signal()
    as_entered, after_the_change = phone.question.lines
    assert as_entered.startswith("As entered here: 0 : 15")
    assert after_the_change.startswith("After the change on another phone: 0 : 0")
    phone.answer("Count mine the new way")
    assert phone.sheet == [15]


def test_the_party_goes_on_with_a_round_that_was_entered_while_another_phone_named_the_goat(phone, party):
    phone.lose_signal()
    phone.save(23)
    correct_party(party, {"goat": 0}, cast.SURE)
    phone.regain_signal()
    phone.answer("The party went on: count mine")
    assert (cast.sheet(party).goat, cast.records(party)) == (None, (0, 23))


def test_an_unsent_round_meets_a_party_that_has_become_only_its_goat(phone, party):
    phone.lose_signal()
    phone.save(23)
    correct_party(party, {"goat": 0}, cast.SURE)
    phone.regain_signal()
    phone.answer(OF_THE_NEXT)
    assert phone.sheet == [23]
    assert (cast.sheet(party).goat, cast.records(party.sequels.get())) == (0, (0, 23))


@pytest.mark.parametrize("is_opened_afresh", [False, True])
def test_each_of_two_rounds_that_arrive_together_is_asked_about(two_phones, is_opened_afresh):
    first, second = two_phones
    first.lose_signal()
    first.save(23, 31)
    first.regain_signal()
    if is_opened_afresh:
        second.reload()
    for hand in (23, 31):
        second.save(hand)
        second.answer("Yes, count it once")
    assert second.sheet == [23, 31]


def test_an_old_equal_round_is_no_question_on_a_page_that_opens_just_after_another(
    new_scorer, phone, party, table
):
    phone.save(23)
    table.skip(minutes=5)
    phone.save(31)
    second = new_scorer(party)
    second.save(23)
    assert second.sheet == [23, 31, 23]


@pytest.mark.parametrize("how", ["finish", "abandon"])
def test_rounds_that_waited_while_another_phone_stopped_the_party_can_be_counted(two_phones, how):
    first, second = two_phones
    first.save(20)
    second.lose_signal()
    second.save(30, 15)
    first.do("end", how)
    second.regain_signal()
    assert second.question.totals["The party went on: count mine"] == "0 : 65"
    second.answer("The party went on: count mine")
    assert second.sheet == [20, 30, 15]
    assert first.party["inPlay"]


def test_a_scorer_who_has_lost_the_link_watches_the_table_and_keeps_the_round(two_phones):
    first, second = two_phones
    second.lose_signal()
    second.save(21)
    keyed, second.client = second.client, cast.visitor()
    second.regain_signal()
    first.save(30, 40)
    assert (second.records, second.party["unsent"]) == ((0, 70), "Not sent: 1")
    second.client = keyed
    second.wait()
    assert second.question.title == "Which is right?"
