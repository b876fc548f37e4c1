"""A fixture's results from paper, and taking one back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import Party, Tournament
from scoring.models.change import Facts
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.corrections import Corrector, correct_party
from scoring.party.services.parties import check_room_for_parties, now
from scoring.rules.ranking import rank
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.plan import Fixture, Spot
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rulings import with_party
from scoring.tournament.queries.state import Scoreline, State
from scoring.tournament.services.changing import reload_state
from scoring.tournament.services.playing import (
    check_room_in_fixture,
    fixture_draft,
    last_party_of,
    spot_of,
    start_after,
)
from scoring.tournament.services.storing import store_plan


class Paper(NamedTuple):
    """A party's records, or else only its goat, with the sides in the fixture's order."""

    records: tuple[int, ...] | None = None
    goat: int | None = None

    @property
    def winner(self) -> int:
        return rank(self.records or ()).winners[0] if self.goat is None else 1 - self.goat

    def is_result_of(self, party: Scoreline) -> bool:
        return party.records == self.records and (self.goat is None or party.winner == 1 - self.goat)

    def facts_for(self, party: Scoreline) -> Facts:
        if self.goat is not None:
            return {"goat": 1 - self.goat if party.is_reversed else self.goat}
        records = list(self.records or ())
        return {"result": records[::-1] if party.is_reversed else records}


class PaperEntry(NamedTuple):
    """The next parties of one fixture."""

    key: str
    papers: tuple[Paper, ...]
    ended: int  # How many of its parties the form showed as over.
    day: date | None = None  # None for its usual one.


def usual_day(contest: Contest, planned: date | None) -> date:
    """Of a result from paper. What was planned for a later day was played early."""
    return min(planned or contest.today, contest.today)


def has_room_for_paper(contest: Contest, spot: Spot) -> bool:
    """Whether the fixture lacks a result that can be entered, once its stage has started."""
    fixture = contest.plan.at(spot)
    may_go_on = not (contest.plan.ended_early or contest.missing_from(fixture))
    return contest.is_in_play(fixture) or (contest.is_open(fixture) and may_go_on)


def with_stage_started(contest: Contest, spot: Spot) -> Contest:
    """So that the fixture takes results. Where the calendar or a bracket goes on, a start is enough."""
    plan = contest.plan
    if contest.takes_results(spot):
        return contest
    runs_by_itself = plan.day_at(spot) or spot.stage >= plan.knockout_from
    return contest.under(replace(plan, called=1 if runs_by_itself else spot.stage + 1))


def enter_from_paper(
    tournament: Tournament, key: str, paper: Paper, ended: int, by: Corrector, day: date | None = None
) -> Party:
    """`ended` is how many of the fixture's parties the form showed as over. One in play gets the result."""
    league, entry = tournament.league, PaperEntry(key, (paper,), ended, day)
    with writing(league):
        state, names = reload_state(tournament), Names(league)
        if same := entered_already(state, entry):
            return league.parties.get(pk=same[0].pk)
        check_entry(state, entry, names)
        return store_entries(state, [entry], names, by)[0]


def entered_already(state: State, entry: PaperEntry) -> list[Scoreline]:
    """The parties that have its results, if all are there."""
    fixture = state.plan.at(spot_of(state.plan, entry.key))
    since = ended_parties(state, fixture)[entry.ended :][: len(entry.papers)]
    is_same = len(since) == len(entry.papers) and all(map(Paper.is_result_of, entry.papers, since))
    return since if is_same else []


def ended_parties(state: State, fixture: Fixture) -> list[Scoreline]:
    return [party for party in state.parties_of(fixture) if not party.in_play]


def check_entry(state: State, entry: PaperEntry, names: Names) -> None:
    spot = spot_of(state.plan, entry.key)
    fixture = state.plan.at(spot)
    if len(ended_parties(state, fixture)) != entry.ended:
        raise Refusal(_("This fixture’s results have changed meanwhile, so nothing was saved. Look again."))
    if new := len(entry.papers) - bool(state.party_in_play(fixture)):
        check_room_in_fixture(state, spot, names, new, from_paper=True)
    wins = list(state.contest.verdict(fixture).wins)
    for number, paper in enumerate(entry.papers[:-1], entry.ended + 1):
        wins[paper.winner] += 1
        if max(wins) >= state.plan.wins_needed_at(fixture):
            message = _("Party %d decides the fixture, so none can follow it. Check the numbers.")
            raise Refusal(message % number)


def store_entries(state: State, entries: Sequence[PaperEntry], names: Names, by: Corrector) -> list[Party]:
    """Checked ones, of one stage. Call it inside `writing`.

    The plan is stored once for all the new parties, since that takes longer than they do.
    """
    tournament, league = state.tournament, state.tournament.league
    parties, left = [], []
    for entry in entries:
        in_play = state.party_in_play(state.plan.at(spot_of(state.plan, entry.key)))
        if in_play:
            parties.append(league.parties.get(pk=in_play.pk))
            correct_party(parties[-1], entry.papers[0].facts_for(in_play), by)
        if papers := entry.papers[bool(in_play) :]:
            left.append(entry._replace(papers=papers))
    if not left:
        return parties
    if parties:  # Each correction has stored the plan.
        state = reload_state(tournament)
    check_room_for_parties(league.parties.count() + sum(len(entry.papers) for entry in left))
    contest = state.contest
    for entry in left:
        spot = spot_of(state.plan, entry.key)
        contest, previous = with_stage_started(contest, spot), last_party_of(state, spot)
        day = usual_day(contest, entry.day or state.plan.day_at(spot))
        blank = replace(fixture_draft(state, spot, names), started=now() if day == contest.today else day)
        for paper in entry.papers:
            draft = replace(blank, result=paper.records, goat=paper.goat)
            previous = start_after(state, draft, previous, has_room=True)
            contest = contest.under(with_party(contest.plan, spot, str(previous.uid)))
            parties.append(previous)
    store_plan(tournament, contest.plan)
    return parties


def take_back_paper(tournament: Tournament, uid: UUID, by: Corrector) -> None:
    """A party that has rounds goes on from them. One that is only its result is deleted."""
    league = tournament.league
    with writing(league):
        party = league.parties.filter(uid=uid, tournament_links__tournament=tournament).first()
        sheet = party and load_sheet(party)
        if sheet and sheet.result:
            correct_party(sheet.party, {"result": None} if sheet.rounds else {"deleted": True}, by)
        elif sheet and sheet.goat is not None:
            facts: Facts | None = {"goat": None} if sheet.tally.shown else _before_the_goat(sheet.party)
            correct_party(sheet.party, facts or {"deleted": True}, by)


def _before_the_goat(party: Party) -> Facts | None:
    """What brings back the rounds, if there were any: 0.2.0 erased them when a goat was named."""
    logged: Iterable[Facts] = party.changes.order_by("-pk").values_list("before", flat=True)
    before = next((facts for facts in logged if "goat" in facts and facts["goat"] is None), None)
    return before | {"result": None} if before and any(before.get("rounds", {}).values()) else None
