"""The question that every open page asks each second: has anything changed?"""

import re
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scoring.views.access import SLUG, PartyVisit, Role, Visit, role_by_keys
from scoring.views.http import View

_PULSE = re.compile(rf"/l/({SLUG})/(?:p/([0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}})/)?live/")
_COLUMNS = "l.score_key, l.owner_key, l.closed, l.history_epoch"
_LEAGUE = f"SELECT {_COLUMNS}, l.revision FROM scoring_league l WHERE l.slug = %s AND NOT l.hidden"
_PARTY = (
    f"SELECT {_COLUMNS}, p.revision FROM scoring_league l JOIN scoring_party p ON p.league_id = l.id"
    " WHERE l.slug = %s AND NOT l.hidden AND p.uid = %s"
)


def seen_token(visit: Visit) -> str:
    """Changes whenever this visitor's page should."""
    revision = visit.party.revision if isinstance(visit, PartyVisit) else visit.league.revision
    return _token(visit.league.history_epoch, revision, visit.role)


def answer_unchanged(get_response: View) -> View:
    """Middleware that gives the usual answer after one indexed read. Any other falls to the view."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        asked = _PULSE.fullmatch(request.path_info)
        if asked and _is_current(request, asked[1], asked[2]):
            # Not 204, after which waitress closes the connection.
            return HttpResponse(
                headers={"HX-Reswap": "none", "Cache-Control": "no-store", "Content-Length": "0"}
            )
        return get_response(request)

    return middleware


def _is_current(request: HttpRequest, slug: str, uid: str | None) -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute(*((_PARTY, [slug, UUID(uid).hex]) if uid else (_LEAGUE, [slug])))
            row = cursor.fetchone()
    except DatabaseError:
        return False
    if row is None:
        return False
    score_key, owner_key, closed, epoch, revision = row
    role = role_by_keys(request, slug, score_key, owner_key, closed=closed)
    return (
        role > Role.STRANGER and request.META.get("QUERY_STRING") == f"seen={_token(epoch, revision, role)}"
    )


def _token(epoch: str, revision: str, role: Role) -> str:
    return f"{epoch}-{revision}-{role.value}"
