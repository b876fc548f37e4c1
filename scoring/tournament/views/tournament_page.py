"""What every view of a tournament shares: finding it, its page's frame, and leading back after a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string

from scoring.core.errors import Refusal
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import NoSuchTournament, Role, Visit, league_view
from scoring.core.views.http import View
from scoring.core.views.league_page import league_page
from scoring.core.views.seen_token import seen_token
from scoring.models import Tournament
from scoring.tournament.queries.lookup import find_tournament


def tournament_view(needs: Role) -> Callable[[View], View]:
    """A refusal that no form shows is told on the tournament's page, as it now stands."""

    def decorate(view: View) -> View:
        @league_view(needs)
        @wraps(view)
        def found(
            request: HttpRequest, visit: Visit, tournament_id: int, **arguments: Any
        ) -> HttpResponseBase:
            tournament = find_tournament(visit.league, tournament_id)
            if tournament is None:
                raise NoSuchTournament
            try:
                return view(request, visit, tournament, **arguments)
            except Refusal as refusal:
                messages.error(request, str(refusal))
                return redirect(tournament)

        return found

    return decorate


def tournament_page(
    request: HttpRequest,
    visit: Visit,
    tournament: Tournament,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    shared = {"tournament": tournament, "home": tournament.get_absolute_url(), "seen": Seen.of({})}
    return league_page(request, visit, f"tournament/{template}.html", shared | context, status)


def live_page(
    request: HttpRequest,
    visit: Visit,
    tournament: Tournament,
    part: str,
    context: dict[str, Any],
    *,
    live: bool,
    frame: str = "live_page",
) -> HttpResponse:
    """With `live`, only the part that keeps up with the server.

    Phones of one role share that part, so it holds nothing of one phone's: its buttons post the frame's form.
    """
    here, home = visit.league.get_absolute_url(), tournament.get_absolute_url()
    shared = {"visit": visit, "tournament": tournament, "here": here, "home": home}
    markup = render_to_string(f"tournament/live/{part}.html", shared | context | {"token": seen_token(visit)})
    if live:
        return HttpResponse(markup)
    return tournament_page(request, visit, tournament, frame, context | {"live_part": markup})
