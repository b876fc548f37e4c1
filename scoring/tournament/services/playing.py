"""Starting a fixture's next party."""

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import Party, Tournament
from scoring.party.queries.parties import can_join_fixture
from scoring.party.queries.same_party import place_of
from scoring.party.queries.sequels import sequel_of
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, start_party
from scoring.party.services.starting import UNANSWERED, Answers, MayBeTheSame
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.rulings import check_manned, check_playable
from scoring.tournament.queries.lookup import FoundFixture
from scoring.tournament.queries.state import State, find_spot
from scoring.tournament.services.changing import reload_state
from scoring.tournament.services.storing import join_fixture
from scoring.tournament.wording.errors import in_words
from scoring.zones import evening_at


class FixtureGone(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("The draw has changed, and that fixture is no longer in it. Here is how it stands.")
        )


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
        names = Names(league)
        check_room_in_fixture(state, spot, names, 1, from_paper=False)
        draft = fixture_draft(state, spot, names)
        matches = place_of(league, draft.seats, timezone.now(), None, infers=False).matches
        if matches and not answers.another:
            if matches[0].uid != answers.corrects or not can_join_fixture(matches[0]):
                raise MayBeTheSame(load_sheet(matches[0]))
            join_fixture(FoundFixture(state, spot), matches[0])
            return matches[0]
        party = start_after(state, draft, last_party_of(state, spot))
        join_fixture(FoundFixture(state, spot), party)
        return party


def check_room_in_fixture(state: State, spot: Spot, names: Names, count: int, *, from_paper: bool) -> None:
    """Whether the fixture can take so many new parties."""
    with in_words(names):
        check_playable(state.contest, spot, from_paper=from_paper)
        check_manned(state.contest, spot)
    if len(state.parties_of(state.plan.at(spot))) + count > limits.PARTIES_IN_FIXTURE:
        raise Refusal(_("Too many parties: the most in a fixture is %d.") % limits.PARTIES_IN_FIXTURE)


def fixture_draft(state: State, spot: Spot, names: Names) -> PartyDraft:
    line_up = state.contest.line_up(state.plan.at(spot))
    seats = tuple(tuple(names[person] for person in side) for side in line_up)
    return PartyDraft(seats, state.tournament.rules, now())


def last_party_of(state: State, spot: Spot) -> Party | None:
    earlier = state.parties_of(state.plan.at(spot))
    return state.tournament.league.parties.get(pk=earlier[-1].pk) if earlier else None


def start_after(state: State, draft: PartyDraft, last: Party | None, *, has_room: bool = False) -> Party:
    """It follows the fixture's last party, so that a phone which started it with no signal finds it."""
    league = state.tournament.league
    follows = last and last.evening == evening_at(draft.started, league.zone) and not sequel_of(last)
    return start_party(
        league, draft, follows=last if follows else None, has_own_rules=True, has_room=has_room
    )
