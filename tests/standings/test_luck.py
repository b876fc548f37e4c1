"""Luck earns a title about one time in twenty, and a real effect earns it nearly always."""

from datetime import timedelta
from statistics import mean

import pytest

from scoring.standings.queries.luck import beats_a_coin, standout
from scoring.standings.queries.order import Order, PlacesBy
from scoring.standings.queries.profiles import profile_of_career
from scoring.standings.queries.tables import gap_in, standings_in
from scoring.standings.queries.timeline import ALL_TIME, Days
from scoring.standings.queries.years import best_pairs, greatest_climb
from tests.standings.simulated import (
    DUELS,
    EQUALS,
    FIRST_DAY,
    FOUR,
    PAIRS,
    THREE,
    Numbers,
    results,
    timeline_of,
)

SEEDS = range(10)


def profile(timeline, player):
    return profile_of_career(player, (player,), timeline.players[player], Numbers())


def pairs_named(timeline):
    table = standings_in(timeline, Numbers(), ALL_TIME, Order(PlacesBy.SHARE, 3), pairs=True)
    return [row.names for row in best_pairs(table)]


def since(party):
    return Days(FIRST_DAY + timedelta(party))


def gap(timeline):
    final = [career.rating_after(len(career.days)) for career in timeline.players.values()]
    return max(final) - min(final)


@pytest.fixture(scope="module")
def clubs():
    return [timeline_of(results(seed, EQUALS, 360)) for seed in range(40)]


@pytest.fixture(scope="module")
def yards():
    return [timeline_of(results(seed, EQUALS[:5], 90)) for seed in range(300)]


@pytest.mark.parametrize("title", ["best_partner", "hardest_opponent"])
def test_about_one_equal_player_in_twenty_has_someone_named(clubs, title):
    named = [getattr(profile(club, player), title) is not None for club in clubs for player in range(12)]
    assert 0.025 <= mean(named) <= 0.075


def test_a_strong_player_does_not_make_every_partner_the_best():
    named = [
        profile(timeline_of(results(seed, [1.5, 0, 0, 0, 0], 90)), 0).best_partner is not None
        for seed in range(100)
    ]
    assert mean(named) <= 0.08


def test_a_weak_player_does_not_make_every_opponent_the_hardest():
    named = [
        profile(timeline_of(results(seed, [-1.5, 0, 0, 0, 0], 90)), 0).hardest_opponent is not None
        for seed in range(100)
    ]
    assert mean(named) <= 0.08


@pytest.mark.parametrize("days", [ALL_TIME, since(45)])
def test_about_one_league_of_equals_in_twenty_has_a_climber(yards, days):
    assert 0.02 <= mean(greatest_climb(yard, days)[0] is not None for yard in yards) <= 0.075


def test_about_one_league_of_equals_in_twenty_has_a_best_pair(yards):
    assert 0.02 <= mean(bool(pairs_named(yard)) for yard in yards) <= 0.075


def test_two_who_play_well_together_are_named():
    leagues = [
        timeline_of(results(seed, EQUALS[:6], 360, bonus=lambda side, _sides: 1.5 * (side == (0, 1))))
        for seed in SEEDS
    ]
    partners = [profile(league, 0).best_partner for league in leagues]
    assert sum(bool(each) and each.names == ("1",) for each in partners) >= 9
    assert sum(pairs_named(league) == [("0", "1")] for league in leagues) >= 9


@pytest.mark.parametrize("table", [PAIRS, DUELS, THREE])
def test_an_opponent_who_is_really_hard_is_named(table):
    leagues = [timeline_of(results(seed, [0, 2, 0, 0, 0, 0], 480, table)) for seed in SEEDS]
    opponents = [profile(league, 0).hardest_opponent for league in leagues]
    assert sum(bool(each) and each.names == ("1",) for each in opponents) >= 9


def test_a_player_who_has_improved_is_the_climber():
    for seed in SEEDS:
        played = [*results(seed, EQUALS[:6], 200), *results(-seed - 1, [1.2, 0, 0, 0, 0, 0], 200)]
        assert greatest_climb(timeline_of(played), since(200))[1] == [0]


def test_a_player_who_was_always_strong_is_no_climber():
    leagues = [timeline_of(results(seed, [1, 0, 0, 0], 1000)) for seed in SEEDS]
    assert sum(greatest_climb(league, since(800))[1] == [0] for league in leagues) <= 1


def test_the_same_score_counts_for_less_among_many():
    assert standout([(8, 9), (42, 91)], (50, 100)) == 0
    assert standout([(8, 9), *[(4, 9)] * 9], (50, 100)) is None
    assert beats_a_coin((8, 9), [(8, 9), (1, 9)])
    assert not beats_a_coin((8, 9), [(8, 9), *[(4, 9)] * 9])


def test_guests_of_one_party_hide_nobody():
    assert standout([(8, 9), *[(1, 1)] * 42, *[(0, 1)] * 49], (50, 100)) == 0


def test_an_only_partner_has_nobody_to_be_better_than():
    assert standout([(40, 40)], (40, 40)) is None


def test_the_gap_that_the_page_gives_is_that_of_equal_players(clubs, yards):
    for leagues in (clubs, yards):
        said = mean(gap_in(league, ALL_TIME) for league in leagues)
        assert said == pytest.approx(mean(map(gap, leagues)), rel=0.12)


@pytest.mark.parametrize(
    ("attendance", "parties", "table"),
    [
        ([1] * 4, 5, PAIRS),
        ([1] * 4, 600, PAIRS),
        ([1] * 3, 100, DUELS),
        ([1] * 6, 100, THREE),
        ([1] * 6, 100, FOUR),
        ([8] * 4 + [2] * 4 + [0.3] * 12, 150, PAIRS),
    ],
)
def test_the_gap_follows_the_players_and_the_parties(attendance, parties, table):
    equals = [0] * len(attendance)
    leagues = [
        timeline_of(results(seed, equals, parties, table, attendance=attendance)) for seed in range(40)
    ]
    said = mean(gap_in(league, ALL_TIME) for league in leagues)
    assert said == pytest.approx(mean(map(gap, leagues)), rel=0.15)


def test_a_periods_gap_is_that_of_its_end(clubs):
    early = Days(last=FIRST_DAY + timedelta(30))
    assert gap_in(clubs[0], early) < gap_in(clubs[0], since(300)) == gap_in(clubs[0], ALL_TIME)
