"""Brings Safari's leagues to the app on an iPhone's home screen, which has cookies of its own.

The app's start address is all that it takes from Safari, so that address holds a ticket. A ticket names each
key only by its digest, so it gives no more than the phone had, and nothing once it has lapsed.
"""

import re
from datetime import timedelta
from typing import TypedDict

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.queries.lookup import digest_of
from scoring.core.views.access import Role, Visit, leave_proof, remember, remembered_visits, role_in
from scoring.core.views.http import set_lasting_cookie
from scoring.core.views.link_previews import may_be_previewer
from scoring.core.wording import lost_rights
from scoring.models import League

USED_TICKET_COOKIE = "ticket"
TICKET_LASTS = timedelta(days=30)
MOST_LEAGUES = 20  # So that the address stays short enough for any proxy.

_SALT = "installed app"
# An iPad calls itself a Macintosh. There, other engines name themselves beside Safari or in its place.
_APPLE_WEBKIT = re.compile(r"iPhone|iPad|Macintosh(?!.*(Chrome|Firefox)/)")


class _Ticket(TypedDict):
    marks: dict[str, str]  # For each league's slug, the mark of the key held. A watcher's is empty.
    language: str


def is_apple_webkit(request: HttpRequest) -> bool:
    return bool(_APPLE_WEBKIT.search(request.headers.get("User-Agent", "")))


def start_address(request: HttpRequest) -> str:
    """Other browsers share their cookies with the app, and may pass its address to their maker's servers."""
    visits = remembered_visits(request)[:MOST_LEAGUES] if is_apple_webkit(request) else []
    if not visits:
        return reverse("home")
    ticket: _Ticket = {
        "marks": {visit.league.slug: _mark_of(visit.league, visit.role) for visit in visits},
        "language": _chosen_language(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")),
    }
    return reverse("launch", args=[signing.dumps(ticket, salt=_SALT)])


@require_safe
def launch(request: HttpRequest, key: str) -> HttpResponse:
    """Every launch comes here. Only the first takes the leagues, so that a forgotten one stays forgotten."""
    response = redirect("home")
    if may_be_previewer(request) or request.COOKIES.get(USED_TICKET_COOKIE) == _short_digest(key):
        return response
    try:
        ticket: _Ticket = signing.loads(key, salt=_SALT, max_age=TICKET_LASTS)
    except signing.BadSignature:
        return response

    set_lasting_cookie(response, USED_TICKET_COOKIE, _short_digest(key))
    if language := _chosen_language(ticket["language"]):
        set_lasting_cookie(response, settings.LANGUAGE_COOKIE_NAME, language)
    with translation.override(language or translation.get_language()):
        _take_leagues(request, ticket["marks"], response)
    return response


def _take_leagues(request: HttpRequest, marks: dict[str, str], response: HttpResponse) -> None:
    can_score = False
    for league in League.objects.filter(slug__in=marks):
        role = max(_role_by_mark(league, marks[league.slug]), role_in(request, league))
        if role >= Role.SCORER:
            remember(response, league, role)
            can_score = True
            continue
        if role is Role.WATCHER:
            leave_proof(request, Visit(league, role), response)
        if loss := _what_was_lost(league, had_key=bool(marks[league.slug])):
            messages.info(request, f"{league}. {loss}" if role else loss)
    if can_score:
        messages.info(
            request, _("If Safari holds rounds that are not sent, open it with a signal to send them.")
        )


def _what_was_lost(league: League, *, had_key: bool) -> str:
    if league.closed:
        return lost_rights.replaced_and_closed(None) if had_key else lost_rights.closed_to_watchers()
    return lost_rights.only_watches(None) if had_key else ""


def _mark_of(league: League, role: Role) -> str:
    key = {Role.OWNER: league.owner_key, Role.SCORER: league.score_key}.get(role)
    return _short_digest(key) if key else ""


def _role_by_mark(league: League, mark: str) -> Role:
    return next((role for role in (Role.OWNER, Role.SCORER) if mark == _mark_of(league, role)), Role.STRANGER)


def _short_digest(text: str) -> str:
    return digest_of(text)[:16]


def _chosen_language(code: str) -> str:
    return code if code in dict(settings.LANGUAGES) else ""
