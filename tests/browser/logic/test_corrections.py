"""Corrections with no signal: the phone shows at once what the server will hold."""

from random import Random

import pytest

from scoring.core.views.access import Role
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.browser.logic.phones import Signal, entry


def test_a_sent_round_is_corrected_inserted_and_deleted_with_no_signal(phone, party):
    phone.save(20, 30, 14)
    phone.lose_signal()
    phone.do("correct", 1, entry(25))
    phone.do("insert", 2, entry(15))
    phone.do("act", "erase", 4)
    assert phone.records == (0, 70)
    phone.reload()
    phone.regain_signal()
    assert (phone.sheet, party.changes.count()) == ([25, 15, 30], 3)


@pytest.mark.parametrize("signal", list(Signal))
def test_a_correction_is_taken_back_whatever_has_become_of_it(phone, signal):
    phone.save(20, 30)
    phone.set_signal(signal)
    phone.do("correct", 1, entry(25))
    phone.do("takeBack")
    assert phone.records == (0, 50)
    phone.set_signal(Signal.GOOD)
    phone.wait(15)
    assert phone.sheet == [20, 30]


def test_a_correction_that_ends_an_unsent_party_sooner_asks_and_keeps_the_later_rounds(phone):
    phone.lose_signal()
    phone.save(20, 30, 14)
    phone.do("correct", 1, entry(90))
    assert (phone.question.title, phone.records) == ("This ends the party", (0, 64))
    phone.answer("Apply")
    phone.regain_signal()
    assert (phone.sheet, phone.records, phone.question) == ([90, 30, 14], (0, 120), None)


def test_the_result_can_be_kept_as_played(phone):
    phone.save(60, 50)
    phone.lose_signal()
    phone.do("correct", 1, entry(16))
    phone.answer("Apply, but keep the result as played")
    phone.regain_signal()
    assert (phone.sheet, phone.facts_on_the_server["result"]) == ([16, 50], [0, 110])


def test_a_round_of_a_party_that_was_finished_early_and_not_sent_is_corrected(phone):
    phone.lose_signal()
    phone.save(20, 30)
    phone.do("end", "finish")
    phone.do("correct", 1, entry(25))
    phone.regain_signal()
    assert (phone.sheet, phone.facts_on_the_server["finished"]) == ([25, 30], True)


def test_a_refused_correction_is_shown_with_its_cause_and_holds_nothing_back(phone, party):
    phone.save(20)
    phone.lose_signal()
    phone.do("correct", 1, entry(25))
    phone.save(30)
    first = str(cast.sheet(party).rounds[0].uid)
    correct_party(party, {"rounds": {first: {"out": 0, "seat": 0, "hands": [None, 22]}}}, cast.SURE)
    phone.regain_signal()
    (left,) = phone.unsent
    assert "changed the same" in left["refused"]["message"]
    assert phone.records == (0, 52)


@pytest.mark.parametrize(("role", "may"), [(Role.SCORER, False), (Role.OWNER, True)])
def test_a_party_settles_with_no_signal_too(new_scorer, party, table, role, may):
    phone = new_scorer(party, role)
    phone.save(101)
    phone.lose_signal()
    table.skip(hours=23)
    assert phone.party["canCorrect"]
    table.skip(hours=2)
    assert phone.party["canCorrect"] is may


@pytest.mark.parametrize("seed", range(cast.samples(10)))
def test_whatever_is_corrected_on_any_signal_the_server_ends_as_the_phone_showed(phone, seed):
    random = Random(seed)
    for _step in range(14):
        count = len(phone.party["hands"])
        action = random.choice(["save", "save", "correct", "insert", "erase", "undo", "signal"])
        number, hand = random.randint(1, max(count, 1)), entry(random.randint(13, 45))
        if action == "signal":
            phone.set_signal(random.choice(list(Signal)))
        elif action == "save" or not count:
            if phone.party["inPlay"]:
                phone.do("save", hand)
        else:
            phone.do(
                *((action, number, hand) if action in ("correct", "insert") else ("act", action, number))
            )
            if phone.question:
                phone.answer("Apply")
            if random.random() < 0.3 and phone.toast:
                phone.do("takeBack")
    shown = phone.party["hands"]
    phone.set_signal(Signal.GOOD)
    phone.wait(15)
    assert phone.sheet == shown
