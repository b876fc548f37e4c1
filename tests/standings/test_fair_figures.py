import pytest

from scoring.standings.queries.profiles import profile_of
from scoring.standings.wording.figures import rounded
from tests import cast

WIN, LOSS, LEVEL = (20, 101), (101, 20), (101, 101)


def profile_after(league, *results):
    for result in results:
        cast.start(league, "A+C B+D", result=result)
    return profile_of(league, league.players.get(name="A"))


def test_five_of_eight_is_63_percent(league):
    assert profile_after(league, *[WIN] * 5, *[LOSS] * 3).standing.share == 63


@pytest.mark.parametrize(
    ("number", "decimals", "shown"), [(0.5, 0, "1"), (40.25, 1, "40.3"), (2.675, 2, "2.68")]
)
def test_a_half_is_rounded_up(number, decimals, shown):
    assert str(rounded(number, decimals)) == shown


def test_a_level_party_is_level_with_the_partner_and_against_the_opponents(league):
    profile = profile_after(league, LEVEL)
    assert [each[2:] for each in (*profile.partners, *profile.opponents)] == [(1, 0, 0)] * 3


def test_three_to_two_names_nobody_and_keeps_the_counts(league):
    profile = profile_after(league, WIN, WIN, WIN, LOSS, LOSS)
    assert (profile.best_partner, profile.hardest_opponent) == (None, None)
    assert [each[2:] for each in (*profile.partners, *profile.opponents)] == [(5, 3, 2)] * 3
