"""An evening's page, and its parties as the phone reads them. Any of its parties leads to it."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.core.views.http import compact_json, server_time
from scoring.core.views.league_page import league_page
from scoring.models import League
from scoring.standings.queries.history import evening_of
from scoring.standings.wording.evenings import evening_card, summary_context


@party_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    parties, is_whole = evening_of(visit.party)
    if not parties:
        return redirect(visit.party)  # It is deleted, and its own page says so.
    context = summary_context(parties, party_addresses(visit.league)) | {
        "tab": "history",
        "is_whole": is_whole,
        "day": parties[0]["day"],
        "card": evening_card(parties, str(visit.league)) if is_whole else None,
    }
    if "party" not in request.GET:
        return league_page(request, visit, "evening/evening.html", context)
    # Opened from a board, it leads back there. It leaves no trail, or the two would lead back to each other.
    league, board = visit.league, visit.party.get_absolute_url()
    frame = {"visit": visit, "league": league, "here": league.get_absolute_url(), "came_from": board}
    return render(request, "evening/evening.html", frame | context)


def facts(request: HttpRequest, **address: Any) -> HttpResponseBase:
    # Timed before anything is read, so that a slow answer cannot pass for a newer one.
    return _facts(request, at=server_time(), **address)


@party_view(Role.WATCHER)
@require_safe
def _facts(request: HttpRequest, visit: PartyVisit, at: int) -> HttpResponse:
    parties, _is_whole = evening_of(visit.party)
    return compact_json({"at": at, "parties": parties})


def party_addresses(league: League) -> Callable[[str], str]:
    """Gives a party's address by its id. Reversing each of an evening's would take longer than reading it."""
    home = league.get_absolute_url()
    return lambda uid: f"{home}p/{uid}/"
