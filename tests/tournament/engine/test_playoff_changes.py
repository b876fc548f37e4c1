"""The table "When plans change", for a tournament that ends in a play-off."""

from random import Random

import pytest

from scoring.tournament.engine import drawing, progress, rulings
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.errors import Why
from scoring.tournament.engine.plan import PlayOff, Spot
from scoring.tournament.engine.playoff import is_playoff_disputed, rule_on_playoff
from scoring.tournament.engine.standings import standings
from tests.tournament.engine.played import (
    after,
    beat,
    bring_back,
    come_late,
    correct,
    delete,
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

SEMIS, FINAL = 5, 6


@pytest.fixture
def ready():
    """Six have finished in the order of their seeds, and the semi-finals are 0-3 and 1-2."""
    return play_by_seed(drawn("round_robin", 6, playoff=PlayOff(4)))


@pytest.fixture
def begun(ready):
    return play(ready, (SEMIS, 0))


@pytest.fixture
def disputed(begun):
    """Entrant 3 has lost a semi-final, and then turns out to have finished behind 4."""
    return beat(begun, 4, 3)


def with_playoff(contest, size, best_of=1):
    return after(contest, rulings.with_playoff(contest, size, best_of))


def ended(contest):
    return after(contest, rulings.end_early(contest))


def test_a_withdrawal_before_it_begins_draws_it_again(ready):
    left = withdraw(ready, 1)
    assert meetings(left, SEMIS) == "0-4 2-3"
    assert [row.entrant for row in standings(left)][4:] == [1, 5]
    assert bring_back(left, 1) == ready


def test_a_withdrawal_after_it_has_begun_is_a_walkover(begun):
    left = withdraw(begun, 1)
    assert meetings(left, SEMIS) == "0-3 1-2"
    assert meetings(left, FINAL) == "0-2 3-1"
    assert [fixture.walkover for fixture in left.plan.stages[FINAL]] == [None, 0]
    assert not progress.is_disputed(left)


def test_such_a_walkover_does_not_keep_it_begun(begun):
    assert meetings(delete(withdraw(begun, 1), begun.plan.party_ids[-1]), SEMIS) == "0-4 2-3"


@pytest.mark.parametrize(("size", "struck"), [(None, (3,)), (2, ())])
def test_nobody_is_struck_out_once_it_is_drawn(size, struck):
    contest = drawn("round_robin", 4, playoff=size and PlayOff(size))
    for other in (1, 2):
        contest = after(contest, rulings.rule(contest, spot_of(contest, other, 3), dropped=True))
    assert struck_out(withdraw(play_by_seed(contest), 3)) == struck


def test_it_follows_a_corrected_result_until_it_has_begun(ready):
    assert meetings(beat(ready, 4, 3), SEMIS) == "0-4 1-2"
    assert not delete(ready, ready.plan.party_ids[0]).plan.is_playoff_drawn


def test_a_fixture_that_has_not_begun_follows_though_another_has(ready):
    corrected = beat(play(ready, (SEMIS, 1)), 4, 3)
    assert meetings(corrected, SEMIS) == "0-4 1-2"
    assert corrected.plan.at(Spot(SEMIS, 1)).parties
    assert not progress.is_disputed(corrected)


def test_a_correction_that_leaves_its_seeds_alone_asks_nothing(begun):
    assert not progress.is_disputed(beat(begun, 5, 4))


def test_one_that_has_begun_waits_for_the_owner(disputed):
    assert meetings(disputed, SEMIS) == "0-3 1-2"
    played_out = play_stage(play_stage(disputed, SEMIS), FINAL)
    assert is_playoff_disputed(played_out)
    assert (progress.is_over(played_out), progress.champions(played_out)) == (False, [])
    assert progress.champions(beat(played_out, 3, 4)) == [0]


def test_the_owner_may_keep_it_until_the_order_changes_again(disputed):
    kept = after(disputed, rule_on_playoff(disputed, keep_play=True))
    played_out = play_stage(play_stage(kept, SEMIS), FINAL)
    assert [row.entrant for row in standings(played_out)] == [0, 1, 3, 2, 4, 5]
    assert progress.is_over(played_out)
    assert is_playoff_disputed(beat(played_out, 2, 1))


def test_the_one_whom_it_was_kept_against_changes_nothing_by_withdrawing(begun):
    disputed = beat(beat(begun, 4, 3), 5, 3)
    kept = after(disputed, rule_on_playoff(disputed, keep_play=True))
    assert not progress.is_disputed(withdraw(kept, 4))


def test_or_have_it_played_anew_where_it_differs(disputed):
    contest = play(play(disputed, (SEMIS, 1)), (FINAL, 0))
    anew = after(contest, rule_on_playoff(contest, keep_play=False))
    assert meetings(anew, SEMIS) == "0-4 1-2"
    assert [len(fixture.parties) for fixture in anew.plan.stages[SEMIS]] == [0, 1]
    assert meetings(anew, FINAL) == ""
    assert not progress.is_disputed(anew)


def test_a_corrected_semi_final_is_handled_as_in_a_knockout(ready):
    contest = play_stage(ready, SEMIS)
    [party] = contest.plan.at(Spot(SEMIS, 0)).parties
    assert meetings(correct(contest, party, 1), FINAL) == "3-1 0-2"
    disputed = correct(play(contest, (FINAL, 0)), party, 1)
    assert progress.disputes(disputed) == [Spot(SEMIS, 0)]
    kept, anew = (rulings.rule_on_dispute(disputed, Spot(SEMIS, 0), keep_play=each) for each in (True, False))
    assert progress.champions(after(disputed, kept)) == [0]
    assert meetings(after(disputed, anew), FINAL) == "3-1 0-2"


def test_a_dropped_semi_final_gives_the_next_opponent_a_bye(begun):
    contest = after(begun, rulings.rule(begun, Spot(SEMIS, 1), dropped=True))
    assert meetings(contest, FINAL) == "0"
    assert progress.champions(contest) == [0]


def test_it_can_be_added_while_the_tournament_is_under_way():
    contest = beat(drawn("round_robin", 4), 0, 1)
    assert meetings(play_by_seed(with_playoff(contest, 2)), 3) == "0-1"
    assert why_not(with_playoff, play_by_seed(contest), 2) is Why.IS_OVER


@pytest.mark.parametrize("format", ["knockout", "mixer"])
def test_other_formats_have_none(format):
    assert why_not(with_playoff, drawn(format, 8), 2) is Why.NO_PLAYOFF


def test_it_can_be_changed_or_taken_away_until_it_has_begun(ready, begun):
    assert meetings(with_playoff(ready, 2), SEMIS) == "0-1"
    assert progress.champions(with_playoff(ready, None)) == [0]
    assert with_playoff(begun, 4) == begun
    for size, best_of in [(2, 1), (4, 3), (None, 1)]:
        assert why_not(with_playoff, begun, size, best_of) is Why.PLAYOFF_BEGUN


@pytest.fixture
def swiss():
    """Its final is 0-1, and those two would meet in a second stage too."""
    return play_by_seed(drawn("swiss", 4, stage_count=1, playoff=PlayOff(2)))


def test_a_swiss_can_be_made_longer_until_its_playoff_has_begun(swiss):
    assert not after(swiss, drawing.with_stage_count(swiss, 2, Random(1))).plan.is_playoff_drawn
    assert why_not(drawing.with_stage_count, play(swiss, (1, 0), None), 2, Random(1)) is Why.PLAYOFF_BEGUN
    assert why_not(come_late, swiss) is Why.NO_STAGE_LEFT


def test_taking_that_back_does_not_turn_a_swiss_party_into_the_final(swiss):
    longer = next_stage(after(swiss, drawing.with_stage_count(swiss, 2, Random(1))))
    assert longer.plan.at(Spot(1, 0)).sides == swiss.plan.at(Spot(1, 0)).sides
    assert why_not(rulings.go_back_to, play(longer, (1, 0)), swiss.plan) is Why.PLAYED_ON


def test_an_early_end_before_it_begins_leaves_the_title_to_the_order(ready):
    contest = ended(ready)
    assert not contest.plan.is_playoff_drawn
    assert progress.champions(contest) == [0]
    assert after(contest, rulings.resume(contest)) == ready


def test_an_early_end_before_its_final_leaves_no_title(begun):
    contest = ended(begun)
    assert progress.is_over(contest)
    assert progress.champions(contest) == []
    assert [(row.entrant, row.place) for row in standings(contest)][2:] == [(2, 1), (3, 4), (4, 5), (5, 6)]


def test_an_early_end_does_not_unsettle_it_by_a_stage_of_walkovers():
    """Entrant 1 is in the final by a walkover against 3, in a stage that never begins."""
    contest = drawn("round_robin", 4, playoff=PlayOff(2))
    contest = after(contest, rulings.rule(contest, spot_of(contest, 0, 2), dropped=True))
    for result in [(0, 1, 1), (2, 1, 1), (3, 2, 50), (0, 3, 100)]:
        contest = beat(contest, *result)
    contest = play(withdraw(contest, 3), (3, 0))
    assert meetings(contest, 3) == "0-1"
    assert not progress.is_disputed(ended(contest))
