"""The table "When plans change", row by row."""

from dataclasses import replace
from random import Random

import pytest

from scoring.tournament.engine import drawing, entrants, progress, rulings
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.plan import Spot
from scoring.tournament.engine.standings import standings
from tests.tournament.engine.played import (
    after,
    beat,
    correct,
    delete,
    drawn,
    meetings,
    next_stage,
    play,
    play_stage,
    why_not,
    withdraw,
)


def places(contest):
    return {row.entrant: row.place for row in standings(contest)}


def drawn_in(contest, stage):
    return {entrant for fixture in contest.plan.stages[stage] for entrant in fixture.entrants}


def test_a_knockout_fixture_appears_once_both_its_sides_are_known():
    contest = drawn("knockout", 6)
    assert meetings(contest, 0) == "0 3-4 1 2-5"
    assert meetings(contest, 1) == ""
    contest = play(contest, (0, 3), winner=1)
    assert meetings(contest, 1) == "1-5"
    assert meetings(play(contest, (0, 1)), 1) == "0-3 1-5"


def test_a_knockout_fixture_that_has_not_begun_follows_a_corrected_result():
    contest = play_stage(drawn("knockout", 4), 0)
    party = contest.plan.party_ids[0]
    assert meetings(contest, 1) == "0-1 3-2"
    assert meetings(correct(contest, party, 1), 1) == "3-1 0-2"
    assert meetings(delete(contest, party), 1) == ""


@pytest.fixture
def disputed():
    """Entrant 0 is playing the final, and then turns out to have lost the semi-final to 3."""
    contest = play(play_stage(drawn("knockout", 4), 0), (1, 0))
    return correct(contest, contest.plan.party_ids[0], 1)


def test_one_that_has_begun_waits_for_the_owner(disputed):
    assert meetings(disputed, 1) == "0-1 3-2"
    assert progress.disputes(disputed) == [Spot(0, 0)]
    assert not progress.is_over(play(disputed, (1, 1)))


def test_the_owner_may_keep_what_was_played(disputed):
    kept = play(after(disputed, rulings.rule_on_dispute(disputed, Spot(0, 0), keep_play=True)), (1, 1))
    assert progress.champions(kept) == [0]
    assert places(kept) == {0: 1, 1: 2, 3: 3, 2: 4}


def test_or_have_it_played_anew_and_take_that_back(disputed):
    replayed = after(disputed, rulings.rule_on_dispute(disputed, Spot(0, 0), keep_play=False))
    assert meetings(replayed, 1) == "3-1 0-2"
    assert not replayed.has_begun(*replayed.plan.stages[1])
    assert (
        after(replayed, rulings.go_back_to(replayed, disputed.plan)).plan.party_ids == disputed.plan.party_ids
    )


def test_a_dropped_knockout_fixture_gives_the_next_opponent_a_bye():
    contest = play(drawn("knockout", 4), (0, 0))
    contest = after(contest, rulings.rule(contest, Spot(0, 1), dropped=True))
    assert meetings(contest, 1) == "0"
    assert progress.champions(contest) == [0]


def test_the_owner_may_do_without_third_place():
    contest = play_stage(play_stage(drawn("knockout", 4, third_place=False), 0), 1)
    assert places(contest) == {0: 1, 1: 2, 2: 3, 3: 3}


def test_a_withdrawal_keeps_past_results_and_gives_the_rest_as_walkovers():
    played = play_stage(next_stage(play_stage(drawn("round_robin", 4), 0)), 1)
    before = standings(played)[0]
    winner, left = before.entrant, withdraw(played, before.entrant)
    row = next(row for row in standings(left) if row.entrant == winner)
    assert (row.won, row.played) == (before.won, 3)
    back = after(left, entrants.bring_back(left, winner, Random(1)))
    assert standings(back) == standings(played)


def test_a_swiss_draws_later_stages_without_one_who_withdrew():
    contest = next_stage(play_stage(withdraw(drawn("swiss", 8), 3), 0))
    assert drawn_in(contest, 1) == {0, 1, 2, 4, 5, 6, 7}


def test_a_swiss_stage_is_drawn_only_when_the_last_is_decided_and_only_once():
    contest = drawn("swiss", 8)
    assert why_not(next_stage, contest) is Why.STAGE_UNDECIDED
    second = next_stage(play_stage(contest, 0))
    assert drawing.call_stage(play_stage(second, 1), 1, Random(2)).stages[2:] == ()


def test_a_swiss_stage_that_has_not_begun_can_be_drawn_again_after_a_correction():
    second = next_stage(play_stage(drawn("swiss", 4), 0))
    assert not progress.is_draw_outdated(second)
    corrected = correct(second, second.plan.party_ids[0], 1)
    assert progress.is_draw_outdated(corrected)
    again = after(corrected, drawing.draw_again(corrected, Random(1)))
    assert again.plan.stages[1][0].entrants == {1, 2}
    assert why_not(drawing.draw_again, play(again, (1, 0), None), Random(1)) is Why.HAS_BEGUN


@pytest.mark.parametrize("format", ["swiss", "mixer"])
def test_a_latecomer_starts_in_the_first_stage_that_has_not_begun(format):
    second = next_stage(play_stage(drawn(format, 9, stage_count=3), 0))
    joined = after(second, entrants.add_latecomer(second, (9,), Random(1)))
    assert joined.plan.stages[0] == second.plan.stages[0]
    assert 9 in drawn_in(joined, 1)
    struck = after(joined, entrants.remove(joined, 9, Random(1)))
    assert struck.plan.entrants == second.plan.entrants
    assert why_not(entrants.remove, play(joined, (1, 0)), 9, Random(1)) is Why.HAS_PLAYED


def test_a_latecomer_needs_a_stage_that_is_left():
    contest = play(drawn("mixer", 8, stage_count=1), (0, 0))
    assert why_not(entrants.add_latecomer, contest, (8,), Random(1)) is Why.NO_STAGE_LEFT
    assert why_not(entrants.add_latecomer, drawn("knockout", 4), (8,), Random(1)) is Why.NO_LATECOMERS


def test_one_who_leaves_a_mixer_needs_a_substitute_now_and_is_in_no_later_stage():
    begun = play(drawn("mixer", 9, stage_count=3), (0, 0))
    leaver = begun.plan.stages[0][1].sides[0][0]
    left = withdraw(begun, leaver)
    assert leaver not in drawn_in(left, 1) | drawn_in(left, 2)
    assert why_not(rulings.check_manned, left, Spot(0, 1)) is Why.NEEDS_SUBSTITUTE
    busy, [resting] = min(begun.plan.stages[0][0].entrants), set(range(9)) - drawn_in(left, 0)
    assert why_not(rulings.substitute, left, Spot(0, 1), leaver, busy) is Why.PLAYS_IN_STAGE
    played = play(after(left, rulings.substitute(left, Spot(0, 1), leaver, resting)), (0, 1))
    wins = {row.entrant: row.won for row in standings(played)}
    assert wins[leaver] == 1
    assert wins[resting] == 0


def test_a_mixer_of_fewer_than_four_ends_and_goes_on_when_one_comes_back():
    left = withdraw(play_stage(drawn("mixer", 4), 0), 2)
    assert progress.is_over(left)
    assert len(after(left, entrants.bring_back(left, 2, Random(1))).plan.stages) == 3


def test_an_early_end_gives_no_win_for_a_bye_in_a_stage_that_nobody_played():
    first = play_stage(drawn("swiss", 5), 0)
    second = next_stage(first)
    ended = after(second, rulings.end_early(second))
    assert standings(ended) == standings(first)
    assert progress.champions(ended)
    assert not progress.is_over(after(ended, rulings.resume(ended)))


def test_a_knockout_that_is_ended_with_several_in_it_has_no_champion():
    contest = play_stage(drawn("knockout", 4), 0)
    assert progress.champions(after(contest, rulings.end_early(contest))) == []


def test_a_swap_changes_every_stage_until_a_fixture_has_begun():
    contest = drawn("round_robin", 4)
    swapped = after(contest, drawing.swap(contest, 0, 1))
    for stage in range(3):
        assert meetings(swapped, stage) == meetings(contest, stage).translate(str.maketrans("01", "10"))
    assert why_not(drawing.swap, play(contest, (0, 0), None), 0, 1) is Why.HAS_BEGUN


def test_the_next_fixture_waits_for_the_first_free_table():
    def tables(contest):
        return [fixture.table for fixture in contest.plan.stages[0] if contest.is_open(fixture)]

    contest = drawn("swiss", 8, tables=2)
    assert tables(contest) == [1, 2, None, None]
    freed = play(contest, (0, 1))
    assert tables(freed) == [1, 2, None]
    assert tables(correct(freed, freed.plan.party_ids[0], None)) == [1, 2, None, None]
    assert tables(after(freed, replace(freed.plan, tables=None))) == [1, 2, 3]


def test_a_change_is_not_taken_back_over_a_party_that_it_led_to():
    first = play_stage(drawn("mixer", 8), 0)
    assert why_not(rulings.go_back_to, play(next_stage(first), (1, 0), None), first.plan) is Why.PLAYED_ON


def test_a_draw_taken_back_has_its_own_tables_again_but_nobody_is_moved_from_a_party():
    first = drawn("mixer", 8)
    one, other = first.plan.stages[0]
    swapped = (replace(other, table=one.table), replace(one, table=other.table))
    second = after(first, replace(first.plan, stages=(swapped, *first.plan.stages[1:])))
    assert after(second, rulings.go_back_to(second, first.plan)).plan == first.plan

    begun = play(second, (0, 0), None)
    back = after(begun, rulings.go_back_to(begun, first.plan))
    assert [(each.sides, each.table) for each in back.plan.stages[0]] == [(one.sides, 2), (other.sides, 1)]


def test_parties_after_the_deciding_one_and_those_with_no_winner_count_for_nobody():
    contest = drawn("knockout", 2, best_of=3)
    for winner, margin in [(0, 10), (None, 0), (1, 20), (0, 40), (1, 80)]:
        contest = play(contest, (0, 0), winner, margin)
    assert [(row.entrant, row.won, row.difference) for row in standings(contest)] == [(0, 1, 30), (1, 0, -30)]


def test_in_a_mixer_those_who_played_under_half_as_much_come_after_the_rest():
    contest = drawn("mixer", 4)
    for stage in range(3):
        contest = play_stage(contest, stage)
    contest = after(contest, replace(contest.plan, stage_count=4))
    for person in (4, 5):
        contest = after(contest, entrants.add_latecomer(contest, (person,), Random(1)))
    contest = after(contest, entrants.withdraw(contest, 5, Random(1)))
    side = next(index for index, side in enumerate(contest.plan.stages[3][0].sides) if 4 in side)
    assert [row.entrant for row in standings(play(contest, (3, 0), side))][-2:] == [4, 5]


def test_an_early_end_names_no_winner_until_the_parties_in_play_are_over():
    playing = play(play(drawn("mixer", 12), (0, 0)), (0, 1), None)
    ended = after(playing, rulings.end_early(playing))
    assert progress.champions(ended) == []
    assert progress.open_spots(ended) == [Spot(0, 1)]
    finished = correct(ended, ended.plan.party_ids[1], 0, margin=90)
    assert progress.champions(finished) == sorted(finished.plan.stages[0][1].sides[0])


def test_a_stage_that_play_has_gone_past_is_not_drawn_again():
    contest = drawn("mixer", 6, stage_count=4)
    second = play(next_stage(after(contest, rulings.rule(contest, Spot(0, 0), dropped=True))), (1, 0))
    assert withdraw(second, 0).plan.stages[:2] == second.plan.stages[:2]


@pytest.mark.parametrize(("count", "sound"), [(5, 3), (9, 7)])
def test_the_repeats_that_a_leaver_forces_on_a_fresh_mixer_come_last(count, sound):
    stages = withdraw(drawn("mixer", count), 0).plan.stages
    partners = [frozenset(side) for stage in stages[:sound] for fixture in stage for side in fixture.sides]
    assert len(stages) == count
    assert len(set(partners)) == len(partners)


def test_one_whom_a_file_strikes_out_does_not_take_an_earlier_leaver_with_them():
    contest = beat(beat(drawn("round_robin", 5), 0, 1), 0, 2)
    contest = withdraw(withdraw(contest, 0), 1)
    assert struck_out(contest) == (1,)
    assert struck_out(after(contest, replace(contest.plan, struck_out=(1,)))) == (1,)
