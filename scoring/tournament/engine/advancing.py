"""What follows by itself from every change and every result: walkovers, brackets and the tables."""

from dataclasses import replace
from functools import partial

from scoring.tournament.engine.bracket import contradicted, follow
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, Plan
from scoring.tournament.engine.playoff import follow_order, with_new_playoff_settled
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.table_numbers import with_tables


def advanced(contest: Contest) -> Plan:
    forfeit = partial(_with_forfeit, contest)
    if contest.plan.format is not Format.KNOCKOUT:
        contest = contest.under(contest.plan.with_each_fixture(forfeit))
        contest = contest.under(follow_order(contest))
    contest = contest.under(follow(contest, forfeit))
    return with_tables(contest.under(_without_idle_rulings(contest)))


def taken_as_it_stands(contest: Contest) -> Plan:
    """For a draw from a file, which need not be the one that its results give."""
    return with_tables(contest.under(with_new_playoff_settled(contest)))


def _with_forfeit(contest: Contest, fixture: Fixture) -> Fixture:
    """Of two who have withdrawn, the first to leave loses."""
    plan = contest.plan
    if fixture.forfeited:
        fixture = replace(fixture, walkover=None, forfeited=False)
    gone = [(entrant,) for entrant in plan.withdrawn if (entrant,) in fixture.sides]
    if gone and contest.is_open(fixture):
        return replace(fixture, walkover=1 - fixture.sides.index(gone[0]), forfeited=True)
    return fixture


def _without_idle_rulings(contest: Contest) -> Plan:
    """Once a result agrees with the bracket again, the owner is asked afresh the next time it does not."""
    plan, in_dispute = contest.plan, contradicted(contest)
    for spot, fixture in contest.plan.fixtures():
        if fixture.overruled and spot not in in_dispute:
            plan = plan.with_fixture(spot, replace(fixture, overruled=False))
    return plan
