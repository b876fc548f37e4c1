import pytest

from scoring.rules.ranking import Ranking, rank
from tests.rules.notation import tally


@pytest.mark.parametrize(
    ("records", "ranking"),
    [
        ((104, 57), Ranking(places=(2, 1), goats=(0,), winners=(1,), dry=())),
        ((0, 101), Ranking(places=(1, 2), goats=(1,), winners=(0,), dry=(0,))),
        ((101, 101), Ranking(places=(1, 1), goats=(0, 1), winners=(), dry=())),
        ((50, 101, 0), Ranking(places=(2, 3, 1), goats=(1,), winners=(2,), dry=(2,))),
        ((0, 0, 40, 101), Ranking(places=(1, 1, 3, 4), goats=(3,), winners=(0, 1), dry=(0, 1))),
        ((110, 20, 110, 105), Ranking(places=(3, 1, 3, 2), goats=(0, 2), winners=(1,), dry=())),
    ],
)
def test_records_give_this_ranking(records, ranking):
    assert rank(records) == ranking


def test_only_a_finished_party_has_a_dry_win():
    assert tally("out / 101").is_dry(0)
    assert not tally("out / 100").is_dry(0)
    assert not tally("out / 101", abandoned=True).is_dry(0)
