"""What places go by."""

from datetime import date
from typing import NamedTuple
from uuid import uuid4

import pytest
from django.utils import timezone

from scoring.demo.sample_league import make_demo
from scoring.league.services.leagues import found_empty_league, update_league
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import found_league
from scoring.rules.settings import Rules
from scoring.standings.queries.order import Order, PlacesBy
from scoring.standings.queries.records import records
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME, Days
from tests import cast
from tests.standings.contest import play_contest, wins


class Totals(NamedTuple):
    won: int
    played: int
    average: float = 50
    rating: int = 1000


def places(league, days=ALL_TIME, **options):
    return [("+".join(row.names), row.place) for row in standings(league, days, **options)]


def test_by_wins_there_is_no_minimum(league):
    play_contest(league)
    assert places(league) == [("Often", 1), ("Rival", 2), ("Sharp", 3), ("Guest", 4)]


def test_by_share_those_under_the_minimum_come_last_with_no_place(league):
    play_contest(league, "share")
    assert places(league) == [("Sharp", 1), ("Often", 2), ("Rival", 3), ("Guest", None)]


def test_by_rating_everyone_has_a_place(league):
    play_contest(league, "rating")
    rows = standings(league, ALL_TIME)
    assert [row.rating for row in rows] == sorted((row.rating for row in rows), reverse=True)
    assert rows[0].names != ("Often",)
    assert [row.place for row in rows] == [1, 2, 3, 4]


@pytest.mark.parametrize("by", PlacesBy.values)
def test_equals_share_a_place_and_the_next_is_skipped(league, by):
    update_league(league, places_by=by)
    wins(league, "B+A C+D")
    assert places(league) == [("A", 1), ("B", 1), ("C", 3), ("D", 3)]


@pytest.mark.parametrize(
    ("by", "better", "worse"),
    [
        ("share", Totals(6, 12), Totals(5, 10)),
        ("share", Totals(5, 10, average=40), Totals(5, 10, average=41)),
        ("share", Totals(2, 3), Totals(333, 500)),  # The share is not rounded.
        ("rating", Totals(1, 9, rating=1001), Totals(9, 9, rating=1000)),
        ("rating", Totals(5, 9), Totals(4, 9)),
    ],
)
def test_close_calls(by, better, worse):
    assert Order(PlacesBy(by)).leaders({1: worse, 2: better}) == {2}


def test_an_empty_table_has_no_leader():
    assert Order().leaders({}) == set()


@pytest.mark.parametrize("by", PlacesBy.values)
def test_the_leaders_are_those_in_first_place(league, by):
    play_contest(league, by)
    rows = standings(league, ALL_TIME)
    assert Order.of(league).leaders({row.pk: row for row in rows}) == {rows[0].pk}


def test_where_nobody_reaches_the_minimum_it_is_half_of_the_most_played(league):
    update_league(league, places_by="share", least_parties=10)
    wins(league, "A B", 3)
    wins(league, "C B", 1)
    wins(league, "B C", 1)
    assert places(league) == [("A", 1), ("B", 2), ("C", None)]


@pytest.mark.parametrize(
    ("most", "least"), [(1, 1), (2, 2), (3, 2), (5, 3), (20, 10), (36, 18), (100, 30), (400, 60), (2500, 150)]
)
def test_the_automatic_minimum_follows_the_most_played(most, least):
    assert Order(PlacesBy.SHARE, None).minimum([Totals(1, 1), Totals(1, most)]) == least


def test_every_way_of_founding_a_league_goes_by_share(db):
    draft = PartyDraft((("A",), ("B",)), Rules(), timezone.now(), uuid4())
    leagues = [
        found_league(uuid4(), "UTC", draft).league,
        found_empty_league(uuid4(), "", "UTC"),
        make_demo(2),
    ]
    assert {Order.of(league) for league in leagues} == {Order(PlacesBy.SHARE, None)}


def test_in_a_new_league_neither_attendance_nor_one_lucky_party_leads(league):
    table = {1: Totals(160, 300), 2: Totals(58, 96), 3: Totals(1, 1), 4: Totals(9, 10)}
    assert Order.of(league).leaders(table) == {2}
    assert Order.of(league).leaders({1: Totals(3, 5), 2: Totals(1, 4), 3: Totals(1, 1)}) == {1}


def test_whoever_lost_to_every_guest_is_not_first(league):
    for guest in "ABC":
        wins(league, f"{guest} X")
    assert places(league) == [("A", 1), ("B", 1), ("C", 1), ("X", 4)]


def test_the_minimum_counts_the_parties_of_the_period(league):
    update_league(league, places_by="share", least_parties=3)
    wins(league, "A B", 3, date(2026, 4, 1))
    wins(league, "A B", 1, date(2026, 5, 1))
    wins(league, "C B", 3, date(2026, 5, 1))
    assert places(league, Days(date(2026, 5, 1))) == [("C", 1), ("B", 2), ("A", None)]


@pytest.mark.parametrize(("by", "first"), [("wins", "A+B"), ("share", "E+F"), ("rating", "A+B")])
def test_pairs_follow_the_share_but_have_no_rating(league, by, first):
    update_league(league, places_by=by, least_parties=2)
    wins(league, "A+B C+D", 3)
    wins(league, "E+F A+B", 2)
    assert places(league, pairs=True)[0] == (first, 1)


def test_the_champion_is_whoever_is_first(league):
    play_contest(league, "share")
    assert records(league, ALL_TIME)["champion"].holders == (("Sharp",),)


def test_a_period_that_nobody_won_has_no_champion(league):
    update_league(league, places_by="rating")
    cast.start(league, "A B", result=(101, 101))
    assert "champion" not in records(league, ALL_TIME)
