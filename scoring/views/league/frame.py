"""What every page of a league is rendered with."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.views.access import Visit


def league_page(
    request: HttpRequest, visit: Visit, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = {"visit": visit, "league": visit.league, "here": visit.league.get_absolute_url()}
    return render(request, template, shared | context, status=status)
