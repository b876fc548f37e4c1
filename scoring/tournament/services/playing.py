"""The parties of a fixture: starting one at the table, and entering one from paper."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import Party, Tournament
from scoring.models.change import Facts
from scoring.party.queries.parties import can_join_fixture
from scoring.party.queries.same_party import place_of
from scoring.party.queries.sequels import sequel_of
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.corrections import Corrector, correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, start_party
from scoring.party.services.starting import UNANSWERED, Answers, MayBeTheSame
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.rulings import check_manned, check_playable
from scoring.tournament.queries.lookup import FoundFixture
from scoring.tournament.queries.state import Scoreline, State, find_spot
from scoring.tournament.services.changing import reload_state
from scoring.tournament.services.storing import join_fixture
from scoring.tournament.wording.errors import in_words
from scoring.zones import evening_at


class FixtureGone(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("The draw has changed, and that fixture is no longer in it. Here is how it stands.")
        )


class Paper(NamedTuple):
    """A party's records, or else only its goat, with the sides in the fixture's order."""

    records: tuple[int, ...] | None = None
    goat: int | None = None

    def is_result_of(self, party: Scoreline) -> bool:
        return party.records == self.records and (self.goat is None or party.winner == 1 - self.goat)

    def facts_for(self, party: Scoreline) -> Facts:
        if self.goat is not None:
            return {"goat": 1 - self.goat if party.is_reversed else self.goat}
        records = list(self.records or ())
        return {"result": records[::-1] if party.is_reversed else records}


def spot_of(plan: Plan, key: str) -> Spot:
    spot = find_spot(plan, key)
    if spot is None:
        raise FixtureGone
    return spot


def start_fixture_party(tournament: Tournament, key: str, answers: Answers = UNANSWERED) -> Party:
    """However many phones ask, they get the party that is being played.

    Raises `MayBeTheSame` if its sides are playing one that was started in another way.
    """
    league = tournament.league
    with writing(league):
        state = reload_state(tournament)
        spot = spot_of(state.plan, key)
        if in_play := state.party_in_play(state.plan.at(spot)):
            return league.parties.get(pk=in_play.pk)
        draft = _draft_for(state, spot, Paper())
        matches = place_of(league, draft.seats, timezone.now(), None, infers=False).matches
        if matches and not answers.another:
            if matches[0].uid != answers.corrects or not can_join_fixture(matches[0]):
                raise MayBeTheSame(load_sheet(matches[0]))
            join_fixture(FoundFixture(state, spot), matches[0])
            return matches[0]
        return _start(state, spot, draft)


def enter_from_paper(tournament: Tournament, key: str, paper: Paper, ended: int, by: Corrector) -> Party:
    """`ended` is how many of the fixture's parties the form showed as over. One in play gets the result."""
    league = tournament.league
    with writing(league):
        state = reload_state(tournament)
        spot = spot_of(state.plan, key)
        over = [party for party in state.parties_of(state.plan.at(spot)) if not party.in_play]
        if len(over) > ended and paper.is_result_of(over[ended]):
            return league.parties.get(pk=over[ended].pk)
        if len(over) != ended:
            raise Refusal(
                _("This fixture’s results have changed meanwhile, so nothing was saved. Look again.")
            )
        in_play = state.party_in_play(state.plan.at(spot))
        if in_play is None:
            return _start(state, spot, _draft_for(state, spot, paper))
        party = league.parties.get(pk=in_play.pk)
        correct_party(party, paper.facts_for(in_play), by)
        return party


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


def _draft_for(state: State, spot: Spot, paper: Paper) -> PartyDraft:
    tournament, fixture = state.tournament, state.plan.at(spot)
    names = Names(tournament.league)
    with in_words(names):
        check_playable(state.contest, spot, from_paper=paper != Paper())
        check_manned(state.contest, spot)
    if len(state.parties_of(fixture)) >= limits.PARTIES_IN_FIXTURE:
        raise Refusal(_("Too many parties: the most in a fixture is %d.") % limits.PARTIES_IN_FIXTURE)
    seats = tuple(tuple(names[person] for person in side) for side in state.contest.line_up(fixture))
    return PartyDraft(seats, tournament.rules, now(), result=paper.records, goat=paper.goat)


def _start(state: State, spot: Spot, draft: PartyDraft) -> Party:
    league = state.tournament.league
    # It follows the fixture's last party, so that a phone which started it with no signal finds it.
    earlier = [league.parties.get(pk=each.pk) for each in state.parties_of(state.plan.at(spot))[-1:]]
    evening = evening_at(draft.started, league.zone)
    previous = next((each for each in earlier if each.evening == evening and not sequel_of(each)), None)
    party = start_party(league, draft, follows=previous, has_own_rules=True)
    join_fixture(FoundFixture(state, spot), party)
    return party
