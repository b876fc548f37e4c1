"""Tournaments played in memory, with no database."""

import itertools
from dataclasses import replace
from random import Random
from uuid import UUID

import pytest

from scoring.tournament.engine import entrants
from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.drawing import FLEXIBLE, call_stage, first_draw
from scoring.tournament.engine.errors import Impossible
from scoring.tournament.engine.formats import Format, usual_stages
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.progress import open_spots, stage_to_call
from scoring.tournament.engine.results import Contest, Outcome
from scoring.tournament.engine.rulings import with_party

_party_numbers = itertools.count()


def drawn(format, count, *, called=1, seed=0, groups=0, **settings):
    """Entrant 0 is the best seed, and each is the person of their own number."""
    format = Format(format)
    usual = {"stage_count": usual_stages(format, count)} if format in FLEXIBLE else {}
    usual["groups"] = ((),) * groups
    plan = Plan(format, tuple((person,) for person in range(count)), called=called, **usual | settings)
    return after(Contest(plan, {}), first_draw(plan, Random(seed), by_lot=False))


def after(contest, plan):
    return contest.under(advanced(contest.under(plan)))


def outcome(winner, margin=50):
    return Outcome(winner, (101 - margin, 101) if winner == 0 else (101, 101 - margin))


def play(contest, spot, winner=0, margin=50):
    """With no winner, the party is in play."""
    party = str(UUID(int=next(_party_numbers)))
    begun = contest.under(with_party(contest.plan, Spot(*spot), party))
    return correct(begun, party, winner, margin)


def correct(contest, party, winner, margin=50):
    ended = Outcome(in_play=True) if winner is None else outcome(winner, margin)
    fixture = next((each for _spot, each in contest.plan.fixtures() if party in each.parties), None)
    seated = contest.outcomes[party].seated if party in contest.outcomes else contest.line_up(fixture)
    evening = contest.outcomes[party].evening if party in contest.outcomes else contest.today
    ended = ended._replace(seated=seated, evening=evening)
    return after(replace(contest, outcomes={**contest.outcomes, party: ended}), contest.plan)


def delete(contest, party):
    others = {each: ended for each, ended in contest.outcomes.items() if each != party}
    return after(replace(contest, outcomes=others), contest.plan)


def play_stage(contest, stage):
    """The first side wins every fixture."""
    for spot, fixture in contest.plan.fixtures():
        if spot.stage == stage and contest.is_open(fixture):
            contest = play(contest, spot)
    return contest


def spot_of(contest, one, other):
    """Of their first meeting."""
    return next(spot for spot, fixture in contest.plan.fixtures() if fixture.entrants == {one, other})


def beat(contest, winner, loser, margin=50):
    """In their first meeting, which is corrected if it has been played."""
    spot = spot_of(contest, winner, loser)
    fixture = contest.plan.at(spot)
    side = fixture.sides.index((winner,))
    if fixture.parties:
        return correct(contest, fixture.parties[0], side, margin)
    return play(contest, spot, side, margin)


def play_by_seed(contest):
    """The better seed wins every fixture that is open before the play-off."""
    for _spot, fixture in contest.plan.fixtures():
        if contest.is_open(fixture) and not fixture.in_playoff:
            contest = beat(contest, *sorted(fixture.entrants))
    return contest


def on(contest, day):
    return after(replace(contest, today=day), contest.plan)


def meetings(contest, stage):
    """Such as `0-3 1`: entrant 0 meets entrant 3, and 1 has a bye."""
    fixtures = contest.plan.stages[stage] if stage < len(contest.plan.stages) else ()
    return " ".join("-".join("+".join(map(str, side)) for side in each.sides) for each in fixtures)


def reseat(contest, party, seated):
    outcomes = {**contest.outcomes, party: contest.outcomes[party]._replace(seated=seated)}
    return after(replace(contest, outcomes=outcomes), contest.plan)


def next_stage(contest):
    return after(contest, call_stage(contest, stage_to_call(contest), Random(1)))


def withdraw(contest, entrant):
    return after(contest, entrants.withdraw(contest, entrant, Random(1)))


def bring_back(contest, entrant):
    return after(contest, entrants.bring_back(contest, entrant, Random(1)))


def come_late(contest, seed=1):
    return after(contest, entrants.add_latecomer(contest, (max(contest.plan.people) + 1,), Random(seed)))


def why_not(change, *arguments, **named):
    with pytest.raises(Impossible) as error:
        change(*arguments, **named)
    return error.value.why


def playing_in(contest, stage):
    return {each for fixture in contest.plan.stages[stage] if not fixture.is_bye for each in fixture.entrants}


def assert_nobody_is_at_two_tables(contest):
    plan = contest.plan
    seated = [plan.at(spot) for spot in open_spots(contest) if plan.at(spot).table]
    people = [person for fixture in seated for side in plan.line_up(fixture) for person in side]
    assert len(set(people)) == len(people)
    assert len({fixture.table for fixture in seated}) == len(seated)
