"""The league's own page: tables in play, the top of the standings, the latest parties."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from scoring.queries.parties import in_play, recent
from scoring.queries.standings.tables import places, standings
from scoring.queries.standings.timeline import ALL_TIME
from scoring.views.access import Role, Visit, league_view
from scoring.views.league.frame import league_page
from scoring.views.seen_token import seen_token

LEADERS = 5
LATEST = 5


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    return league_page(request, visit, "league/league.html", {"overview": _overview(visit), "tab": "league"})


@league_view(Role.WATCHER)
@require_safe
def live(request: HttpRequest, visit: Visit) -> HttpResponse:
    return HttpResponse(_overview(visit))


def _overview(visit: Visit) -> SafeString:
    league, seen = visit.league, seen_token(visit)
    leaders = standings(league, ALL_TIME)[:LEADERS]
    context = {
        "visit": visit,
        "league": league,
        "seen": seen,
        "playing": in_play([league]),
        "leaders": list(zip(places(leaders).values(), leaders, strict=True)),
        "recent": recent(league, LATEST),
    }
    return render_to_string("league/_overview.html", context)
