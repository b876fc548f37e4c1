"""The New party form's hint: which partners would make the most even party."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.core.names import name_key, tidy
from scoring.core.queries.players import players_by_key
from scoring.core.views.access import Role, Visit, league_view
from scoring.party.forms.new_party import CHAIRS
from scoring.standings.queries.profiles import even_pairs


@league_view(Role.SCORER)
@require_safe
def suggest(request: HttpRequest, visit: Visit) -> HttpResponse:
    names = [tidy(request.GET.get(f"name{chair}", "")).replace("\0", "") for chair in CHAIRS]
    known = players_by_key(visit.league, names)
    players = [known.get(name_key(name)) for name in names]
    if len({name_key(name) for name in names if name}) < len(CHAIRS) or not any(players):
        return HttpResponse()
    order, chance = even_pairs(visit.league, [player.pk if player else None for player in players])
    context = {
        "names": [names[chair] for chair in order],
        "is_seated": list(order) == sorted(order),
        "chances": f"{round(100 * chance)} : {100 - round(100 * chance)}",
    }
    return render(request, "new_party/_even_pairs.html", context)
