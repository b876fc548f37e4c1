"""What the pages of a league share: their frame, finding a player, and asking before a grave step."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.core.forms.stale import seen_in
from scoring.core.queries.players import find_player
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Visit
from scoring.core.views.error_pages import resent_fields
from scoring.core.views.navigation import came_from, leave_trail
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


def confirmation(
    request: HttpRequest, visit: Visit, action: str, warning: str, *, more: str = "", **hidden: str
) -> HttpResponse | None:
    """The question to ask first, or None once it is answered. Only for what has no Undo, or changes much.

    It is asked again if the warning is no longer the one that was read, as after a change of name.
    `more` names a button that does the action and more, which `wants_more` tells from the plain one.
    """
    is_answer = request.POST.get("confirmed") in ("yes", "more")
    if is_answer and question_seen(request).showed("warning", warning):
        return None
    fields = dict(resent_fields(request)) | hidden | {"asked": str(Seen.of({"warning": warning}))}
    fields.pop("confirmed", None)
    context = {"title": action, "warning": warning, "resend": list(fields.items()), "again": is_answer}
    return league_page(request, visit, "league/confirm.html", context | {"more": more})


def wants_more(request: HttpRequest) -> bool:
    return request.POST.get("confirmed") == "more"


def question_seen(request: HttpRequest) -> Seen:
    return seen_in(request, "asked")
