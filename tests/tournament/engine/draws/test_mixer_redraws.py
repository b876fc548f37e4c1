from itertools import permutations, product
from random import Random

import pytest

from scoring.tournament.engine.draws.mixer import mixer_stages
from scoring.tournament.engine.formats import Format, most_stages
from tests.tournament.engine.draws.promises import (
    beyond,
    check_mixer,
    check_mixer_tables,
    check_perfect_mixer,
    entrants_in,
    oppositions,
    partnerships,
)


def begun(size, count):
    """The first stages of a full mixer."""
    return mixer_stages(range(size), most_stages(Format.MIXER, size), [], Random(size))[:count]


def redraw(players, count, earlier):
    stages = mixer_stages(players, count, earlier, Random(0))
    assert len(stages) == count
    check_mixer_tables(players, stages, earlier)
    return stages


def broken_promises(stages):
    return beyond(1, partnerships(stages)), beyond(3, oppositions(stages))


def every_way_to_go_on(players, count, earlier):
    """For one table."""
    seatings = [(a, b, c, d) for a, b, c, d in permutations(players, 4) if a < b and a < c < d]
    for chosen in product(seatings, repeat=count):
        stages = [[((a, b), (c, d))] for a, b, c, d in chosen]
        try:
            check_mixer_tables(players, stages, earlier)
        except AssertionError:
            continue
        yield stages


@pytest.mark.parametrize("size", range(4, 15))
def test_stages_added_one_by_one_keep_the_promises_to_the_end(size):
    stages = redraw(range(size), 2, [])
    while len(stages) < most_stages(Format.MIXER, size):
        stages += redraw(range(size), 1, stages)
    check_mixer(range(size), stages)


@pytest.mark.parametrize(("size", "done"), [(6, 3), (7, 4), (11, 8), (18, 9), (23, 20), (27, 5)])
def test_the_promises_hold_when_a_withdrawal_is_taken_back(size, done):
    earlier = begun(size, done)
    check_mixer(range(size), earlier + redraw(range(size), most_stages(Format.MIXER, size) - done, earlier))


@pytest.mark.parametrize("size", [8, 9, 13, 24])
def test_a_perfect_mixer_stays_perfect_when_drawn_again_for_the_same_players(size):
    earlier, players = begun(size, 3), range(size)[::-1]
    check_perfect_mixer(players, earlier + redraw(players, most_stages(Format.MIXER, size) - 3, earlier))


@pytest.mark.parametrize(("size", "leaver"), [(9, 0), (9, 4), (12, 5), (17, 16), (64, 1)])
def test_the_promises_hold_after_a_player_leaves_a_short_mixer(size, leaver):
    earlier = begun(size, 2)
    players = [player for player in range(size) if player != leaver]
    assert broken_promises(earlier + redraw(players, 3, earlier)) == (0, 0)


def test_a_latecomer_can_take_the_place_of_one_who_leaves():
    earlier = begun(8, 1)
    assert broken_promises(earlier + redraw(range(1, 9), 4, earlier)) == (0, 0)


@pytest.mark.parametrize("size", [4, 6, 8, 10])
def test_a_latecomer_plays_at_once_and_goes_on_until_level(size):
    for stage in redraw(range(size + 1), 2, begun(size, 3)):
        assert size in entrants_in(stage)


def test_those_whose_fixture_was_dropped_play_next():
    kept, dropped = begun(9, 1)[0]
    (stage,) = redraw(range(9), 1, [[kept]])
    assert set(entrants_in([dropped])) <= set(entrants_in(stage))


@pytest.mark.parametrize(
    ("size", "done", "staying", "count"),
    [(4, 3, 4, 4), (5, 3, 4, 4), (4, 3, 5, 3), (6, 4, 5, 3), (8, 5, 6, 2), (8, 6, 7, 2)],
)
def test_no_draw_breaks_fewer_promises_when_some_must_be_broken(size, done, staying, count):
    earlier, players = begun(size, done), range(staying)
    fewest = min(broken_promises(earlier + stages) for stages in every_way_to_go_on(players, count, earlier))
    assert broken_promises(earlier + redraw(players, count, earlier)) == fewest


def test_the_last_four_of_a_long_mixer_repeat_their_partners_evenly():
    stages = redraw(range(4), 20, begun(24, 3))
    assert sorted(partnerships(stages).values()) == [6, 6, 7, 7, 7, 7]


def test_no_stages_are_drawn_when_none_are_left():
    assert redraw(range(6), 0, begun(7, 7)) == []
