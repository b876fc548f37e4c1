"""Whole tournaments of each format, with all that can happen on the way."""

from collections import Counter
from random import Random

import pytest

from scoring.tournament.engine import (
    playoff,
    progress,
    rulings,
)
from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.bracket import columns, in_bracket
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import plan_from_json, plan_to_json
from scoring.tournament.engine.standings import standings
from tests import cast
from tests.tournament.engine.played import (
    after,
    assert_nobody_is_at_two_tables,
    drawn,
)
from tests.tournament.engine.simulated import KINDS, mishap, step_on, steps

LEAVE_THE_ORDER_ALONE = ("end", "third place", "move", "next day", "change day", "substitute", "hurry")


def assert_champions_have_played(contest):
    finished = {party for party, outcome in contest.outcomes.items() if outcome.winner is not None}
    fixtures = [contest.as_played(fixture) for _spot, fixture in contest.plan.fixtures()]
    have_played = {entrant for each in fixtures if finished & set(each.parties) for entrant in each.entrants}
    assert set(progress.champions(contest)) <= have_played


def assert_playoff_is_sound(contest):
    plan = contest.plan
    assert all(
        each.in_playoff == (plan.is_playoff_drawn and spot.stage >= plan.knockout_from)
        for spot, each in plan.fixtures()
    )
    if not plan.is_playoff_drawn:
        return
    assert plan.called <= plan.knockout_from
    assert 2 <= len(in_bracket(plan)) <= plan.playoff.size
    assert {row.entrant for row in standings(contest)[: len(in_bracket(plan))]} == in_bracket(plan)
    if contest.knockout.is_untouched:
        assert in_bracket(plan).isdisjoint(plan.withdrawn + struck_out(contest))


def may_have_no_title(contest):
    """If nobody has a party that counts, or the final was not decided."""
    plan = contest.plan
    if not any(row.has_played_a_party for row in standings(contest)):
        return True
    if not plan.knockout.stages:
        return False
    finals = [each for each in columns(plan)[-1] if each and not each.dropped]
    return not any(each.is_bye or contest.verdict(each).winner is not None for each in finals)


def assert_sound(contest):
    plan = contest.plan
    assert advanced(contest) == plan
    assert plan_from_json(plan_to_json(plan)) == plan
    assert len(set(plan.party_ids)) == len(plan.party_ids)
    assert plan.called <= len(plan.stages)
    for stage in plan.stages:
        drawn_in = [entrant for fixture in stage for side in fixture.sides for entrant in side]
        assert drawn_in
        assert len(set(drawn_in)) == len(drawn_in)
        assert set(drawn_in) <= set(range(len(plan.entrants)))
    assert_nobody_is_at_two_tables(contest)
    assert not any(each.table for spot, each in plan.fixtures() if contest.is_owed(spot))
    assert_champions_have_played(contest)
    assert_playoff_is_sound(contest)
    assert progress.present_stage(contest) < max(len(plan.stages), 1)
    rows = standings(contest)
    assert sum(row.difference for row in rows) == 0
    assert [row.place for row in rows] == sorted(row.place for row in rows)
    if plan.format is not Format.MIXER:
        for _spot, fixture in plan.fixtures():
            assert not (contest.is_open(fixture) and fixture.entrants.intersection(plan.withdrawn))


def simulated(kind, seed, happened):
    was_disputed = False
    for contest, mishap_met in steps(kind, seed):
        assert_sound(contest)
        is_disputed = playoff.is_playoff_disputed(contest)
        assert is_disputed == was_disputed or mishap_met not in LEAVE_THE_ORDER_ALONE
        was_disputed = is_disputed
        happened[mishap_met] += 1
    return contest


@pytest.mark.parametrize("kind", KINDS)
def test_a_tournament_always_finishes_with_a_champion_whatever_happens(kind):
    format, parts = KINDS[kind]
    happened, runs = Counter(), max(cast.samples(20 if parts or format is Format.MIXER else 60), 5)
    for seed in range(runs):
        contest = simulated(kind, seed, happened)
        assert progress.is_over(contest), seed
        assert bool(progress.champions(contest)) != may_have_no_title(contest), seed
        happened["title"] += bool(progress.champions(contest))
        happened["play-off"] += contest.plan.is_playoff_drawn
    assert happened["title"] > runs / 2
    assert happened["withdraw"]
    assert happened["correct"] + happened["delete"]
    assert happened["play-off"] or "with_playoff" not in parts
    assert (happened["move"] and happened["next day"]) or "dated" not in parts


@pytest.mark.parametrize("count", [2, 3, 5, 6, 8, 13, 32])
def test_a_knockout_with_corrections_has_one_champion_who_lost_no_fixture(count):
    random = Random(count)
    contest, corrections = drawn("knockout", count), count
    while not progress.is_over(contest):
        for spot in progress.disputes(contest):
            contest = after(contest, rulings.rule_on_dispute(contest, spot, keep_play=False))
            break
        else:
            contest = step_on(contest, random)
        if corrections and random.random() < 0.3:
            contest, corrections = mishap("correct", contest, None, random), corrections - 1
    best = standings(contest)[0]
    assert progress.champions(contest) == [best.entrant]
    assert best.won == best.played
    assert sum(row.played for row in standings(contest)) == 2 * (count - 1 + (count >= 4))
