from datetime import UTC, date, datetime

import pytest

from scoring.league.services import redating
from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import change_league
from tests.page_forms import open_form

pytestmark = pytest.mark.database

NIGHT = datetime(2026, 1, 1, 1, tzinfo=UTC)  # Still the old year in Toronto.


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def parties(league, monkeypatch):
    monkeypatch.setattr(redating, "_PARTIES_AT_ONCE", 2)
    return [cast.start(league, when=when, result=(0, 101)) for when in [NIGHT, date(2026, 1, 1)] * 3]


def move(zone):
    change_league(League.objects.get(), name="Yard", time_zone=zone, closed=False)


def misdated():
    """How many parties are not stored as a new one would be in the league's zone."""
    count = 0
    for party in Party.objects.all():
        stored = party.started, party.day
        party.set_when(party.when)
        count += stored != (party.started, party.day)
    return count


def between_batches(monkeypatch, action):
    def once():
        monkeypatch.setattr(redating, "pause_for_writers", lambda: None)
        action()

    monkeypatch.setattr(redating, "pause_for_writers", once)


def kill():
    raise Killed


def test_parties_move_a_few_in_each_transaction(monkeypatch):
    left = []
    monkeypatch.setattr(redating, "pause_for_writers", lambda: left.append(misdated()))
    move("America/Toronto")
    assert left == [4, 2, 0]
    assert set(Party.objects.filter(date_only=False).values_list("day", "started")) == {
        (date(2025, 12, 31), NIGHT)
    }
    assert set(Party.objects.filter(date_only=True).values_list("day", flat=True)) == {date(2026, 1, 1)}


@pytest.mark.parametrize("by", ["the server", "the owner"])
def test_a_killed_move_is_finished(league, owner, monkeypatch, by):
    settings, standings = (f"{league.get_absolute_url()}{page}/" for page in ("settings", "standings"))
    between_batches(monkeypatch, kill)
    with pytest.raises(Killed):
        move("America/Toronto")
    assert "former time zone" in owner.get(settings).text
    assert owner.get(standings, {"from": "2026-01-01"}).context["page"][0].played == 5

    if by == "the server":
        redating.finish_redating()
    else:
        open_form(owner, settings).send(owner)
    assert misdated() == 0
    assert "former time zone" not in owner.get(settings).text
    assert owner.get(standings, {"from": "2026-01-01"}).context["page"][0].played == 3


def test_a_later_change_of_zone_takes_over(monkeypatch):
    between_batches(monkeypatch, lambda: move("Asia/Tokyo"))
    move("America/Toronto")
    assert League.objects.get().time_zone == "Asia/Tokyo"
    assert misdated() == 0


def test_a_date_corrected_meanwhile_stays(parties, monkeypatch):
    def correct():
        correct_party(Party.objects.get(pk=parties[-1].pk), {"started": "2026-05-09"}, cast.SURE)

    between_batches(monkeypatch, correct)
    move("America/Toronto")
    assert Party.objects.get(pk=parties[-1].pk).day == date(2026, 5, 9)
    assert misdated() == 0
