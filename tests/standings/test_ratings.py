"""The rating's settings, held against seeded leagues in which the truth is known."""

from math import log2
from statistics import correlation, mean

import pytest
from openskill.models import PlackettLuce

from scoring.standings.queries import ratings
from scoring.standings.queries.ratings import chance_of_first, new_skill, rate, rating
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from tests import cast
from tests.standings.simulated import DUELS, EQUALS, FOUR, PAIRS, THREE, UNEQUALS, results

SEEDS = range(20)


def play(seed, truth, parties=360, table=PAIRS):
    """The final ratings, and for each party the chance given to its first side and whether that won."""
    skills, forecasts = [new_skill() for _ in truth], []
    for sides, ranking in results(seed, truth, parties, table):
        seated = [[skills[player] for player in side] for side in sides]
        forecasts.append((chance_of_first(seated), 0 in ranking.winners))
        for side, rated in zip(sides, rate(seated, ranking.places), strict=True):
            for player, skill in zip(side, rated, strict=True):
                skills[player] = skill
    return [rating(skill.mu) for skill in skills], forecasts


def loss(forecasts):
    """The log loss, where a coin's is 1."""
    return -mean(log2(chance if won else 1 - chance) for chance, won in forecasts)


@pytest.mark.parametrize("seed", SEEDS)
def test_equals_are_foretold_about_as_well_as_by_a_coin_and_stay_close(seed):
    final, forecasts = play(seed, EQUALS)
    assert loss(forecasts) <= 1.02
    assert max(final) - min(final) <= 130


@pytest.mark.parametrize("seed", SEEDS)
def test_real_skill_is_foretold_better_than_by_a_coin_and_ranked(seed):
    final, forecasts = play(seed, UNEQUALS)
    assert loss(forecasts) < 1
    assert correlation(final, UNEQUALS) >= 0.8


def test_the_librarys_defaults_would_take_luck_for_skill(monkeypatch):
    monkeypatch.setattr(ratings, "MODEL", PlackettLuce())
    for seed in SEEDS[:5]:
        final, forecasts = play(seed, EQUALS)
        assert loss(forecasts) > 1.02
        assert max(final) - min(final) > 130


@pytest.mark.parametrize("table", [DUELS, THREE, FOUR])
def test_lone_players_are_rated_as_soundly(table):
    for seed in SEEDS[:5]:
        equals, unequals = (play(seed, truth, table=table)[0] for truth in (EQUALS, UNEQUALS))
        assert max(equals) - min(equals) <= 130
        assert mean(equals) == pytest.approx(1000, abs=2)
        assert correlation(unequals, UNEQUALS) >= 0.8


@pytest.mark.parametrize("least", [0.5, 0.6, 0.7, 0.8])
def test_once_ratings_have_settled_a_favourite_wins_as_often_as_its_chance_says(settled, least):
    band = [(chance, won) for chance, won in settled if least <= chance < least + 0.1]
    assert mean(won for _, won in band) == pytest.approx(mean(chance for chance, _ in band), abs=0.04)


@pytest.fixture(scope="module")
def settled():
    forecasts = [each for seed in SEEDS[:3] for each in play(seed, UNEQUALS, 5000)[1][2000:]]
    return [(chance, won) if chance >= 0.5 else (1 - chance, not won) for chance, won in forecasts]


@pytest.mark.parametrize(("sides", "players"), [(2, 1), (2, 2), (4, 1)])
def test_a_tie_between_newcomers_moves_nobody(sides, players):
    rated = rate([[new_skill() for _ in range(players)] for _ in range(sides)], [1] * sides)
    assert {rating(skill.mu) for side in rated for skill in side} == {1000}


def test_newcomers_who_share_a_place_get_one_rating(league):
    cast.start(league, "A B C", result=(20, 20, 101))
    first, second, goat = (each.rating for each in standings(league, ALL_TIME))
    assert first == second > 1000 > goat
