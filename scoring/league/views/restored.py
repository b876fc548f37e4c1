"""Telling the owner that a restore may have brought back a replaced link, until they have seen to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scoring.core.forms.stale import seen_in
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role, Visit, league_view
from scoring.league.services.leagues import note_links_checked


def restored_context(visit: Visit) -> dict[str, object]:
    since = visit.league.links_in_doubt_since
    if not (since and visit.is_owner):
        return {}
    # A template would turn a date with a zone back into UTC.
    local = since.astimezone(visit.league.zone).replace(tzinfo=None)
    return {"restored": {"since": local, "seen": Seen.of({"since": since})}}


@league_view(Role.OWNER)
@require_POST
def links_checked(request: HttpRequest, visit: Visit) -> HttpResponse:
    note_links_checked(visit.league, seen_in(request))
    return redirect(visit.league)
