"""Storing a plan with all that follows from it. Call these inside `writing`."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Max

from scoring.models import Party, Tournament, TournamentParty, TournamentPlayer
from scoring.models.tokens import new_revision
from scoring.tournament.engine.advancing import advanced, taken_as_it_stands
from scoring.tournament.engine.notation import plan_from_json, plan_to_json
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.progress import champions, is_over
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rulings import with_party
from scoring.tournament.queries.lookup import FoundFixture
from scoring.tournament.queries.state import load_state

_IDS_AT_ONCE = 500


def store_plan(tournament: Tournament, plan: Plan, *, as_it_stands: bool = False) -> Plan:
    """Returns the plan as it was stored: advanced, unless it is to be taken as it stands."""
    is_new = not tournament.pk
    before = Plan(plan.format, ()) if is_new else plan_from_json(tournament.plan)
    if is_new:
        tournament.plan, tournament.day = plan_to_json(before), tournament.league.today
        tournament.save()
    _link_parties(tournament, before, plan)
    contest = load_state(tournament, plan).contest
    if is_new and plan.walkovers_stand and not is_over(contest):
        contest = contest.under(replace(plan, walkovers_stand=False))
    contest = contest.under(taken_as_it_stands(contest) if as_it_stands else advanced(contest))
    _list_players(tournament, contest)
    _redraw_parties(tournament, _what_parties_show(before), _what_parties_show(contest.plan))

    played = tournament.party_links.filter(party__deleted=False).aggregate(last=Max("party__day"))
    tournament.plan, tournament.format = plan_to_json(contest.plan), plan.format
    tournament.is_over, tournament.day = is_over(contest), played["last"] or tournament.day
    tournament.save(update_fields=["plan", "format", "is_over", "day"])
    return contest.plan


def advance_again(tournaments: Iterable[Tournament]) -> None:
    for tournament in tournaments:
        store_plan(tournament, plan_from_json(tournament.plan))


def join_fixture(fixture: FoundFixture, party: Party) -> None:
    store_plan(fixture.state.tournament, with_party(fixture.state.plan, fixture.spot, str(party.uid)))
    party.refresh_from_db(fields=["revision"])


def redraw_parties_of(tournament: Tournament) -> None:
    Party.objects.filter(tournament_links__tournament=tournament).update(revision=new_revision())


def _link_parties(tournament: Tournament, before: Plan, after: Plan) -> None:
    """A party whose fixture is drawn away stays linked, so that its table can be told."""
    for ids in _in_batches(set(after.party_ids) - set(before.party_ids)):
        parties = Party.with_staged.filter(league=tournament.league_id, uid__in=ids)
        links = (
            TournamentParty(tournament=tournament, party_id=pk) for pk in parties.values_list("pk", flat=True)
        )
        TournamentParty.objects.bulk_create(links, ignore_conflicts=True)


def _list_players(tournament: Tournament, contest: Contest) -> None:
    plan = contest.plan
    titles = {person: entrant for entrant in champions(contest) for person in plan.entrants[entrant]}
    wanted = titles | dict.fromkeys(plan.people - titles.keys())
    if wanted != dict(tournament.members.values_list("player", "champion")):
        tournament.members.all().delete()
        TournamentPlayer.objects.bulk_create(
            TournamentPlayer(tournament=tournament, player_id=person, champion=title)
            for person, title in wanted.items()
        )


def _what_parties_show(plan: Plan) -> dict[str, tuple[object, ...]]:
    return {
        party: (plan.ended_early, fixture.walkover, fixture.dropped, fixture.substitutes, fixture.table)
        for _spot, fixture in plan.fixtures()
        for party in fixture.parties
    }


def _redraw_parties(
    tournament: Tournament, before: dict[str, tuple[object, ...]], after: dict[str, tuple[object, ...]]
) -> None:
    changed = {party for party in {*before, *after} if before.get(party) != after.get(party)}
    for ids in _in_batches(changed):
        Party.objects.filter(league=tournament.league_id, uid__in=ids).update(revision=new_revision())


def _in_batches(ids: set[str]) -> list[list[str]]:
    listed = sorted(ids)
    return [listed[first : first + _IDS_AT_ONCE] for first in range(0, len(listed), _IDS_AT_ONCE)]
