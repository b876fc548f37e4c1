"""What every page of a league is rendered with."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.core.queries.players import find_player
from scoring.core.views.access import Visit
from scoring.core.views.trail import came_from, leave_trail
from scoring.models import Player


def league_page(
    request: HttpRequest, visit: Visit, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    here, period = visit.league.get_absolute_url(), period_asked(request)
    shared = {
        "visit": visit,
        "league": visit.league,
        "here": here,
        "came_from": came_from(request, here),
        "period_query": f"?{urlencode(period)}" if period else "",
    }
    response = render(request, template, shared | context, status=status)
    leave_trail(request, here, response)
    return response


def period_asked(request: HttpRequest) -> dict[str, str]:
    """What a link needs in order to keep the period that this page was asked for."""
    values = {key: request.GET.get(key, "") for key in ("period", "from", "to")}
    return {key: value for key, value in values.items() if value not in ("", "all")}


def player_or_404(visit: Visit, player_id: int) -> Player:
    """The player with this id, or the one that they were merged into."""
    player = find_player(visit.league, player_id)
    if player is None:
        raise Http404
    return player
