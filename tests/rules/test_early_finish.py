import pytest

from scoring.rules.replay import replay
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from tests.rules.notation import played


def finished(*rounds, **ending):
    return replay(Rules(), Table(2, pairs=False), map(played, rounds), finished=True, **ending)


def test_it_goes_by_its_records_and_is_never_dry():
    tally = finished("out / 41")
    assert (tally.goats, tally.winners, tally.is_dry(0)) == ((1,), (0,), False)


@pytest.mark.parametrize("rounds", [[], ["out / 20", "20 / out"]])
def test_level_records_have_no_goat(rounds):
    tally = finished(*rounds)
    assert (tally.is_early, tally.goats, tally.winners) == (True, (), ())


def test_the_limit_a_typed_result_and_abandoning_all_come_before_it():
    assert finished("out / 101", "20 / out").is_dry(0)
    assert finished("out / 41", result=(101, 0)).is_dry(1)
    assert not finished("out / 41", abandoned=True).over
