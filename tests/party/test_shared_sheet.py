from uuid import uuid4

import pytest

from scoring.core.queries.lookup import find_league
from scoring.models import League
from scoring.party.queries.sheet import shared_sheet
from tests import cast


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock:
        seconds = 0

        def monotonic(self):
            return self.seconds

    clock = Clock()
    monkeypatch.setattr("scoring.party.queries.sheet.time", clock)
    return clock


def read(party, at):
    return shared_sheet(find_league(party.league.slug), party.uid, at)


def test_phones_that_ask_together_share_one_reading_and_its_time(party, clock, django_assert_num_queries):
    sheet, _ = read(party, at=1)
    with django_assert_num_queries(1):  # The league, for access.
        assert read(party, at=2) == (sheet, 1)
    clock.seconds += 1
    assert read(party, at=3)[1] == 3


def test_a_round_saved_in_the_same_instant_is_not_missed(party):
    before, _ = read(party, at=1)
    cast.play(party, "out / 21")
    after, at = read(party, at=2)
    assert (len(after.rounds), at) == (len(before.rounds) + 1, 2)


def test_a_party_is_not_given_to_another_league(party):
    read(party, at=1)
    assert shared_sheet(League.objects.create(name="Other"), party.uid, 2)[0] is None
    assert shared_sheet(party.league, uuid4(), 2)[0] is None
