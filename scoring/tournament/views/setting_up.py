"""The league's list of tournaments, and setting one up, in a new league if there is none yet."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.errors import Refusal
from scoring.core.forms.stale import seen_for, seen_in
from scoring.core.heavy_work import leave_to_worker
from scoring.core.queries.players import players_by_key
from scoring.core.views.access import Role, Visit, league_view, remember, remembered_visits
from scoring.core.views.http import form_methods, htmx_of, page_number, posted
from scoring.core.views.league_page import league_page
from scoring.core.views.rate_limits import WrongCode, founding
from scoring.league.forms import FoundingForm
from scoring.league.services.leagues import found_empty_league
from scoring.models import League, Tournament
from scoring.party.queries.parties import named_rules
from scoring.party.views.former_names import ask_about_former_names
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import FLEXIBLE
from scoring.tournament.engine.formats import Format
from scoring.tournament.forms.groups_and_playoff import usual_groups
from scoring.tournament.forms.setting_up import TournamentForm
from scoring.tournament.forms.who_came import Company
from scoring.tournament.queries.lookup import all_listed, titles_of
from scoring.tournament.services.setting_up import NameTaken, TournamentSetup, found_tournament, set_up_anew
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.tournament_page import tournament_view
from scoring.zones import zone_or_default

TOURNAMENTS_ON_A_PAGE = 30


@league_view(Role.WATCHER)
@require_safe
def show_all(request: HttpRequest, visit: Visit) -> HttpResponse:
    page = Paginator(all_listed(visit.league), TOURNAMENTS_ON_A_PAGE).get_page(page_number(request))
    return league_page(request, visit, "tournament/all.html", {"page": page, "titles": titles_of(list(page))})


@league_view(Role.OWNER)
@form_methods
def new(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league

    def save(setup: TournamentSetup) -> Tournament:
        return found_tournament(league, setup, seen_in(request))

    name = _("Tournament %s") % f"{league.today:%d.%m.%Y}"
    return _set_up(request, visit, league.rules, {"title": name}, save, _("New tournament"))


@tournament_view(Role.OWNER)
@form_methods
def edit(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    def save(setup: TournamentSetup) -> Tournament:
        set_up_anew(tournament, setup, seen_in(request))
        return tournament

    shown = ShownTournament(tournament)
    if request.method != "POST" and not shown.contest.is_untouched:
        raise Refusal(_("A fixture has begun, so this draw can no longer be changed."))
    return _set_up(
        request, visit, tournament.rules, _as_typed(shown), save, _("Change the list or the format")
    )


@form_methods
def found_league_for_tournament(request: HttpRequest) -> HttpResponse:
    form = FoundingForm(posted(request))
    if form.is_valid():
        founding_id, zone = form.cleaned_data["id"], zone_or_default(form.cleaned_data["time_zone"])
        try:
            is_retry = League.objects.filter(founding_id=founding_id).exists()
            with nullcontext() if is_retry else founding(request):
                league = found_empty_league(founding_id, form.cleaned_data["name"], zone)
            return remember(redirect("new_tournament", league.slug), league, Role.OWNER)
        except Refusal as refusal:
            form.refuse(refusal, "code" if isinstance(refusal, WrongCode) else None)
    owned = [visit.league for visit in remembered_visits(request) if visit.is_owner]
    return render(request, "tournament/first_league.html", {"form": form, "owned": owned}, status=form.status)


def _set_up(
    request: HttpRequest,
    visit: Visit,
    rules: Rules,
    initial: dict[str, Any],
    save: Callable[[TournamentSetup], Tournament],
    title: str,
) -> HttpResponse:
    wants_formats = htmx_of(request).target == "formats"
    is_looking = request.method == "POST" and (wants_formats or "look" in request.POST)
    if request.method == "POST" and not is_looking:
        typed = Company(players_by_key(visit.league), set(), request.POST.get("names", "")).typed_names
        if question := ask_about_former_names(request, visit, typed):
            return question
    known = players_by_key(visit.league)
    if is_looking:
        form = TournamentForm.preview(request.POST, known, rules, named_rules(visit.league))
        if wants_formats:
            return render(request, "tournament/setup/_formats.html", {"form": form})
    else:
        form = TournamentForm(posted(request), known, rules, named_rules(visit.league), initial)
    if form.is_valid():
        if form.chosen in FLEXIBLE:
            leave_to_worker(visit.league.slug)
        try:
            return redirect(save(form.setup))
        except Refusal as refusal:
            form.refuse(refusal, "title" if isinstance(refusal, NameTaken) else None)
    context = {"form": form, "title": title, "seen": seen_for(request, {})}
    return league_page(request, visit, "tournament/setup/setup.html", context, form.status)


def _as_typed(shown: ShownTournament) -> dict[str, Any]:
    plan = shown.plan
    has_pairs = len(plan.entrants[0]) > 1
    typed = {
        "title": shown.state.tournament.name,
        "here": [str(person) for entrant in plan.active for person in plan.entrants[entrant]],
        "format": plan.format.value,
        "entry": "pairs" if has_pairs or plan.format is Format.MIXER else "alone",
        "stages": str(plan.stage_count or ""),
        "cycles": str(plan.cycles),
        "third_place": "yes" if plan.third_place else "no",
        "best_of": str(plan.best_of),
        "tables": plan.tables,
        "groups": str(len(plan.groups)) if len(plan.groups) > usual_groups(len(plan.entrants)) else "",
        "playoff": str(plan.playoff.size) if plan.playoff else "0" if plan.groups else "",
        "playoff_best_of": str(plan.playoff.best_of if plan.playoff else 1),
    }
    by_hand = {"pairing": "hand", "by_hand": "".join(f"{shown.label(each)}\n" for each in plan.active)}
    return typed | by_hand if has_pairs else typed
