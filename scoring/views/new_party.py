"""Starting a party: in a league, or as a newcomer, which makes the league too."""

from collections.abc import Callable
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from scoring.models import League, Party
from scoring.models.league import DEFAULT_TIME_ZONE
from scoring.names import SeatedTwice
from scoring.queries.parties import recent_players
from scoring.queries.players import roster
from scoring.queries.sheet import load_sheet
from scoring.refusal import Refusal
from scoring.rules.settings import Rules
from scoring.services.parties import found_league, start_party
from scoring.views.access import Role, Visit, league_view, remember
from scoring.views.forms.new_party import Kind, NewPartyForm
from scoring.views.http import form_methods, form_status, posted, uuid_or_none
from scoring.zones import known_zones


@form_methods
def new_league(request: HttpRequest) -> HttpResponse:
    zone = request.POST.get("time_zone", "")
    zone = zone if zone in known_zones() else DEFAULT_TIME_ZONE
    today = timezone.localdate(timezone=ZoneInfo(zone))
    form = founding_form(request, today)
    if party := _start(form, lambda: found_league(form.cleaned_data["id"], zone, form.draft(today))):
        response = redirect(party)
        remember(response, party.league, Role.OWNER)
        return response
    return render(request, "new_party/new_party.html", {"form": form}, status=form_status(request))


def founding_form(request: HttpRequest, today: date | None = None) -> NewPartyForm:
    return NewPartyForm(posted(request), _kind(request), Rules(), {"day": today})


@league_view(Role.SCORER)
@form_methods
def new_party(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    today = timezone.localdate(timezone=league.zone)
    winners_of = uuid_or_none(request.GET.get("winners"))
    previous = get_object_or_404(league.parties, uid=winners_of) if winners_of else None
    rules = previous.rules if previous else league.rules
    form = NewPartyForm(posted(request), _kind(request), rules, {"day": today} | _seating(league, previous))
    if party := _start(form, lambda: start_party(league, form.draft(today), follows=previous)):
        return redirect(party)
    known = [player for player in roster(league) if not player.retired]
    context = {
        "visit": visit,
        "league": league,
        "form": form,
        "known": known,
        "chips": recent_players(league, known),
    }
    return render(request, "new_party/new_party.html", context, status=form_status(request))


def _start(form: NewPartyForm, start: Callable[[], Party]) -> Party | None:
    if form.is_valid():
        try:
            return start()
        except SeatedTwice as refusal:
            form.blame_seated_twice(refusal)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return None


def _kind(request: HttpRequest) -> Kind:
    return next((kind for kind in Kind if kind == request.GET.get("kind")), Kind.NEW)


def _seating(league: League, previous: Party | None) -> dict[str, Any]:
    """Winners keep their chairs. Otherwise the league sits as it last did, in pairs or alone."""
    latest = previous or league.parties.order_by("-started", "-id").first()
    seating = {"mode": "alone" if latest and not latest.pairs else "pairs"}
    if previous:
        staying = [name for side in load_sheet(previous).sides if not side.goat for name in side.names]
        seating |= {f"name{chair}": name for chair, name in enumerate(staying, 1)}
    return seating
