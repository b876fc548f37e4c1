"""The question that every open page asks each second: has anything changed?"""

import re
import time
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scoring.views.access import SLUG, Role, role_by_keys, stale_key
from scoring.views.http import View
from scoring.views.seen_token import token_of

_UID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_POLL = re.compile(f"/l/({SLUG})/(?:live|p/({_UID})/(?:live|facts))/")
_COLUMNS = "l.score_key, l.owner_key, l.closed, l.page_epoch"
_LEAGUE = f"SELECT {_COLUMNS}, l.revision FROM scoring_league l WHERE l.slug = %s AND NOT l.hidden"
_PARTY = (
    f"SELECT {_COLUMNS}, p.revision FROM scoring_league l JOIN scoring_party p ON p.league_id = l.id"
    " WHERE l.slug = %s AND NOT l.hidden AND p.uid = %s"
)
# Not a 204, after which waitress closes the connection.
_UNCHANGED = {"HX-Reswap": "none", "Cache-Control": "no-store", "Content-Length": "0"}
_SHARED_FOR_SECONDS = 10


class _Standing(NamedTuple):
    """Phones whose standing is equal may share an answer."""

    token: str
    # Tells apart the phones that lost different links.
    stale_key: str
    # If a link is replaced while the view renders, its answer must not reach the holders of the new link.
    league_keys: tuple[str, str]


def answer_polls(get_response: View) -> View:
    """Middleware that answers after one indexed read. Only the first to see a change reaches the view."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        asked = _POLL.fullmatch(request.path_info) if request.method == "GET" else None
        standing = _present_standing(request, asked[1], asked[2]) if asked else None
        if standing is None:
            return get_response(request)
        if request.META.get("QUERY_STRING") == f"seen={standing.token}":
            return HttpResponse(headers=_UNCHANGED)

        shared = _answer_for(
            request.path_info, standing, *_varies_by(request), time.monotonic() // _SHARED_FOR_SECONDS
        )
        if shared:
            return HttpResponse(**shared)
        response = get_response(request)
        if isinstance(response, HttpResponse) and response.status_code == 200 and not response.cookies:
            shared.update(content=response.content, headers=dict(response.headers))
        return response

    return middleware


@lru_cache(maxsize=256)
def _answer_for(*key: object) -> dict[str, Any]:
    """Where the answer to this very question is kept; empty until one phone has had it."""
    return {}


def _varies_by(request: HttpRequest) -> list[str | None]:
    headers = [request.META.get(f"HTTP_{name}") for name in ("ACCEPT_LANGUAGE", "ACCEPT_ENCODING")]
    return [*headers, request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)]


def _present_standing(request: HttpRequest, slug: str, uid: str | None) -> _Standing | None:
    """None leaves it to the view, which says what is wrong."""
    try:
        with connection.cursor() as cursor:
            cursor.execute(*((_PARTY, [slug, uid.replace("-", "")]) if uid else (_LEAGUE, [slug])))
            row = cursor.fetchone()
    except DatabaseError:
        return None
    if row is None:
        return None
    score_key, owner_key, closed, epoch, revision = row
    role = role_by_keys(request, slug, score_key, owner_key, closed=closed)
    if role is Role.STRANGER:
        return None
    stale = stale_key(request, slug, role)
    token = token_of(epoch, revision, role, has_lost_rights=bool(stale))
    return _Standing(token, stale, (score_key, owner_key))
