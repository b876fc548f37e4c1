"""What the owner may rule about one fixture or the whole tournament, and taking a ruling back."""

from dataclasses import replace

from scoring.tournament.engine.bracket import contradicted, in_bracket, knocked_out, without_what_followed
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.plan import Fixture, LineUp, Person, Plan, PlayOff, Spot, Substitute
from scoring.tournament.engine.playoff import FORMATS_WITH_PLAYOFF
from scoring.tournament.engine.progress import is_over
from scoring.tournament.engine.results import Contest


def check_playable(contest: Contest, spot: Spot, *, from_paper: bool = False) -> None:
    plan, fixture = contest.plan, contest.plan.at(spot)
    if plan.ended_early:
        raise Impossible(Why.IS_OVER)
    if not contest.takes_results(spot):
        raise Impossible(Why.NOT_CALLED, stage=spot.stage + 1)
    if not contest.is_open(fixture):
        raise Impossible(Why.FIXTURE_CLOSED)
    if not (from_paper or contest.is_due(spot)):
        raise Impossible(Why.NOT_ITS_DAY)


def check_manned(contest: Contest, spot: Spot) -> None:
    for person in contest.missing_from(contest.plan.at(spot)):
        raise Impossible(Why.NEEDS_SUBSTITUTE, person=person)


def with_party(plan: Plan, spot: Spot, party: str) -> Plan:
    fixture = plan.at(spot)
    return plan.with_fixture(spot, replace(fixture, parties=(*fixture.parties, party)))


def rule(contest: Contest, spot: Spot, *, walkover: int | None = None, dropped: bool = False) -> Plan:
    """Gives a walkover or drops the fixture. With neither, its parties decide it again."""
    fixture = contest.plan.at(spot)
    if fixture.is_bye:
        raise Impossible(Why.FIXTURE_CLOSED)
    if fixture.forfeited and walkover is None and not dropped:
        raise Impossible(Why.IS_FORFEITED)
    if fixture.dropped and not dropped:
        for person in sorted(contest.plan.people_at(fixture) & _playing_in(contest.plan, spot.stage)):
            raise Impossible(Why.STANDS_IN_ELSEWHERE, person=person)
    return contest.plan.with_fixture(
        spot, replace(fixture, walkover=walkover, forfeited=False, dropped=dropped)
    )


def substitute(contest: Contest, spot: Spot, absent: Person, person: Person) -> Plan:
    """With the absent person as their own substitute, they play after all."""
    plan, fixture = contest.plan, contest.plan.at(spot)
    if not any(absent in side for side in plan.drawn_line_up(fixture)):
        raise Impossible(Why.NOT_IN_FIXTURE)
    if dict(fixture.substitutes).get(absent, absent) == person:
        return plan
    if person in plan.people_at(fixture) or (person != absent and person in dict(fixture.substitutes)):
        raise Impossible(Why.IN_FIXTURE_ALREADY, person=person)
    if person in needed_in(contest, spot.stage):
        raise Impossible(Why.PLAYS_IN_STAGE, person=person)
    others = tuple(each for each in fixture.substitutes if each.absent != absent)
    added = () if person == absent else (Substitute(absent, person),)
    return plan.with_fixture(spot, replace(fixture, substitutes=others + added))


def needed_in(contest: Contest, stage: int) -> set[Person]:
    """Those who play in the stage, and in a knock-out those who may yet reach it."""
    plan, needed = contest.plan, _playing_in(contest.plan, stage)
    if stage >= plan.knockout_from:
        drawn = {entrant for fixture in plan.stages[stage] for entrant in fixture.entrants}
        on_their_way = in_bracket(plan).difference(plan.withdrawn, drawn, knocked_out(contest))
        needed.update(person for entrant in on_their_way for person in plan.entrants[entrant])
    return needed


def _playing_in(plan: Plan, stage: int) -> set[Person]:
    played = (each for each in plan.stages[stage] if not (each.is_bye or each.dropped))
    return {person for fixture in played for person in plan.people_at(fixture)}


def without_doubled_substitutes(plan: Plan) -> Plan:
    """An earlier release let one who is in a dropped fixture be named its substitute too."""

    def change(fixture: Fixture) -> Fixture:
        seated = {person for side in plan.drawn_line_up(fixture) for person in side}
        kept = []
        for each in fixture.substitutes:
            if each.person not in seated:
                seated.add(each.person)
                kept.append(each)
        return replace(fixture, substitutes=tuple(kept))

    return plan.with_each_fixture(change)


def rule_on_dispute(contest: Contest, spot: Spot, *, keep_play: bool) -> Plan:
    """A knock-out's result has changed under later play. That play stands, or its fixtures are drawn anew."""
    plan = contest.plan
    if spot not in contradicted(contest):
        return plan
    if keep_play:
        return plan.with_fixture(spot, replace(plan.at(spot), overruled=True))
    return without_what_followed(plan, spot)


def with_third_place(contest: Contest, *, is_played: bool) -> Plan:
    thirds = [fixture for _spot, fixture in contest.plan.fixtures() if fixture.third]
    if not is_played and contest.has_begun(*thirds):
        raise Impossible(Why.HAS_BEGUN)
    return replace(contest.plan, third_place=is_played)


def with_playoff(contest: Contest, size: int | None, best_of: int) -> Plan:
    """Adds it, changes it, or with no size takes it away."""
    plan, old = contest.plan, contest.plan.playoff
    new = replace(old or PlayOff(size), size=size, best_of=best_of) if size else None
    if new == old:
        return plan
    if plan.format not in FORMATS_WITH_PLAYOFF:
        raise Impossible(Why.NO_PLAYOFF)
    if plan.ended_early or is_over(contest):
        raise Impossible(Why.IS_OVER)
    if not contest.knockout.is_untouched:
        raise Impossible(Why.PLAYOFF_BEGUN)
    return replace(plan, playoff=new) if new else replace(plan.without_playoff_draw(), playoff=None)


def end_early(contest: Contest) -> Plan:
    return replace(contest.plan, ended_early=True)


def resume(contest: Contest) -> Plan:
    plan = contest.plan
    return replace(plan, ended_early=False, walkovers_stand=False) if plan.ended_early else plan


def go_back_to(contest: Contest, earlier: Plan) -> Plan:
    """The earlier plan, with the parties begun since. Impossible if it has no place for one of them."""
    plan, known = contest.plan, set(earlier.party_ids)
    spots = {_identity(earlier, spot, fixture): spot for spot, fixture in earlier.fixtures()}
    for spot, fixture in plan.fixtures():
        added = tuple(party for party in fixture.parties if party not in known)
        old = spots.get(_identity(plan, spot, fixture))
        has_place = old and contest.under(earlier).takes_results(old)
        if contest.has_party(replace(fixture, parties=added)) and not has_place:
            raise Impossible(Why.PLAYED_ON)
        if old:
            then = earlier.at(old)
            # Only those who have sat down stay at a table that the change gave them.
            preferred, other = (fixture, then) if contest.has_party(fixture) else (then, fixture)
            table = preferred.table or other.table
            earlier = earlier.with_fixture(old, replace(then, parties=then.parties + added, table=table))
    return earlier


def _identity(plan: Plan, spot: Spot, fixture: Fixture) -> tuple[int, bool, LineUp]:
    return spot.stage, fixture.in_playoff, plan.drawn_line_up(fixture)
