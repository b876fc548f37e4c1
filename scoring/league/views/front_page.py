"""The league's front page: what is in play, the latest evening, the news, the leaders and the year."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.league_page import league_page
from scoring.core.views.seen_token import seen_token
from scoring.league.views.replacing_links import restored_context
from scoring.models import League
from scoring.party.queries.parties import in_play
from scoring.standings.queries.history import latest_evening
from scoring.standings.queries.years import years_played
from scoring.standings.views.evenings import party_addresses
from scoring.standings.views.news import latest_news
from scoring.standings.views.tables import leaders_context
from scoring.standings.wording.evenings import headline_of, result_of, summary_of
from scoring.zones import evening_at

LATEST_RESULTS = 3


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    context = {"overview": _overview(visit), "tab": "league"} | restored_context(visit)
    return league_page(request, visit, "league/league.html", context)


@league_view(Role.WATCHER)
@require_safe
def live(request: HttpRequest, visit: Visit) -> HttpResponse:
    return HttpResponse(_overview(visit))


def _overview(visit: Visit) -> SafeString:
    league, seen = visit.league, seen_token(visit)
    # The leaders come first, since they may hand the whole request to a worker.
    context = leaders_context(league) | {
        "visit": visit,
        "league": league,
        "seen": seen,
        "playing": in_play([league]),
        "news": latest_news(league),
    }
    return render_to_string("league/_overview.html", context | _evening(league) | _year(league))


def _evening(league: League) -> dict[str, Any]:
    evening = latest_evening(league)
    parties = evening.parties if evening else []
    summary, address_of = summary_of(parties), party_addresses(league)
    if not (evening and summary.finished):
        return {}
    ended = [party for party in reversed(parties) if party["state"] != "playing"]
    goes_on = len(ended) < len(parties)
    is_recent = parties[-1]["day"] == evening_at(timezone.now(), league.zone).isoformat()
    return {
        "onward": address_of(parties[-1]["id"]) if is_recent and not goes_on else "",
        "headline": headline_of(parties, summary) if evening.is_whole else None,
        "best_address": address_of(summary.best.party["id"]) if summary.best else "",
        "results": [result_of(party, address_of) for party in ended[:LATEST_RESULTS]],
        "goes_on": goes_on,
    }


def _year(league: League) -> dict[str, Any]:
    """Around New Year the year that is ending is put first. Otherwise the newest is offered below."""
    years, today = years_played(league), league.today
    ending = {12: today.year, 1: today.year - 1}.get(today.month)
    if ending in years:
        return {"ending_year": ending}
    return {"newest_year": years[0]} if years else {}
