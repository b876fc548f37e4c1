from random import Random

import pytest

from scoring.tournament.engine.draws.mixer import mixer_stages
from scoring.tournament.engine.draws.mixer.perfect_data import PERFECT_MIXERS
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages
from tests.tournament.engine.draws.promises import (
    beyond,
    check_mixer,
    check_perfect_mixer,
    oppositions,
    sit_outs_twice_running,
)
from tools.perfect_mixers import in_letters, perfect_mixer

PERFECT_SIZES = [4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24]


def draw(size, count, seed=0):
    players = range(1, 3 * size, 3)
    stages = mixer_stages(players, count, [], Random(seed))
    assert len(stages) == count
    return players, stages


@pytest.mark.parametrize("size", ENTRANTS[Format.MIXER])
@pytest.mark.slow
def test_a_full_and_a_short_mixer_keep_the_promises(size):
    most = most_stages(Format.MIXER, size)
    for count in (most, most // 2):
        players, stages = draw(size, count, seed=size)
        check_mixer(players, stages)
        assert sit_outs_twice_running(players, stages) == 0


@pytest.mark.parametrize("size", range(4, 12))
def test_a_small_mixer_keeps_the_promises_at_every_length(size):
    for count in range(1, most_stages(Format.MIXER, size) + 1):
        check_mixer(*draw(size, count, seed=count))


@pytest.mark.parametrize("size", PERFECT_SIZES)
def test_a_full_mixer_is_perfect_where_it_can_be(size):
    check_perfect_mixer(*draw(size, most_stages(Format.MIXER, size)))


@pytest.mark.parametrize("size", [8, 9, 13])
def test_the_tool_finds_the_mixers_that_are_kept(size):
    assert tuple(map(in_letters, perfect_mixer(size))) == PERFECT_MIXERS[size]


@pytest.mark.parametrize(("size", "count"), [(8, 3), (12, 3), (16, 5), (22, 7), (64, 15)])
def test_opponents_are_always_new_where_there_are_plenty(size, count):
    _, stages = draw(size, count)
    assert beyond(1, oppositions(stages)) == 0


@pytest.mark.parametrize(("size", "count"), [(8, 7), (10, 4), (30, 5)])
def test_the_seed_decides_the_draw(size, count):
    assert draw(size, count, seed=1) == draw(size, count, seed=1)
    assert draw(size, count, seed=1) != draw(size, count, seed=2)
