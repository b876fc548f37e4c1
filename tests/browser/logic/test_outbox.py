"""What one phone does with no signal, or a weak one, arrives once and in order."""

from datetime import UTC, date, datetime, timedelta

import pytest

from scoring.party.queries.facts import started_fact
from scoring.party.services.corrections import correct_party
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


@pytest.mark.parametrize("undo_signal", Signal)
@pytest.mark.parametrize("save_signal", Signal)
def test_undos_in_a_row_are_taken_back_together_as_the_same_rounds(phone, party, save_signal, undo_signal):
    phone.save(21)
    phone.set_signal(save_signal)
    phone.save(32, 20)
    entered = [each["id"] for each in phone.unsent] or [
        str(each.uid) for each in cast.sheet(party).rounds[1:]
    ]
    phone.set_signal(undo_signal)
    phone.do("act", "undo")
    phone.do("act", "undo")
    assert (phone.records, phone.toast) == ((0, 21), "Rounds deleted: 2")
    phone.do("takeBack")
    assert phone.records == (0, 73)
    phone.regain_signal()
    assert phone.sheet == [21, 32, 20]
    assert [str(each.uid) for each in cast.sheet(party).rounds[1:]] == entered


@pytest.mark.parametrize("signal", Signal)
def test_a_round_that_was_taken_back_can_be_undone_again(phone, signal):
    phone.save(21)
    phone.do("act", "undo")
    phone.set_signal(signal)
    phone.do("takeBack")
    phone.do("act", "undo")
    phone.regain_signal()
    assert phone.sheet == []


def test_a_discarded_round_that_the_server_has_is_erased_there(phone):
    phone.set_signal(Signal.DEAF)
    phone.save(21, 30)
    phone.do("discard", "round")
    phone.regain_signal()
    assert phone.sheet == [30]


@pytest.mark.parametrize("signal", Signal)
def test_discarding_it_can_be_taken_back(phone, signal):
    phone.set_signal(Signal.DEAF)
    phone.save(21)
    phone.call("discard", "round")
    phone.set_signal(signal)
    phone.do("takeBack")
    phone.regain_signal()
    assert phone.sheet == [21]


def test_a_discarded_party_that_the_server_has_is_cancelled_there(phone, party):
    phone.save(101)
    phone.set_signal(Signal.DEAF)
    phone.do("act", "rematch")
    phone.do("show", str(party.uid))
    phone.do("discard", "start")
    phone.regain_signal()
    assert party.sequels.get().deleted


@pytest.mark.parametrize("signal", Signal)
def test_discarding_that_party_can_be_taken_back(phone, party, signal):
    phone.save(101)
    phone.set_signal(Signal.DEAF)
    phone.do("act", "rematch")
    phone.save(22)
    phone.do("show", str(party.uid))
    phone.call("discard", "start")
    phone.set_signal(signal)
    phone.do("takeBack")
    phone.regain_signal()
    assert (phone.unsent, cast.records(party.sequels.get(deleted=False))) == ([], (0, 22))


@pytest.mark.parametrize("junk", [None, 7, {}, {"id": "a", "party": "b", "kind": "start"}])
def test_junk_in_storage_costs_no_round(phone, league, junk):
    phone.lose_signal()
    phone.save(21)
    phone.call("store", f"kozel:unsent:{league.get_absolute_url()}", {"items": [junk, *phone.unsent]})
    phone.call("store", f"kozel:known:{league.get_absolute_url()}", {"parties": [junk], "ownRounds": junk})
    phone.open(phone.address)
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
    assert phone.question.lines == ["The next party has already started"]
    phone.answer("Apply")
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
    assert abs(
        datetime.now(UTC) - timedelta(hours=5) - party.league.parties.latest("pk").started
    ) < timedelta(minutes=1)
