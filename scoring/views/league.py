from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.queries.parties import in_play, recent
from scoring.views.access import Role, Visit, league_view


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    context = {"visit": visit, "league": league, "playing": in_play([league]), "recent": recent(league, 20)}
    return render(request, "league/league.html", context)
