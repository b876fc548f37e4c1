"""The owner's changes to a plan, and taking the last one back."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.queries.snapshot import snapshot
from scoring.core.services.receipts import is_repeat, was_saved
from scoring.core.services.shown_values import Seen, Values
from scoring.core.services.transactions import writing
from scoring.models import Party, Tournament
from scoring.models.tokens import new_revision
from scoring.party.services.corrections import Corrector, correct_party
from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.notation import plan_from_json, plan_to_json
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rulings import go_back_to
from scoring.tournament.queries.state import State, load_state
from scoring.tournament.services.storing import store_plan
from scoring.tournament.services.typed_names import Guests
from scoring.tournament.wording.errors import in_words

_TRIES = 5


@dataclass(frozen=True)
class ChangeRequest:
    """What kind of change is asked for, by whom, and by which copy of a form."""

    action: str
    by: Corrector
    seen: Seen
    typed: Values


class TournamentGone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This tournament has been deleted. Its parties stay in the league’s history."))


def change_plan(
    tournament: Tournament,
    change: Callable[[Contest], Plan],
    order: ChangeRequest,
    guests: Guests | None = None,
) -> str | None:
    """Returns the token by which it is taken back, or None if it is so already or this form has done it.

    A draw may take a second, so it is made outside the write lock, and again if a result came meanwhile.
    """
    league = tournament.league
    guests = guests or Guests(league)
    if was_saved(league, order.seen, order.typed):
        return None
    for _try in range(_TRIES):
        with snapshot():
            contest = reload_state(tournament).contest
        with in_words(guests.names):
            plan = advanced(contest.under(change(contest)))
            if plan == contest.plan:
                return None
            with writing(league):
                state = reload_state(tournament)
                if state.contest != contest:
                    continue
                if is_repeat(league, order.seen, order.typed):
                    return None
                _store(state, guests.admit(plan), order.by)
                tournament.former_plan, tournament.last_change = plan_to_json(contest.plan), new_revision()
                tournament.last_deed = order.action
                tournament.save(update_fields=["former_plan", "last_change", "last_deed"])
                return tournament.last_change
    raise Refusal(_("Results kept coming in, so nothing was changed. Try again."))


def take_back(tournament: Tournament, token: str, by: Corrector) -> None:
    league = tournament.league
    with writing(league), in_words({}):
        state = reload_state(tournament)
        tournament.refresh_from_db(fields=["former_plan", "last_change"])
        if token != tournament.last_change:
            raise Refusal(_("Something else has been changed since, so this was not taken back."))
        if tournament.former_plan is None:
            return
        plan = go_back_to(state.contest, plan_from_json(tournament.former_plan))
        if league.players.filter(pk__in=plan.people).count() < len(plan.people):
            raise Refusal(_("Those seats cannot come back: their players have since been merged or removed."))
        _store(state, plan, by)
        tournament.former_plan = None
        tournament.save(update_fields=["former_plan"])


def reload_state(tournament: Tournament) -> State:
    try:
        tournament.refresh_from_db(fields=["name", "key", "settings", "plan", "day"])
    except Tournament.DoesNotExist:
        raise TournamentGone from None
    return load_state(tournament)


def _store(state: State, plan: Plan, by: Corrector) -> None:
    """A substitute takes the chair in a party that is being played, and leaves it if they are taken back."""
    changed = state.contest.under(store_plan(state.tournament, plan))
    line_ups = {
        party.uid: state.contest.line_up(fixture)
        for _spot, fixture in state.plan.fixtures()
        if (party := state.party_in_play(fixture))
    }
    for _spot, fixture in changed.plan.fixtures():
        party, seats = state.party_in_play(fixture), changed.line_up(fixture)
        if party and line_ups.get(party.uid, seats) != seats:
            in_order = seats[::-1] if party.is_reversed else seats
            row = Party.objects.get(pk=party.pk)
            if row.pairs == (len(seats[0]) == 2):
                correct_party(row, {"seats": [[*side] for side in in_order]}, by)
