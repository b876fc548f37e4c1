from collections import Counter
from itertools import pairwise

import pytest

from scoring.tournament.engine.draws.round_robin import round_robin_stages
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages
from tests.tournament.engine.draws.promises import each_with_each, entrants_in, oppositions, sit_outs


@pytest.mark.parametrize("count", ENTRANTS[Format.ROUND_ROBIN])
def test_each_meets_each_once_and_sits_out_at_most_once(count):
    entrants = range(0, 3 * count, 3)
    stages = round_robin_stages(entrants)

    assert len(stages) == most_stages(Format.ROUND_ROBIN, count)
    assert oppositions(stages) == each_with_each(entrants, 1)
    for stage in stages:
        assert len(set(entrants_in(stage))) == 2 * len(stage)
    sat_out = sorted(entrant for stage in stages for entrant in sit_outs(entrants, stage))
    assert sat_out == (list(entrants) if count % 2 else [])


@pytest.mark.parametrize("count", [3, 4, 9, 32])
def test_each_is_the_first_side_about_half_the_time(count):
    first = Counter(meeting[0][0] for stage in round_robin_stages(range(count)) for meeting in stage)
    assert {first[entrant] for entrant in range(count)} <= {(count - 1) // 2, count // 2}


def test_the_second_cycle_swaps_the_sides():
    stages = round_robin_stages(range(5), cycles=2)
    assert stages[:5] == round_robin_stages(range(5))
    swapped = {frozenset((other, one) for one, other in stage) for stage in stages[:5]}
    assert set(map(frozenset, stages[5:])) == swapped


@pytest.mark.parametrize("count", ENTRANTS[Format.ROUND_ROBIN][2:])
def test_at_one_table_nobody_of_five_or_more_plays_twice_running(count):
    meetings = [set(meeting) for stage in round_robin_stages(range(count), cycles=2) for meeting in stage]
    assert len(meetings) == count * (count - 1)
    assert not any(one & following for one, following in pairwise(meetings))
