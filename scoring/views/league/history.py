from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.queries.parties import history
from scoring.queries.players import roster
from scoring.views.access import Role, Visit, league_view
from scoring.views.http import page_number
from scoring.views.league.frame import league_page
from scoring.views.league.periods import chosen_period

PARTIES_ON_A_PAGE = 25


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen, number = chosen_period(request, visit.league), page_number(request)
    players = {str(player.pk): player for player in roster(visit.league)}
    asked = list(dict.fromkeys(filter(None, (request.GET.get("player"), request.GET.get("partner")))))
    filtered = [players[pk] for pk in asked if pk in players]
    deleted = "deleted" in request.GET
    parties = history(visit.league, chosen.period.days, [each.pk for each in filtered], deleted=deleted)
    # One more than a page tells whether there is another, with no count of the whole history.
    first = (number - 1) * PARTIES_ON_A_PAGE
    found = list(parties[first : first + PARTIES_ON_A_PAGE + 1])
    context = {
        "tab": "history",
        "chosen": chosen,
        "remark": _("There is no such player in this league.") if len(filtered) < len(asked) else "",
        "players": players.values(),
        "filtered": filtered,
        "deleted": deleted,
        "parties": found[:PARTIES_ON_A_PAGE],
        "newer": number - 1 if found else min(number - 1, 1),
        "older": number + 1 if len(found) > PARTIES_ON_A_PAGE else None,
    }
    return league_page(request, visit, "league/history.html", context)
