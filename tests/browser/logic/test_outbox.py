"""What one phone does with no signal, or a weak one, arrives once and in order."""

from datetime import UTC, date, datetime, timedelta

import pytest

from scoring.queries.party_facts import started_fact
from scoring.services.corrections import correct_party
from tests import cast
from tests.browser.logic.phones import Signal, entry, refusal, reply


def item_on_its_way(phone):
    [sent] = [each for each in phone.pass_time() if each.body]
    return sent


def test_undo_works_for_a_round_that_the_server_has(phone):
    phone.save(21, 90)
    phone.lose_signal()
    phone.do("act", "undo")
    assert phone.records == (0, 21)
    phone.save(19)
    phone.regain_signal()
    assert phone.sheet == [21, 19]


def test_undo_takes_back_a_round_that_is_on_its_way(phone):
    phone.set_signal(Signal.SLOW)
    phone.save(21)
    phone.do("act", "undo")
    phone.save(19)
    phone.regain_signal()
    assert phone.sheet == [19]
    assert len(phone.sent) == 3


def test_an_undo_that_gets_no_answer_waits_in_sight(phone):
    phone.save(20)
    phone.set_signal(Signal.SLOW)
    phone.do("act", "undo")
    phone.deliver(item_on_its_way(phone), reply("Bad gateway", 502))
    assert phone.party["unsent"] == "Not sent: 1"
    phone.regain_signal()
    assert phone.sheet == []


@pytest.mark.parametrize("has_signal", [True, False])
def test_an_undo_can_be_taken_back(phone, has_signal):
    phone.save(21)
    if not has_signal:
        phone.lose_signal()
    phone.do("act", "undo")
    assert phone.records == (0, 0)
    phone.do("takeBack")
    assert phone.records == (0, 21)
    phone.regain_signal()
    assert phone.sheet == [21]


def test_saving_a_round_unchanged_on_its_way_logs_no_change(phone, party):
    phone.set_signal(Signal.SLOW)
    phone.save(21)
    phone.do("correct", 1)
    phone.regain_signal()
    assert phone.sheet == [21]
    assert not party.changes.exists()


def test_a_correction_that_unmakes_a_goat_keeps_the_party_after_it(phone, party):
    phone.lose_signal()
    phone.save(101)
    phone.do("act", "rematch")
    phone.save(30)
    phone.do("show", str(party.uid))
    phone.do("correct", 1, entry(50))
    assert phone.records == (0, 50)
    phone.regain_signal()
    assert phone.sheet == [50]
    assert cast.records(party.sequels.get()) == (0, 30)


def test_a_refusal_that_comes_after_the_rights_are_back_holds_nothing_up(phone):
    phone.set_signal(Signal.SLOW)
    phone.save(21)
    keyed = phone.client
    for phone.client in (cast.visitor(), keyed):
        phone.wait()
        assert phone.party["canScore"] == (phone.client is keyed)
    phone.deliver(item_on_its_way(phone), refusal("access", 403))
    phone.regain_signal()
    assert phone.sheet == [21]


def test_a_refusal_that_comes_after_the_sheet_fits_again_holds_nothing_up(two_phones):
    first, second = two_phones
    second.set_signal(Signal.SLOW)
    second.save(21)
    sent = item_on_its_way(second)
    first.save(30)
    assert "Mine is right" in second.question.totals
    first.do("act", "undo")
    assert second.question is None
    assert item_on_its_way(second) == sent
    second.deliver(sent, refusal("moved", 409))
    second.regain_signal()
    assert second.sheet == [21]


@pytest.mark.parametrize("year", [1971, 2099])
def test_a_party_is_dated_when_it_was_played_whatever_the_phones_clock(phone, party, year):
    correct_party(party, {"started": started_fact(date(2026, 5, 9))}, cast.SURE)
    phone.lose_signal()
    absurd = datetime(year, 1, 1, tzinfo=UTC)
    phone.call("setClock", absurd.timestamp() * 1000)
    phone.save(101)
    phone.do("act", "rematch")
    phone.call("setClock", (absurd + timedelta(hours=5)).timestamp() * 1000)
    phone.regain_signal()
    assert abs(datetime.now(UTC) - timedelta(hours=5) - party.sequels.get().started) < timedelta(minutes=1)
