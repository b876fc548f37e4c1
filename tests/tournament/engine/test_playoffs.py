"""Who gets into a play-off, how it is drawn, and the table that it leaves."""

from itertools import permutations, product

import pytest

from scoring.tournament.engine import progress, rulings
from scoring.tournament.engine.draws.knockout import first_knockout_stage, with_groups_apart
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.engine.qualifying import open_cut, send_on
from scoring.tournament.engine.standings import order, standings
from tests.tournament.engine.played import (
    after,
    beat,
    drawn,
    meetings,
    next_stage,
    play,
    play_by_seed,
    play_stage,
    spot_of,
    why_not,
    withdraw,
)


def chosen(contest, *entrants):
    for entrant in entrants:
        contest = after(contest, send_on(contest, entrant))
    return contest


@pytest.mark.parametrize("ruling", [{"walkover": 0}, {"dropped": True}])
def test_it_is_drawn_once_every_earlier_fixture_is_decided_or_dropped(ruling):
    contest = drawn("round_robin", 6, playoff=PlayOff(4))
    last = spot_of(contest, 0, 5)
    contest = play_by_seed(after(contest, rulings.rule(contest, last, **ruling)))
    assert meetings(contest, 5) == "0-3 1-2"
    assert [spot.stage for spot in progress.open_spots(contest)] == [5, 5]
    assert not after(contest, rulings.rule(contest, last)).plan.is_playoff_drawn


def test_a_swiss_plays_all_its_stages_first():
    contest = play_by_seed(drawn("swiss", 4, playoff=PlayOff(4)))
    assert not contest.plan.is_playoff_drawn
    assert progress.stages_planned(contest.plan) == 4
    contest = play_by_seed(next_stage(contest))
    assert contest.plan.knockout_from == 2
    assert meetings(contest, 2) == "0-3 1-2"
    assert why_not(next_stage, contest) is Why.NO_STAGE_LEFT


def test_a_bye_in_a_swiss_playoff_is_no_win():
    contest = drawn("swiss", 5, stage_count=1, playoff=PlayOff(8))
    contest = play_by_seed(contest)
    assert sum(fixture.is_bye for fixture in contest.plan.stages[1]) == 3
    assert sum(row.won for row in standings(contest)) == 3


def test_two_of_one_group_do_not_meet_in_its_first_stage():
    """The order is 0 1 2 3, and the groups are 0 3 4 and 1 2 5."""
    assert meetings(play_by_seed(drawn("round_robin", 6, groups=2, playoff=PlayOff(4))), 3) == "0-2 1-3"


@pytest.mark.parametrize("count", [2, 3, 4, 6, 7, 8])
def test_as_few_of_one_group_meet_as_in_any_draw_with_the_same_byes(count):
    seeds = range(count)
    usual = first_knockout_stage(seeds)
    playing = [entrant for meeting in usual if len(meeting) == 2 for (entrant,) in meeting]
    every_draw = {
        frozenset(map(frozenset, zip(each[::2], each[1::2], strict=True))) for each in permutations(playing)
    }
    for others in product(range(3), repeat=count - 1):
        group_of = (0, *others)

        def clashes(pairs, group_of=group_of):
            return sum(group_of[one] == group_of[other] for one, other in pairs)

        groups = [[each for each in seeds if group_of[each] == group] for group in range(3)]
        draw = with_groups_apart(usual, seeds, groups)
        found = clashes(sum(meeting, ()) for meeting in draw if len(meeting) == 2)
        assert found == min(map(clashes, every_draw))
        assert sorted(side for meeting in draw for side in meeting) == [(each,) for each in seeds]
        assert [(meeting[0], len(meeting)) for meeting in draw] == [(each[0], len(each)) for each in usual]
        assert draw == usual or clashes(sum(meeting, ()) for meeting in usual if len(meeting) == 2)


def test_if_too_few_remain_the_best_seeds_get_byes():
    assert meetings(play_by_seed(drawn("round_robin", 6, playoff=PlayOff(8))), 5) == "0 3-4 1 2-5"


def test_with_fewer_than_two_there_is_none():
    contest = withdraw(play_by_seed(drawn("round_robin", 3, playoff=PlayOff(2))), 1)
    assert meetings(contest, 3) == "0-2"
    contest = withdraw(contest, 2)
    assert not contest.plan.is_playoff_drawn
    assert progress.champions(contest) == [0]


@pytest.fixture
def level():
    """Entrants 1, 2 and 3 have beaten each other in a ring, behind 0."""
    return beat(play_by_seed(drawn("round_robin", 4, playoff=PlayOff(2))), 3, 1)


def test_the_owner_chooses_between_those_who_are_level_at_the_cut(level):
    assert open_cut(level).level == (1, 2, 3)
    assert not level.plan.is_playoff_drawn
    assert (progress.is_over(level), progress.champions(level)) == (False, [])
    assert why_not(send_on, level, 0) is Why.NOT_AT_CUT
    settled = chosen(level, 3)
    assert meetings(settled, 3) == "0-3"
    assert chosen(settled, 3) == settled
    assert why_not(send_on, settled, 2) is Why.NOT_AT_CUT


def test_a_choice_gives_way_to_a_result_that_parts_them(level):
    assert meetings(beat(chosen(level, 3), 2, 3, margin=60), 3) == "0-2"


def test_the_owner_is_asked_again_if_the_chosen_one_withdraws(level):
    assert open_cut(withdraw(chosen(level, 3), 3)).level == (1, 2)


def test_a_choice_does_not_hold_against_one_whom_the_owner_was_not_asked_about(level):
    contest = chosen(beat(level, 0, 1, margin=60), 3)
    assert meetings(contest, 3) == "0-3"
    assert open_cut(beat(contest, 0, 1)).level == (1, 2, 3)


def test_one_who_was_passed_over_changes_nothing_by_withdrawing():
    """Entrants 2, 3 and 4 are level for the last two places."""
    contest = beat(play_by_seed(drawn("round_robin", 5, playoff=PlayOff(4))), 4, 2)
    assert open_cut(chosen(contest, 4)).places_left == 1
    begun = play(chosen(contest, 4, 2), (5, 0))
    left = withdraw(begun, 3)
    assert meetings(left, 5) == meetings(begun, 5)
    assert not progress.is_disputed(left)


@pytest.mark.parametrize(("before", "within"), [(1, 3), (3, 1)])
def test_it_has_its_own_best_of(before, within):
    contest = drawn("round_robin", 3, called=3, best_of=before, playoff=PlayOff(2, best_of=within))
    while spots := progress.open_spots(contest):
        sides = contest.plan.at(spots[0]).sides
        contest = play(contest, spots[0], sides.index(min(sides)))
    played = [len(fixture.parties) for _spot, fixture in contest.plan.fixtures()]
    assert played == [before // 2 + 1] * 3 + [within // 2 + 1]


def test_the_final_table_has_its_entrants_first_and_adds_up_both_parts():
    contest = play_by_seed(drawn("round_robin", 6, playoff=PlayOff(4)))
    before = order(contest)
    contest = play(play(contest, (5, 0), winner=1), (5, 1), winner=1)
    assert meetings(contest, 6) == "3-2 0-1"
    contest = play(contest, (6, 0))
    assert [row.place for row in standings(contest)] == [1, 2, 3, 3, 5, 6]
    assert progress.champions(contest) == [3]
    assert not progress.is_over(contest)
    contest = play(contest, (6, 1), winner=1)
    assert [(row.entrant, row.played, row.won, row.difference) for row in standings(contest)] == [
        (3, 7, 4, 50),
        (2, 7, 4, 50),
        (1, 7, 5, 150),
        (0, 7, 5, 150),
        (4, 5, 1, -150),
        (5, 5, 0, -250),
    ]
    assert order(contest) == before
    assert progress.is_over(contest)


def test_the_owner_may_drop_third_place():
    contest = play_stage(play_by_seed(drawn("round_robin", 4, playoff=PlayOff(4))), 3)
    assert meetings(after(contest, rulings.with_third_place(contest, is_played=False)), 4) == "0-1"
