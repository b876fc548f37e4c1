import pytest

from scoring.rules import errors
from scoring.rules.ranking import Ranking, rank_by_goat
from scoring.rules.replay import replay
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from tests.rules.notation import played

PAIRS = Table(2, pairs=True)


def test_the_other_side_wins():
    assert rank_by_goat(0) == Ranking(places=(2, 1), goats=(0,), winners=(1,), dry=())
    assert rank_by_goat(1) == Ranking(places=(1, 2), goats=(1,), winners=(0,), dry=())


def test_the_party_is_over_with_no_records_and_no_dry_win():
    tally = replay(Rules(), PAIRS, [], goat=0)
    assert tally.goats == (0,)
    assert tally.winners == (1,)
    assert tally.records is None
    assert not tally.is_dry(1)


def test_any_other_party_has_records():
    assert replay(Rules(), PAIRS, [played("out / 25")]).records == (0, 25)


def test_an_abandoned_one_has_neither_goat_nor_records():
    tally = replay(Rules(), PAIRS, [], goat=0, abandoned=True)
    assert tally.goats == ()
    assert tally.records is None


@pytest.mark.parametrize(
    ("table", "rounds", "facts", "error"),
    [
        (Table(3, pairs=False), [], {"goat": 0}, errors.GoatNeedsTwoSides),
        (PAIRS, [], {"goat": 2}, errors.BadGoat),
        (PAIRS, [], {"goat": -1}, errors.BadGoat),
        (PAIRS, [], {"goat": True}, errors.BadGoat),
        (PAIRS, [], {"goat": 0, "result": (101, 5)}, errors.GoatWithResult),
    ],
)
def test_it_is_refused(table, rounds, facts, error):
    with pytest.raises(error):
        replay(Rules(), table, rounds, **facts)
