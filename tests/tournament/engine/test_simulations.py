"""Whole tournaments of each format, with all that can happen on the way."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from scoring.tournament.engine import drawing, entrants, progress, rulings
from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.errors import Impossible
from scoring.tournament.engine.formats import ENTRANTS, Format
from scoring.tournament.engine.notation import plan_from_json, plan_to_json
from scoring.tournament.engine.standings import standings
from tests import cast
from tests.tournament.engine.played import (
    after,
    assert_nobody_is_at_two_tables,
    come_late,
    correct,
    delete,
    drawn,
    next_stage,
    play,
    play_stage,
    playing_in,
    reseat,
)

MISHAPS = ["withdraw", "bring back", "latecomer", "remove", "correct", "delete", "rule", "redraw", "undo"]
MISHAPS += ["hurry", "start anyway", "substitute", "reseat", "end"]
MISHAPS += ["withdraw"] * 2  # Most faults follow one, so even a short run must meet it.
MOST_STEPS = 1500


def step_on(contest, random):
    """What the tables and the owner do when nothing goes wrong."""
    for spot in progress.disputes(contest):
        return after(contest, rulings.rule_on_dispute(contest, spot, keep_play=random.random() < 0.5))
    if not (spots := progress.open_spots(contest)):
        return after(contest, drawing.call_stage(contest, contest.plan.called, random))
    plan = contest.plan
    spot = random.choice([each for each in spots if plan.at(each).table or contest.is_in_play(plan.at(each))])
    for party in plan.at(spot).parties:
        if party in contest.outcomes and contest.outcomes[party].in_play:
            return correct(contest, party, random.choice([0, 1]), random.randint(1, 101))
    for absent in contest.missing_from(contest.plan.at(spot)):
        if random.random() < 0.5:
            return after(contest, rulings.rule(contest, spot, dropped=True))
        return after(contest, rulings.substitute(contest, spot, absent, max(contest.plan.people) + 1))
    return play(contest, spot, random.choice([0, 0, 0, 1, 1, 1, None]), random.randint(1, 101))


def mishap(kind, contest, earlier, random):
    plan = contest.plan
    entrant = random.randrange(len(plan.entrants))
    match kind:
        case "withdraw":
            return after(contest, entrants.withdraw(contest, entrant, random))
        case "bring back" if plan.withdrawn:
            return after(contest, entrants.bring_back(contest, random.choice(plan.withdrawn), random))
        case "latecomer":
            joined = come_late(contest, random.random())
            assert_latecomer_plays(joined)
            return joined
        case "remove":
            return after(contest, entrants.remove(contest, len(plan.entrants) - 1, random))
        case "correct" if contest.outcomes:
            return correct(contest, random.choice(list(contest.outcomes)), random.choice([0, 1, None]))
        case "delete" if contest.outcomes:
            return delete(contest, random.choice(list(contest.outcomes)))
        case "rule" if plan.stages:
            ruling = random.choice([{"walkover": 0}, {"walkover": 1}, {"dropped": True}, {}])
            return after(contest, rulings.rule(contest, random.choice(list(plan.fixtures()))[0], **ruling))
        case "redraw":
            return after(contest, drawing.draw_again(contest, random))
        case "undo":
            return after(contest, rulings.go_back_to(contest, earlier))
        case "hurry":
            return next_stage(contest)
        case "start anyway" if (spots := progress.open_spots(contest)) and not plan.ended_early:
            spot = random.choice(spots)
            rulings.check_manned(contest, spot)
            return contest if contest.is_in_play(plan.at(spot)) else play(contest, spot, None)
        case "substitute" if plan.stages:
            spot, fixture = random.choice(list(plan.fixtures()))
            absent = random.choice(sorted(fixture.entrants))
            return after(
                contest,
                rulings.substitute(contest, spot, plan.entrants[absent][0], plan.entrants[entrant][0]),
            )
        case "reseat" if contest.outcomes and plan.format is Format.MIXER:
            party = random.choice(list(contest.outcomes))
            people = random.sample(sum(contest.outcomes[party].seated, ()), 4)
            return reseat(contest, party, (tuple(people[:2]), tuple(people[2:])))
        case "end" if random.random() < 0.3:
            return after(contest, rulings.resume(contest) if plan.ended_early else rulings.end_early(contest))
    return contest


def assert_latecomer_plays(contest):
    """Unless no stage can be drawn, or everyone else has had a bye."""
    latecomer = len(contest.plan.entrants) - 1
    stage = min(set(range(contest.plan.stage_count)).difference(contest.fixed_stages))
    if stage == len(contest.plan.stages) and contest.plan.format is Format.SWISS:
        contest = next_stage(played_out(contest))
    others = set(contest.plan.active).difference(contest.plan.latecomers)
    had_byes = {
        each.sides[0][0] for spot, each in contest.plan.fixtures() if each.is_bye and spot.stage < stage
    }
    if stage < len(contest.plan.stages) and others - had_byes:
        assert latecomer in playing_in(contest, stage)


def played_out(contest):
    contest = contest.under(replace(contest.plan, called=len(contest.plan.stages)))
    for stage in range(len(contest.plan.stages)):
        contest = play_stage(contest, stage)
    return contest


def assert_champions_have_played(contest):
    finished = {party for party, outcome in contest.outcomes.items() if outcome.winner is not None}
    fixtures = [contest.as_played(fixture) for _spot, fixture in contest.plan.fixtures()]
    have_played = {entrant for each in fixtures if finished & set(each.parties) for entrant in each.entrants}
    assert set(progress.champions(contest)) <= have_played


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
    assert_champions_have_played(contest)
    rows = standings(contest)
    assert sum(row.difference for row in rows) == 0
    assert [row.place for row in rows] == sorted(row.place for row in rows)
    if plan.format is not Format.MIXER:
        for _spot, fixture in plan.fixtures():
            assert not (contest.is_open(fixture) and fixture.entrants.intersection(plan.withdrawn))


@pytest.mark.parametrize("format", Format)
def test_a_tournament_always_finishes_whatever_happens(format):
    happened = Counter()
    for seed in range(cast.samples(20 if format is Format.MIXER else 60)):
        random = Random(seed)
        count = random.randint(ENTRANTS[format][0], 8 if format is Format.ROUND_ROBIN else 14)
        settings = {"best_of": random.choice([1, 1, 3]), "tables": random.choice([None, 1, 2])}
        if format is Format.MIXER:
            settings["stage_count"] = 3
        contest = drawn(format, count, called=0, seed=seed, **settings)
        earlier, mishaps = contest.plan, 12
        for _step in range(MOST_STEPS):
            if mishaps and (random.random() < 0.3 or progress.is_over(contest)):
                kind, before, mishaps = random.choice(MISHAPS), contest, mishaps - 1
                with suppress(Impossible):
                    contest = mishap(kind, contest, earlier, random)
                happened[kind] += contest != before
                earlier = before.plan
            elif progress.is_over(contest):
                break
            else:
                contest = step_on(contest, random)
            assert_sound(contest)
        assert progress.is_over(contest), seed
        happened["title"] += bool(progress.champions(contest))
    assert happened["withdraw"]
    assert happened["title"]
    assert happened["correct"] + happened["delete"]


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
