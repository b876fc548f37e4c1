"""Whole tournaments of each format, with all that can happen on the way."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from scoring.tournaments import drawing, entrants, progress, rulings
from scoring.tournaments.errors import Impossible
from scoring.tournaments.formats import ENTRANTS, Format
from scoring.tournaments.notation import plan_from_json, plan_to_json
from scoring.tournaments.settling import settled
from scoring.tournaments.standings import standings
from tests import cast
from tests.tournaments.played import after, correct, delete, drawn, play

MISHAPS = ["withdraw", "bring back", "latecomer", "strike off", "correct", "delete", "rule", "redraw", "undo"]
MOST_STEPS = 1500


def step_on(contest, random):
    """What the tables and the owner do when nothing goes wrong."""
    for spot in progress.disputes(contest):
        return after(contest, rulings.settle_dispute(contest, spot, keep_play=random.random() < 0.5))
    if not (spots := progress.open_spots(contest)):
        return after(contest, drawing.call_stage(contest, contest.plan.called, random))
    spot = random.choice([each for each in spots if contest.plan.at(each).table])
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
            return after(contest, entrants.add_latecomer(contest, (max(plan.people) + 1,), random))
        case "strike off":
            return after(contest, entrants.strike_off(contest, len(plan.entrants) - 1, random))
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
    return contest


def assert_sound(contest):
    plan = contest.plan
    assert settled(contest) == plan
    assert plan_from_json(plan_to_json(plan)) == plan
    assert len(set(plan.party_ids)) == len(plan.party_ids)
    assert plan.called <= len(plan.stages)
    for stage in plan.stages:
        drawn_in = [entrant for fixture in stage for side in fixture.sides for entrant in side]
        assert drawn_in
        assert len(set(drawn_in)) == len(drawn_in)
        assert set(drawn_in) <= set(range(len(plan.entrants)))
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
    assert happened["withdraw"]
    assert happened["correct"] + happened["delete"]


@pytest.mark.parametrize("count", [2, 3, 5, 6, 8, 13, 32])
def test_a_knockout_with_corrections_has_one_champion_who_lost_no_fixture(count):
    random = Random(count)
    contest, corrections = drawn("knockout", count), count
    while not progress.is_over(contest):
        for spot in progress.disputes(contest):
            contest = after(contest, rulings.settle_dispute(contest, spot, keep_play=False))
            break
        else:
            contest = step_on(contest, random)
        if corrections and random.random() < 0.3:
            contest, corrections = mishap("correct", contest, None, random), corrections - 1
    best = standings(contest)[0]
    assert progress.champions(contest) == [best.entrant]
    assert best.won == best.played
    assert sum(row.played for row in standings(contest)) == 2 * (count - 1 + (count >= 4))
