"""Withdrawals, byes and corrected seats give nobody a title that they did not play for."""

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
    come_late,
    correct,
    delete,
    drawn,
    meetings,
    next_stage,
    play,
    play_stage,
    playing_in,
    reseat,
    why_not,
    withdraw,
)


def figures(contest):
    return {row.entrant: (row.won, row.played) for row in standings(contest)}


def end(contest):
    return after(contest, rulings.end_early(contest))


def beat(contest, winner, loser):
    for spot, fixture in contest.plan.fixtures():
        if fixture.entrants == {winner, loser}:
            return play(contest, spot, fixture.sides.index((winner,)))
    raise LookupError


def test_a_withdrawal_leaves_a_swiss_stage_with_no_party_free_to_change():
    left = withdraw(next_stage(play_stage(drawn("swiss", 7), 0)), 0)
    assert playing_in(left, 1) == {1, 2, 3, 4, 5, 6}
    assert 7 in playing_in(come_late(left), 1)
    corrected = correct(left, left.plan.party_ids[1], 1)
    assert progress.is_draw_outdated(corrected)
    assert drawing.can_draw_again(corrected)


def test_a_walkover_begins_a_stage_only_if_the_owner_gave_it():
    begun = withdraw(play(drawn("swiss", 7), (0, 0)), 1)
    assert begun.plan.at(Spot(0, 1)).forfeited
    emptied = delete(begun, begun.plan.party_ids[0])
    assert drawing.can_draw_again(emptied)
    assert progress.is_draw_outdated(emptied)
    assert not drawing.can_draw_again(after(emptied, rulings.rule(emptied, Spot(0, 1), walkover=1)))


def test_the_first_stage_keeps_its_seeding_when_entrants_change():
    assert meetings(withdraw(drawn("swiss", 8), 0), 0) == "1-4 2-5 3-6 7"
    assert meetings(come_late(drawn("swiss", 5)), 0) == "0-3 1-4 2-5"


def test_a_bye_and_a_walkover_do_not_take_the_title():
    second = next_stage(play_stage(drawn("swiss", 7), 0))
    own, other = sorted(range(2), key=lambda position: 6 not in second.plan.stages[1][position].entrants)
    [opponent] = second.plan.stages[1][own].entrants - {6}
    ended = end(withdraw(play(second, (1, other), None), opponent))
    ended = after(ended, rulings.rule(ended, Spot(1, other), dropped=True))
    first, *others = standings(ended)
    assert (first.entrant, first.won) == (6, 2)
    assert progress.champions(ended) == [row.entrant for row in others if row.place == others[0].place]


def test_with_no_party_played_there_is_no_champion():
    for format, count in [("knockout", 2), ("swiss", 5), ("round_robin", 3)]:
        contest = drawn(format, count)
        ended = end(after(contest, rulings.rule(contest, Spot(0, 0), walkover=0)))
        assert progress.is_over(ended)
        assert progress.champions(ended) == []


@pytest.mark.parametrize("format", ["swiss", "mixer"])
@pytest.mark.parametrize("stages_played", [0, 1, 2])
def test_a_latecomer_who_makes_the_count_odd_plays(format, stages_played):
    for seed in range(10):
        contest = drawn(format, 8, stage_count=4, seed=seed)
        for stage in range(stages_played):
            contest = next_stage(play_stage(contest, stage))
        joined = come_late(contest, seed)
        assert 8 in playing_in(joined, stages_played)
        assert 8 in playing_in(after(joined, drawing.draw_again(joined, Random(seed))), stages_played)


def test_a_bye_counts_once_its_stage_is_played_or_passed_or_ended():
    contest = drawn("swiss", 5)
    half = play(contest, (0, 0))
    assert figures(contest)[4] == figures(half)[4] == figures(end(contest))[4] == (0, 0)
    whole = after(half, rulings.rule(half, Spot(0, 1), dropped=True))
    passed = delete(next_stage(whole), half.plan.party_ids[0])
    assert figures(whole)[4] == figures(passed)[4] == figures(end(half))[4] == (1, 1)


def test_ending_and_resuming_a_swiss_keeps_its_draw():
    second = next_stage(play_stage(drawn("swiss", 5), 0))
    assert after(end(second), rulings.resume(end(second))) == second


@pytest.fixture
def upset():
    """Of six, 5 has beaten the leader, 0, and nobody else. The leader has beaten all the others."""
    contest = beat(drawn("round_robin", 6, called=5), 5, 0)
    for winner in range(5):
        for loser in range(winner + 1, 5):
            contest = beat(contest, winner, loser)
    return contest


def test_one_who_beats_the_leader_and_leaves_early_is_struck_out(upset):
    left = withdraw(upset, 5)
    assert figures(left) == {0: (4, 4), 1: (3, 4), 2: (2, 4), 3: (1, 4), 4: (0, 4), 5: (0, 0)}
    assert [(row.entrant, row.place) for row in standings(left)][-2:] == [(4, 5), (5, 6)]
    assert progress.champions(left) == [0]
    assert figures(after(left, entrants.bring_back(left, 5, Random(1)))) == figures(upset)


def test_a_result_that_arrives_after_the_withdrawal_can_make_it_half(upset):
    two = beat(upset, 4, 5)
    spot = next(spot for spot, each in two.plan.fixtures() if each.entrants == {3, 5})
    left = withdraw(play(two, spot, None), 5)
    assert struck_out(left) == (5,)
    arrived = correct(left, left.plan.at(spot).parties[0], 0)
    assert struck_out(arrived) == ()
    assert figures(arrived)[5][1] == 5


def test_exactly_half_is_enough_and_a_struck_out_opponent_is_not_among_them():
    contest = beat(beat(drawn("round_robin", 5, called=5), 1, 0), 1, 2)
    assert struck_out(withdraw(contest, 1)) == ()
    assert struck_out(withdraw(withdraw(contest, 0), 1)) == (0, 1)


def test_an_early_end_takes_away_the_walkovers_of_stages_that_had_not_begun():
    played = play_stage(next_stage(play_stage(drawn("round_robin", 4), 0)), 1)
    left = withdraw(played, 0)
    assert figures(left) != figures(played)
    assert figures(end(left)) == figures(played)
    assert figures(end(left).under(replace(end(left).plan, walkovers_stand=True))) == figures(left)
    assert why_not(withdraw, end(left), 1) is Why.IS_OVER


def test_a_knockout_has_its_winner_once_the_final_is_decided():
    won = play(play_stage(drawn("knockout", 4), 0), (1, 0))
    assert not progress.is_over(won)
    assert progress.champions(won) == [0]
    assert progress.champions(correct(won, won.plan.party_ids[0], 1)) == []


def winners(contest):
    return {row.entrant for row in standings(contest) if row.won}


def test_in_a_mixer_the_result_goes_to_whoever_really_won():
    played = play(drawn("mixer", 5), (0, 0))
    [party], ((a, b), (c, d)) = played.plan.party_ids, played.plan.at(Spot(0, 0)).sides
    [resting] = set(range(5)) - {a, b, c, d}
    assert winners(reseat(played, party, ((a, c), (b, d)))) == {a, c}
    assert winners(reseat(played, party, ((resting, b), (c, d)))) == {resting, b}
    assert winners(reseat(played, party, ((99, b), (98, d)))) == {a, b}
    assert winners(reseat(played, party, ((99, c), (a, d)))) == {b, c}


def test_a_mixers_best_of_3_goes_on_with_the_partners_who_really_sat():
    one = play(drawn("mixer", 4, best_of=3), (0, 0))
    fixture = one.plan.at(Spot(0, 0))
    (a, b), (c, d) = fixture.sides
    seated = (tuple(sorted((a, c))), tuple(sorted((b, d))))
    corrected = reseat(one, fixture.parties[0], seated)
    assert corrected.line_up(fixture) == seated
    assert winners(play(corrected, (0, 0))) == {a, c}
    # Two parties with different partners are not two wins of one side.
    differing = reseat(play(one, (0, 0)), fixture.parties[0], seated)
    assert winners(differing) == set()
    assert winners(play(differing, (0, 0))) == {a, b}
