"""Stages that have days, and fixtures that are put off, owed or played early."""

from datetime import date
from itertools import islice

import pytest

from scoring.tournament.engine import progress, rulings
from scoring.tournament.engine.calendar import move_fixture, next_evening, stage_days, with_days
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.plan import PlayOff, Spot
from scoring.tournament.engine.table_numbers import tables_by_person
from tests.tournament.engine.played import (
    after,
    assert_nobody_is_at_two_tables,
    correct,
    drawn,
    next_stage,
    on,
    play,
    play_by_seed,
    play_stage,
    why_not,
)

FIRST = Spot(0, 0)


def may(day):
    """The 4th is a Monday."""
    return day and date(2026, 5, day)


def dated(*days, today=4, format="round_robin", **settings):
    return on(drawn(format, 4, days=tuple(map(may, days)), **settings), may(today))


def moved(contest, spot, day):
    return after(contest, move_fixture(contest, spot, may(day)))


def open_stages(contest):
    return sorted({spot.stage for spot in progress.open_spots(contest)})


def tables(contest, stage):
    assert_nobody_is_at_two_tables(contest)
    return [fixture.table for fixture in contest.plan.stages[stage] if contest.is_open(fixture)]


@pytest.mark.parametrize(
    ("weekdays", "stages_an_evening", "days"),
    [((), 1, [5, 12, 19, 26]), ((0, 3), 1, [7, 11, 14, 18]), ((1, 5), 3, [5, 5, 5, 9])],
)
def test_stages_fall_on_the_chosen_weekdays_from_the_first_day(weekdays, stages_an_evening, days):
    assert list(islice(stage_days(may(5), weekdays, stages_an_evening), 4)) == list(map(may, days))


def test_a_stage_starts_by_itself_on_its_day():
    contest = play_stage(dated(4, 11, 18), 0)
    assert open_stages(on(contest, may(10))) == []
    assert open_stages(on(contest, may(11))) == [1]


def test_but_not_before_the_owner_has_started_the_tournament():
    contest = dated(4, 11, 18, called=0)
    assert open_stages(contest) == []
    assert why_not(rulings.check_playable, contest, FIRST, from_paper=True) is Why.NOT_CALLED
    assert open_stages(next_stage(contest)) == [0]


def test_a_stage_with_no_day_waits_for_the_owner():
    contest = dated(4, 11, today=18)
    assert open_stages(contest) == [0, 1]
    assert open_stages(next_stage(contest)) == [0, 1, 2]


def test_or_for_the_day_of_a_later_stage():
    assert open_stages(dated(4, None, 18, today=17)) == [0]
    assert open_stages(dated(4, None, 18, today=18)) == [0, 1, 2]


def test_a_stage_stays_started_when_its_day_is_taken_away():
    contest = dated(4, 11, 18, today=11)
    assert open_stages(after(contest, with_days(contest, dict.fromkeys(range(3))))) == [0, 1]


def test_a_playoff_waits_for_its_own_day():
    contest = play_by_seed(dated(4, 4, 4, 11, playoff=PlayOff(2)))
    assert contest.plan.is_playoff_drawn
    assert open_stages(contest) == []
    assert open_stages(on(contest, may(11))) == [3]


def test_a_later_days_fixture_takes_a_result_from_paper_but_is_not_started():
    contest = dated(4, 11, 18)
    rulings.check_playable(contest, Spot(1, 0), from_paper=True)
    assert why_not(rulings.check_playable, contest, Spot(1, 0)) is Why.NOT_ITS_DAY


def test_a_fixture_that_is_put_off_holds_no_table_and_keeps_nobody_waiting():
    contest = moved(dated(4, 4, 18, tables=1), FIRST, 9)
    assert tables(contest, 0) == [None, 1]
    assert tables(play(contest, (0, 1)), 1) == [1, None]
    assert tables(on(contest, may(9)), 0) == [1, None]


def test_it_is_back_with_its_stage_on_that_day_or_with_none():
    contest = dated(4, 11, 18)
    assert moved(moved(contest, FIRST, 9), FIRST, 4) == contest
    assert moved(moved(contest, FIRST, 9), FIRST, None) == contest


def test_only_an_open_fixture_is_moved():
    contest = dated(4, 11, 18)
    assert why_not(moved, play(contest, FIRST), FIRST, 9) is Why.FIXTURE_CLOSED
    assert why_not(moved, after(contest, rulings.end_early(contest)), FIRST, 9) is Why.IS_OVER


def test_one_that_is_played_early_takes_nobodys_table_away():
    contest = moved(dated(4, 11, 18), Spot(2, 0), 4)
    assert tables(contest, 0) == [1, 2]
    assert contest.plan.at(Spot(2, 0)).table is None
    assert set(tables_by_person(play_stage(contest, 0))) == contest.plan.at(Spot(2, 0)).entrants
    assert tables(play(dated(4, 11, 18), (2, 0)), 0) == [1, 2]


@pytest.fixture
def owing():
    """It is the second stage's evening, and the first fixture was never played."""
    return on(play(dated(4, 11, 11), (0, 1)), may(11))


def test_an_owed_fixture_holds_no_table_and_keeps_nobody_waiting(owing):
    assert owing.is_owed(FIRST)
    assert FIRST in progress.open_spots(owing)
    assert tables(owing, 0) == [None]
    assert tables(owing, 1) == [1, 2]


def test_so_does_one_whose_party_was_left_unfinished():
    contest = on(play(dated(4, 11, 18), FIRST, None), may(11))
    assert tables(contest, 0) == [None, None]
    assert tables(contest, 1) == [1, 2]


@pytest.mark.parametrize("stages_played", [0, 1])
def test_those_who_sit_down_to_an_owed_fixture_get_a_table_and_are_sent_to_no_other(owing, stages_played):
    contest = play(play_stage(owing, 1) if stages_played else owing, FIRST, None)
    assert tables(contest, 0) == [1]
    assert tables_by_person(contest) == dict.fromkeys(contest.plan.at(FIRST).entrants, 1)


def test_after_a_fixture_that_was_brought_forward_its_sides_go_back_to_their_own_stage():
    contest = play(play(moved(dated(4, 4, 18), Spot(2, 0), 4), (2, 0), None), (0, 1))
    assert tables(contest, 0) == [None]
    contest = correct(contest, contest.plan.at(Spot(2, 0)).parties[0], 0)
    assert tables(contest, 0) == [1]


def test_of_two_stages_on_one_evening_the_second_waits_for_its_players():
    contest = dated(4, 4, 11)
    assert open_stages(contest) == [0, 1]
    assert (tables(contest, 0), tables(contest, 1)) == ([1, 2], [None, None])
    assert progress.present_stage(play(contest, FIRST)) == 0
    contest = play_stage(contest, 0)
    assert tables(contest, 1) == [1, 2]
    assert progress.present_stage(contest) == 1
    assert progress.present_stage(play_stage(contest, 1)) == 1


@pytest.mark.parametrize(("today", "stage"), [(1, 0), (4, 0), (5, 1), (11, 1), (18, 2), (25, 2)])
def test_the_present_stage_is_tonights_or_the_next_evenings(today, stage):
    assert progress.present_stage(dated(4, 11, 18, today=today)) == stage


def test_a_fixture_that_is_put_off_does_not_hold_the_present_stage_back():
    assert progress.present_stage(play(moved(dated(4, 4, 11), FIRST, 9), (0, 1))) == 1


def test_in_a_playoff_the_present_stage_is_the_earliest_that_is_being_played():
    contest = play_by_seed(dated(4, 4, 4, playoff=PlayOff(4)))
    assert progress.present_stage(contest) == 3
    assert progress.present_stage(play_stage(contest, 3)) == 4


def test_the_next_evening_is_the_first_with_something_left_to_play():
    contest = dated(4, 11, format="swiss")
    assert next_evening(contest) == may(4)
    assert next_evening(play_stage(contest, 0)) == may(11)
    assert next_evening(on(contest, may(12))) is None


def test_a_day_whose_stage_will_not_be_played_is_no_evening():
    contest = dated(4, 4, 4, 11, today=5, playoff=PlayOff(2))
    assert next_evening(contest) == may(11)
    assert next_evening(after(contest, rulings.with_playoff(contest, None, 1))) is None
    assert next_evening(after(contest, rulings.end_early(contest))) is None
