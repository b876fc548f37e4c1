"""What a league's phone holds of the season, and lays its outbox over."""

from datetime import date, timedelta
from random import Random

import pytest

from scoring.core.services.shown_values import Seen
from scoring.league.services.merging import merge_players
from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from scoring.party.services.parties import now
from tests import cast
from tests.browser.logic.phones import entry


@pytest.fixture
def phone(phone):
    phone.do("keepSeason")
    return phone


def on_the_phone(phone):
    return sorted(
        (line["id"], line["date"], line["sides"], line["records"], line["state"], line["goats"])
        for line in phone.call("season")["lines"]
    )


def on_the_server():
    sheets = map(cast.sheet, Party.objects.filter(deleted=False))
    return sorted(
        (
            str(sheet.party.uid),
            sheet.party.day.isoformat(),
            list(map(list, sheet.seats)),
            list(sheet.tally.records or []),
            sheet.party.status,
            list(sheet.tally.goats),
        )
        for sheet in sheets
    )


def catch_up(phone):
    phone.lose_signal()
    phone.regain_signal()
    phone.wait(3)


@pytest.mark.parametrize("seed", range(cast.samples(5)))
def test_the_phone_follows_whatever_becomes_of_the_leagues_parties(phone, league, party, seed):
    random = Random(seed)
    for step in range(16):
        other = random.choice(Party.objects.exclude(pk=party.pk).order_by("pk") or [None])
        change = random.choice(["play", "type", "leave", "deleted", "abandoned", "reopen", "merge"])
        if change == "type":
            cast.start(league, "A E", goat=step % 2, when=date(2026, 4, 1 + step))
        elif change == "merge":
            cast.start(league, f"A X{step}", "out / 101")
            merge_players(league.players.get(name=f"X{step}"), league.players.get(name="B"), Seen.of({}))
        elif change in ("play", "leave") or not other:
            cast.start(league, "E F G", "out / 20 / 30", *["out / 90 / 20"] * (change == "play"))
        elif change == "reopen" and (last := cast.sheet(other).last_id):
            correct_party(other, {"rounds": {str(last): None}}, cast.SURE)
        elif change != "reopen":
            correct_party(other, {change: not getattr(other, change)}, cast.SURE)
        if random.random() < 0.5:
            catch_up(phone)
            old = {str(each.uid) for each in Party.objects.filter(abandoned=True, date_only=True)}
            assert on_the_phone(phone) == [line for line in on_the_server() if line[0] not in old]


def test_unsent_parties_count_once_before_while_and_after_they_are_sent(phone):
    phone.lose_signal()
    for _party in range(15):
        phone.call("save", entry(101))
        phone.call("act", "rematch")
        phone.table.skip(minutes=20)
    unsent = on_the_phone(phone)
    assert len(unsent) == 16
    assert phone.call("season")["freshness"].endswith(", and 16 parties not sent.")
    # The outbox goes, and the signal is lost before the season comes.
    phone.blocked = "/season/"
    phone.regain_signal()
    assert (phone.unsent, on_the_phone(phone)) == ([], unsent)
    phone.blocked = None
    catch_up(phone)
    assert on_the_phone(phone) == on_the_server() == unsent


def test_a_party_that_the_phone_never_opened_is_corrected_from_its_sheet(phone, league):
    other = cast.start(league, "E+F G+H", "out / 20", "out / 90")
    catch_up(phone)
    phone.lose_signal()
    phone.do("show", str(other.uid))
    phone.do("correct", 1, entry(25))
    assert [0, 115] in [line[3] for line in on_the_phone(phone)]
    phone.regain_signal()
    assert cast.records(other) == (0, 115)


def test_a_round_in_play_asks_nothing_of_the_season_and_its_end_does(phone):
    phone.wait(5)
    phone.asked.clear()
    phone.save(20, 30)
    assert not any("/season/" in address for address in phone.asked)
    phone.save(60)
    phone.wait(3)
    assert sum("/season/" in address for address in phone.asked) == 1


def test_a_phone_that_is_shut_out_keeps_only_the_open_party_and_what_is_not_sent(phone, league):
    cast.start(league, "Secret Name", "out / 101")
    catch_up(phone)
    assert "Secret" in phone.call("allStored")
    phone.lose_signal()
    phone.save(20)
    League.objects.update(closed=True, score_key="a" * 24)
    phone.regain_signal()
    phone.wait(3)
    assert "Secret" not in phone.call("allStored")
    assert (len(phone.unsent), phone.records) == (1, (0, 20))


def test_a_season_that_does_not_fit_keeps_its_latest_whole_days_and_says_so(phone, league):
    for day in range(1, 21):
        for goat in (0, 1):
            cast.start(league, "A B", goat=goat, when=date(2026, 3, day))
    phone.call("limitEachValue", 3500)
    catch_up(phone)
    phone.lose_signal()
    phone.reload()
    phone.do("keepSeason")
    season = phone.call("season")
    assert "2026-03-02" < season["heldFrom"] < "2026-03-20"
    assert on_the_phone(phone) == [line for line in on_the_server() if line[1] >= season["heldFrom"]]


def test_a_party_opened_with_no_signal_knows_the_rest_of_its_evening(phone, league, server_clock):
    server_clock.shift(timedelta(days=1))
    evening = [cast.start(league, "E F", "out / 101", when=now() + timedelta(seconds=n)) for n in range(3)]
    phone.table.skip(minutes=1)
    catch_up(phone)
    phone.lose_signal()
    phone.do("show", str(evening[-1].uid))
    assert phone.call("evening") == [str(party.uid) for party in evening]


def test_a_merge_made_meanwhile_holds_back_no_party_and_its_old_name_is_no_longer_offered(phone, league):
    cast.start(league, "E F")
    phone.save(101)
    phone.lose_signal()
    phone.do("act", "rematch")
    phone.save(20)
    merge_players(league.players.get(name="B"), league.players.get(name="E"), Seen.of({}))
    phone.regain_signal()
    assert (phone.question, phone.sheet) == (None, [20])
    phone.wait(3)
    assert "B" not in phone.call("offered")


def test_a_name_that_is_changed_leaves_the_phone(phone, league):
    phone.do("show", str(cast.start(league, "Secret F", "out / 101").uid))
    phone.wait(3)
    phone.do("act", "rematch")
    league.players.filter(name="Secret").update(name="Anonymous")
    League.objects.update(page_epoch="renamed")
    catch_up(phone)
    assert "Secret" not in phone.call("allStored")
