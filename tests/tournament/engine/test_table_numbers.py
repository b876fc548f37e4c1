"""No table has two fixtures, and nobody is sent to two tables."""

import pytest

from scoring.tournament.engine import drawing, rulings
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.plan import Spot
from tests.tournament.engine.played import (
    after,
    assert_nobody_is_at_two_tables,
    correct,
    drawn,
    next_stage,
    play,
    playing_in,
    why_not,
)


def tables(contest):
    """By stage, of its open fixtures."""
    assert_nobody_is_at_two_tables(contest)
    stages = contest.plan.stages[: contest.plan.called]
    return [[each.table for each in stage if contest.is_open(each)] for stage in stages]


@pytest.fixture
def hurried():
    """Table 1 still plays the first stage of six, and the owner has started the second."""
    return next_stage(play(play(play(drawn("round_robin", 6), (0, 0), None), (0, 1)), (0, 2)))


def waiting_in(contest, stage):
    return [spot for spot, each in contest.plan.fixtures() if spot.stage == stage and not each.table]


def test_a_stage_that_is_started_without_waiting_leaves_the_busy_table_and_its_players_alone(hurried):
    still_playing = hurried.plan.at(Spot(0, 0))
    assert tables(hurried)[0] == [1]
    assert [bool(each.table) for each in hurried.plan.stages[1]] == [
        not each.entrants & still_playing.entrants for each in hurried.plan.stages[1]
    ]
    assert sorted(tables(correct(hurried, still_playing.parties[0], 0))[1]) == [1, 2, 3]


def test_a_table_with_no_signal_is_let_go_once_one_of_its_sides_plays_on(hurried):
    gone_on = play(hurried, waiting_in(hurried, 1)[0], None)
    assert tables(gone_on)[0] == [None]
    assert sorted(tables(gone_on)[1]) == [1, 2, 3]
    assert tables(correct(gone_on, gone_on.plan.party_ids[-2], 0))[0] == [None]


def test_with_one_table_the_earlier_stage_is_played_first():
    contest = next_stage(drawn("round_robin", 5, tables=1))
    assert tables(contest) == [[1, None], [None, None]]
    assert tables(play(contest, (0, 0))) == [[1], [None, None]]


@pytest.fixture
def dropped():
    contest = drawn("round_robin", 5)
    return after(contest, rulings.rule(contest, Spot(0, 0), dropped=True))


def test_one_who_is_in_a_dropped_fixture_is_not_its_substitute(dropped):
    (one,), (other,) = dropped.plan.at(Spot(0, 0)).sides
    assert why_not(rulings.substitute, dropped, Spot(0, 0), one, other) is Why.IN_FIXTURE_ALREADY


@pytest.mark.parametrize("ruling", [{}, {"walkover": 0}])
def test_a_dropped_fixture_does_not_come_back_while_its_player_stands_in_elsewhere(dropped, ruling):
    free, absent = (min(fixture.entrants) for fixture in dropped.plan.stages[0])
    standing_in = after(dropped, rulings.substitute(dropped, Spot(0, 1), absent, free))
    assert why_not(rulings.rule, standing_in, Spot(0, 0), **ruling) is Why.STANDS_IN_ELSEWHERE


def test_a_substitute_who_is_swapped_into_the_stage_stands_in_no_longer():
    contest = drawn("round_robin", 5)
    [resting] = set(range(5)) - playing_in(contest, 0)
    absent, other = (min(fixture.entrants) for fixture in contest.plan.stages[0])
    standing_in = after(contest, rulings.substitute(contest, Spot(0, 0), absent, resting))
    assert drawing.swap(standing_in, resting, other).at(Spot(0, 0)).substitutes == ()


def test_one_who_may_yet_reach_a_knockouts_stage_is_no_substitute_in_it():
    contest = play(play(play(drawn("knockout", 8), (0, 0)), (0, 1)), (0, 2))
    (waiting,), (beaten,) = contest.plan.at(Spot(0, 2)).sides
    assert why_not(rulings.substitute, contest, Spot(1, 0), 0, waiting) is Why.PLAYS_IN_STAGE
    assert rulings.substitute(contest, Spot(1, 0), 0, beaten) != contest.plan
