"""Asks who is meant by a typed name that is a player's former one. The page sends the form again."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.core.names import name_key
from scoring.core.queries.players import former_names_among
from scoring.core.views.access import Visit
from scoring.core.views.error_pages import resent_fields
from scoring.models import FormerName
from scoring.party.services.former_names import free_name_for_newcomer


def ask_about_former_names(request: HttpRequest, visit: Visit, names: Collection[str]) -> HttpResponse | None:
    """The next question, or None once each is answered and the names that are a newcomer's are set free."""
    matched = former_names_among(visit.league, names)
    for former in matched:
        if _field_for(former) not in request.POST:
            context = {
                "visit": visit,
                "league": visit.league,
                "former": former,
                "field": _field_for(former),
                "is_named_too": former.player.key in map(name_key, names),
                "resend": resent_fields(request),
            }
            return render(request, "players/who_is_meant.html", context)
    for former in matched:
        if request.POST[_field_for(former)] == "new":
            free_name_for_newcomer(visit.league, former.name, former.player_id)
    return None


def _field_for(former: FormerName) -> str:
    return f"who-{former.pk}-{former.player_id}"
