"""What every page of a league is rendered with."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.core.views.access import Visit
from scoring.core.views.trail import came_from, leave_trail
from scoring.standings.views.periods import period_asked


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
