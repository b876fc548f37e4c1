"""One fixture: its parties, starting the next, and what the owner can rule about it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.core.queries.players import roster
from scoring.core.views.access import Role, Visit
from scoring.models import Tournament
from scoring.models.party import Status
from scoring.party.queries.parties import can_join_fixture
from scoring.party.services.drafts import PartyDraft, draft_of
from scoring.party.services.parties import now
from scoring.party.services.starting import MayBeTheSame
from scoring.party.views.corrector import decided_corrector
from scoring.party.views.former_names import ask_about_former_names
from scoring.party.views.start_questions import answers_in, ask, shown_beside
from scoring.party.wording.rounds import records_text
from scoring.tournament.engine.bracket import contradicted
from scoring.tournament.engine.calendar import move_fixture
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rulings import needed_in, substitute
from scoring.tournament.forms.calendar import MoveForm
from scoring.tournament.forms.managing import SubstituteForm
from scoring.tournament.forms.paper import PaperDayField, PaperForm
from scoring.tournament.queries.state import Scoreline
from scoring.tournament.services.paper import (
    ended_parties,
    enter_from_paper,
    has_room_for_paper,
    take_back_paper,
)
from scoring.tournament.services.playing import spot_of, start_fixture_party
from scoring.tournament.services.typed_names import Guests
from scoring.tournament.views.actions import carry_out
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card
from scoring.tournament.views.tournament_page import tournament_page, tournament_view


@tournament_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit, tournament: Tournament, fixture: str) -> HttpResponse:
    shown = ShownTournament(tournament)
    return _page(request, visit, shown, spot_of(shown.plan, fixture))


@tournament_view(Role.SCORER)
@require_POST
def start(request: HttpRequest, visit: Visit, tournament: Tournament, fixture: str) -> HttpResponse:
    try:
        return redirect(start_fixture_party(tournament, fixture, answers_in(request)))
    except MayBeTheSame as asked:
        theirs = draft_of(asked.sheet)
        mine = PartyDraft(theirs.seats, tournament.rules, now())
        context = {
            "party": asked.sheet.party,
            "theirs": shown_beside(theirs, mine, visit),
            "mine": shown_beside(mine, theirs, visit),
            "has_same_sides": True,
            "can_join": can_join_fixture(asked.sheet.party),
        }
        return ask(request, visit, "new_party/same_party.html", context)


@tournament_view(Role.OWNER)
@require_POST
def enter_paper(request: HttpRequest, visit: Visit, tournament: Tournament, fixture: str) -> HttpResponse:
    shown = ShownTournament(tournament)
    spot = spot_of(shown.plan, fixture)
    form = _paper_form(request.POST, shown, spot)
    if form.is_valid():
        with form.blaming(None):
            by = decided_corrector(request, visit)
            ended, day = form.cleaned_data["ended"], form.cleaned_data["day"]
            party = enter_from_paper(tournament, fixture, form.paper, ended, by, day)
            undo = reverse("undo_paper_result", args=[visit.league.slug, tournament.pk, party.uid])
            messages.success(request, _("The result is saved."), extra_tags=undo)
            return redirect(tournament)
        form.refill({"ended": form.initial["ended"]})
    return _page(request, visit, shown, spot, {"paper_form": form}, form.status)


@tournament_view(Role.OWNER)
@require_POST
def undo_paper(request: HttpRequest, visit: Visit, tournament: Tournament, uid: UUID) -> HttpResponse:
    take_back_paper(tournament, uid, decided_corrector(request, visit))
    messages.success(request, _("The result from paper is taken back."))
    return redirect(tournament)


@tournament_view(Role.OWNER)
@require_POST
def name_substitute(request: HttpRequest, visit: Visit, tournament: Tournament, fixture: str) -> HttpResponse:
    shown = ShownTournament(tournament)
    spot = spot_of(shown.plan, fixture)
    form = _substitute_form(request.POST, shown, spot)
    if form.is_valid():
        absent, name = form.cleaned_data["absent"], form.cleaned_data["name"]
        if question := ask_about_former_names(request, visit, [name]):
            return question
        guests = Guests(visit.league, [name])

        def change(contest: Contest) -> Plan:
            return substitute(contest, spot_of(contest.plan, fixture), absent, guests.person(name))

        with form.blaming("name"):
            return carry_out(request, visit, tournament, "substitute", change, guests)
    return _page(request, visit, shown, spot, {"substitute_form": form}, form.status)


@tournament_view(Role.OWNER)
@require_POST
def move(request: HttpRequest, visit: Visit, tournament: Tournament, fixture: str) -> HttpResponse:
    shown = ShownTournament(tournament)
    spot = spot_of(shown.plan, fixture)
    form = MoveForm(request.POST, shown.plan.day_at(spot), shown.contest.today)
    if form.is_valid():

        def change(contest: Contest) -> Plan:
            return move_fixture(contest, spot_of(contest.plan, fixture), form.cleaned_data["moved_to"])

        with form.blaming("moved_to"):
            return carry_out(request, visit, tournament, "move", change)
    return _page(request, visit, shown, spot, {"move_form": form}, form.status)


def _page(
    request: HttpRequest,
    visit: Visit,
    shown: ShownTournament,
    spot: Spot,
    sent: dict[str, Any] | None = None,
    status: int = 200,
) -> HttpResponse:
    plan, contest, fixture = shown.plan, shown.contest, shown.plan.at(spot)
    is_due = spot in shown.open_spots
    counted = () if fixture.has_any_of(shown.struck_out) else contest.verdict(fixture).counted
    tournament, described = shown.state.tournament, card(shown, spot)
    context = {
        "fixture": described,
        "shown": shown,
        "address": reverse("fixture", args=[visit.league.slug, tournament.pk, described.key]),
        "stage": shown.stage_name(spot.stage),
        "ruled": fixture,
        "parties": [
            (party, party_score(party, described), _remark(party, counted))
            for party in shown.state.parties_of(fixture)
        ],
        "is_open": contest.is_open(fixture),
        "is_due": is_due and (contest.is_in_play(fixture) or not contest.missing_from(fixture)),
        "can_move": contest.is_open(fixture) and not plan.ended_early,
        "is_for_later": bool(plan.called) and not contest.is_due(spot),
        "is_unmanned": bool(contest.missing_from(fixture)),
        "is_struck_out": fixture.has_any_of(shown.struck_out),
    }
    if visit.is_owner:
        busy = needed_in(contest, spot.stage) | plan.people_at(fixture)
        context |= {
            "paper_form": _paper_form(None, shown, spot),
            "takes_paper": contest.takes_results(spot) and has_room_for_paper(contest, spot),
            "substitute_form": _substitute_form(None, shown, spot),
            "substitutes": [(each.absent, shown.names[each.person]) for each in fixture.substitutes],
            "known": [player.name for player in roster(visit.league) if player.pk not in busy],
            "resting": shown.resting_in(spot.stage),
            "move_form": MoveForm(None, plan.day_at(spot), contest.today),
            "is_contradicted": spot in contradicted(contest),
        }
    return tournament_page(request, visit, tournament, "fixture", context | (sent or {}), status)


def party_score(party: Scoreline, fixture: ShownFixture) -> str:
    if party.records is None and party.winner is not None:
        goat = _("goat %s") % fixture.sides[1 - party.winner].label
        return f"{records_text(party.shown)}, {goat}" if party.shown else goat
    return records_text(party.shown)


def _remark(party: Scoreline, counted: tuple[str, ...]) -> str:
    if party.in_play:
        return _("In play")
    if party.status == Status.ABANDONED:
        return _("Abandoned")
    return "" if party.uid in counted else _("Does not count in the tournament")


def _paper_form(sent: QueryDict | None, shown: ShownTournament, spot: Spot) -> PaperForm:
    state, plan = shown.state, shown.plan
    sides = [side.label for side in card(shown, spot).sides]
    day = PaperDayField(state, plan.day_at(spot))
    return PaperForm(sent, sides, len(ended_parties(state, plan.at(spot))), state.tournament.rules, day)


def _substitute_form(sent: QueryDict | None, shown: ShownTournament, spot: Spot) -> SubstituteForm:
    fixture = shown.plan.at(spot)
    drawn = {person: shown.names[person] for side in shown.plan.drawn_line_up(fixture) for person in side}
    return SubstituteForm(sent, drawn, shown.contest.missing_from(fixture))
