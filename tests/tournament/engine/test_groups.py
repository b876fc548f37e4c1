"""A round robin in groups: how they are dealt, and the order of all their entrants."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from scoring.tournament.engine import drawing, progress
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.groups import dealt, group_counts, move_to_group
from scoring.tournament.engine.plan import Plan, PlayOff
from scoring.tournament.engine.size import size_of
from scoring.tournament.engine.standings import group_tables, order
from tests.tournament.engine.played import after, beat, drawn, play, play_by_seed, why_not, withdraw


def ranked(rows):
    return [row.entrant for row in rows]


def assert_each_meets_their_own_group(plan):
    met = sorted(sorted(fixture.entrants) for _spot, fixture in plan.fixtures())
    pairs = [sorted(pair) for group in plan.groups for pair in combinations(group, 2)]
    assert met == sorted(pairs * plan.cycles)


def test_groups_are_dealt_by_seed_in_a_snake():
    assert drawn("round_robin", 11, groups=3).plan.groups == ((0, 5, 6), (1, 4, 7, 10), (2, 3, 8, 9))


def test_the_counts_offered_are_those_that_give_groups_of_3_to_32():
    for count in range(3, 129):
        sizes = {groups: set(map(len, dealt(range(count), groups))) for groups in range(1, count + 1)}
        assert list(group_counts(count)) == [each for each in sizes if sizes[each] <= set(range(3, 33))]


@pytest.mark.parametrize(
    ("count", "groups", "why"), [(129, 8, Why.TOO_MANY), (5, 2, Why.GROUP_SIZE), (65, 2, Why.GROUP_SIZE)]
)
def test_other_sizes_are_refused(count, groups, why):
    assert why_not(drawn, "round_robin", count, groups=groups) is why


@pytest.mark.parametrize(
    ("count", "groups", "cycles", "stages"), [(7, 2, 1, 3), (9, 2, 2, 10), (128, 4, 1, 31)]
)
def test_groups_share_their_stages(count, groups, cycles, stages):
    plan = drawn("round_robin", count, groups=groups, cycles=cycles).plan
    assert_each_meets_their_own_group(plan)
    assert len(plan.stages) == stages


def test_groups_share_their_tables():
    contest = drawn("round_robin", 8, groups=2, tables=3)
    assert [fixture.table for fixture in contest.plan.stages[0]] == [1, 2, 3, None]
    assert play(contest, (0, 0)).plan.stages[0][3].table == 1


def test_the_owner_moves_an_entrant_until_play_has_begun():
    contest = drawn("round_robin", 8, groups=2)
    moved = after(contest, move_to_group(contest, 7, 1))
    assert moved.plan.groups == ((0, 3, 4), (1, 2, 5, 6, 7))
    assert_each_meets_their_own_group(moved.plan)
    assert why_not(move_to_group, moved, 4, 1) is Why.GROUP_SIZE
    assert why_not(move_to_group, play(contest, (0, 0), None), 7, 1) is Why.HAS_BEGUN


def test_two_who_are_swapped_change_groups():
    plan = drawing.swap(drawn("round_robin", 6, groups=2), 0, 1)
    assert plan.groups == ((1, 3, 4), (0, 2, 5))
    assert_each_meets_their_own_group(plan)


def test_groups_with_no_stages_yet_stay_as_they_are_when_the_first_is_started():
    contest = drawn("round_robin", 12, groups=3, called=0)
    started = drawing.call_stage(contest.before(0), 0, Random(1))
    assert started.groups == contest.plan.groups
    assert_each_meets_their_own_group(started)


def test_each_group_is_placed_as_a_round_robin_of_its_own():
    """Entrants 0 and 3 win two each, and 4 and 7 one. Their own fixtures come before the difference."""
    contest = beat(play_by_seed(drawn("round_robin", 8, groups=2)), 7, 0, margin=100)
    assert list(map(ranked, group_tables(contest))) == [[0, 3, 4, 7], [1, 2, 5, 6]]


def test_the_order_goes_by_place_in_the_group_then_by_share_and_then_by_difference():
    contest = play_by_seed(drawn("round_robin", 8, groups=2))
    assert [row.place for row in order(contest)] == [1, 1, 3, 3, 5, 5, 7, 7]
    contest = beat(beat(beat(contest, 7, 0, margin=1), 0, 4, margin=101), 2, 6, margin=60)
    assert ranked(order(contest)) == [1, 0, 2, 3, 5, 4, 7, 6]


def test_one_who_has_not_played_has_a_share_and_a_difference_of_nothing():
    contest = beat(drawn("round_robin", 6, groups=2), 0, 3)
    assert [(row.entrant, row.place) for row in order(contest)] == [
        (0, 1),
        (1, 2),
        (2, 2),
        (5, 2),
        (4, 5),
        (3, 6),
    ]


def test_in_unequal_groups_the_fixtures_against_the_extra_entrant_are_left_out():
    """The groups are 0 3 4 and 1 2 5 6."""
    contest = beat(play_by_seed(drawn("round_robin", 7, groups=2)), 2, 6, margin=101)
    assert [row.place for row in order(contest)] == [1, 1, 3, 3, 5, 5, 7]
    assert ranked(order(beat(contest, 3, 4, margin=51)))[2:4] == [3, 2]
    assert [row.won for row in order(contest) if row.entrant == 2] == [2]


def test_those_placed_below_the_smallest_groups_size_count_all_their_fixtures():
    """The groups are 0 5 6, 1 4 7 10 and 2 3 8 9."""
    contest = play_by_seed(drawn("round_robin", 11, groups=3))
    assert ranked(order(beat(contest, 2, 9, margin=51)))[-2:] == [10, 9]


def test_one_who_is_struck_out_comes_after_the_last_of_a_larger_group():
    contest = play_by_seed(withdraw(drawn("round_robin", 7, groups=2), 0))
    assert ranked(order(contest))[-2:] == [6, 0]
    assert [(row.entrant, row.played) for row in group_tables(contest)[0]] == [(3, 1), (4, 1), (0, 0)]


def test_with_no_playoff_the_title_goes_by_the_order():
    contest = beat(play_by_seed(drawn("round_robin", 6, groups=2)), 1, 5, margin=51)
    assert progress.champions(contest) == [1]


@pytest.mark.parametrize(
    ("count", "settings", "size"),
    [
        (24, {"groups": ((),) * 4, "playoff": PlayOff(8)}, (8, 68, 68)),
        (24, {"groups": ((),) * 4, "playoff": PlayOff(8, best_of=3), "third_place": False}, (8, 74, 81)),
        (9, {"groups": ((),) * 2, "cycles": 2}, (10, 32, 32)),
        (3, {"playoff": PlayOff(4)}, (5, 5, 5)),
        (10, {"format": Format.SWISS, "stage_count": 4, "playoff": PlayOff(2)}, (5, 21, 21)),
    ],
)
def test_the_size_adds_up_both_parts(count, settings, size):
    assert size_of(replace(Plan(Format.ROUND_ROBIN, ()), **settings), count) == size
