"""Tournaments played in memory, with no database."""

from dataclasses import replace
from random import Random

from scoring.tournaments.drawing import FLEXIBLE, first_draw
from scoring.tournaments.formats import Format, usual_stages
from scoring.tournaments.plan import Plan, Spot
from scoring.tournaments.results import Contest, Outcome
from scoring.tournaments.rulings import with_party
from scoring.tournaments.settling import settled


def drawn(format, count, *, called=1, seed=0, **settings):
    """Entrant 0 is the best seed, and each is the person of their own number."""
    format = Format(format)
    usual = {"stage_count": usual_stages(format, count)} if format in FLEXIBLE else {}
    plan = Plan(format, tuple((person,) for person in range(count)), called=called, **usual | settings)
    return after(Contest(plan, {}), first_draw(plan, Random(seed), by_lot=False))


def after(contest, plan):
    return contest.under(settled(contest.under(plan)))


def outcome(winner, margin=50):
    return Outcome(winner, (101 - margin, 101) if winner == 0 else (101, 101 - margin))


def play(contest, spot, winner=0, margin=50):
    """With no winner, the party is in play."""
    party = f"party {len(contest.plan.party_ids)} of {len(contest.outcomes)} at {tuple(spot)}"
    begun = contest.under(with_party(contest.plan, Spot(*spot), party))
    return correct(begun, party, winner, margin)


def correct(contest, party, winner, margin=50):
    ended = Outcome(in_play=True) if winner is None else outcome(winner, margin)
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


def meetings(contest, stage):
    """Such as `0-3 1`: entrant 0 meets entrant 3, and 1 has a bye."""
    fixtures = contest.plan.stages[stage] if stage < len(contest.plan.stages) else ()
    return " ".join("-".join("+".join(map(str, side)) for side in each.sides) for each in fixtures)
