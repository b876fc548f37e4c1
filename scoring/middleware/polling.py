"""The question that every open page asks: has anything changed?

This middleware answers it at once, under any server. `kozel serve` reads it with `Poll` too, and holds it.
"""

import re
import time
from functools import lru_cache
from typing import Any, NamedTuple, Self

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scoring.core.queries.revisions import Revisions, Subject, read_state
from scoring.core.views.access import SLUG, Role, role_by_keys, stale_key
from scoring.core.views.http import View
from scoring.core.views.seen_token import token_of
from scoring.middleware.language import language_of

_UID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# A tournament's pages follow their league's revision. So does a queue, which passes from party to party.
_TOURNAMENT_PAGE = "tournaments/[0-9]{1,18}/(?:(?:players|stages)/[0-9]{1,18}/|grid/|screen/)?"
_OF_LEAGUE = f"(?:{_TOURNAMENT_PAGE}|p/{_UID}/queue/)?live|facts"
_ADDRESS = re.compile(f"/l/({SLUG})/(?:{_OF_LEAGUE}|p/({_UID})/(?:live|facts))/")
_QUERY = re.compile("seen=([^&]*)(?:&wait=([0-9]{1,4}))?")
# Not a 204, after which some WSGI servers close the connection.
UNCHANGED = {"HX-Reswap": "none", "Cache-Control": "no-store", "Content-Length": "0"}
_SHARED_FOR_SECONDS = 10


class Audience(NamedTuple):
    """Phones that have these in common may share an answer."""

    token: str
    # Tells apart the phones that lost different links.
    stale_key: str
    # If a link is replaced while the view renders, its answer must not reach the holders of the new link.
    league_keys: tuple[str, str]


class Poll(NamedTuple):
    request: HttpRequest
    subject: Subject
    seen: str
    wait: int  # For how many seconds the page would have it held.

    @classmethod
    def of(cls, request: HttpRequest, subject: Subject) -> Self:
        query = _QUERY.fullmatch(request.META.get("QUERY_STRING", ""))
        return cls(request, subject, query[1], int(query[2] or 0)) if query else cls(request, subject, "", 0)

    def audience(self, state: Revisions | None) -> Audience | None:
        """None leaves it to the view, which says what is wrong."""
        if state is None:
            return None
        slug, keys = self.subject.slug, (state.score_key, state.owner_key)
        role = role_by_keys(self.request, slug, *keys, closed=state.closed)
        if role is Role.STRANGER:
            return None
        stale = stale_key(self.request, slug, role)
        token = token_of(state.page_epoch, state.revision, role, has_lost_rights=bool(stale))
        return Audience(token, stale, keys)

    def has_seen(self, audience: Audience | None) -> bool:
        return audience is not None and audience.token == self.seen

    def sharing_key(self, audience: Audience) -> tuple[object, ...]:
        takes_gzip = "gzip" in re.findall(r"\w+", self.request.META.get("HTTP_ACCEPT_ENCODING", ""))
        return self.request.path_info, audience, language_of(self.request), takes_gzip


def subject_of(path: str) -> Subject | None:
    asked = _ADDRESS.fullmatch(path)
    return Subject(asked[1], asked[2]) if asked else None


def answer_polls(get_response: View) -> View:
    """Middleware that answers after one indexed read. Only the first to see a change reaches the view."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        subject = subject_of(request.path_info) if request.method == "GET" else None
        if subject is None:
            return get_response(request)
        poll = Poll.of(request, subject)
        audience = poll.audience(_state_of(subject))
        if audience is None:
            return get_response(request)
        if poll.has_seen(audience):
            return HttpResponse(headers=UNCHANGED)

        shared = _answer_for(poll.sharing_key(audience))
        if shared and time.monotonic() < shared["until"]:
            return HttpResponse(shared["content"], headers=shared["headers"])
        response = get_response(request)
        if isinstance(response, HttpResponse) and response.status_code == 200 and not response.cookies:
            until = time.monotonic() + _SHARED_FOR_SECONDS
            shared.update(content=response.content, headers=dict(response.headers), until=until)
        return response

    return middleware


@lru_cache(maxsize=256)
def _answer_for(key: tuple[object, ...]) -> dict[str, Any]:
    """Where the answer to this very question is kept; empty until one phone has had it."""
    return {}


def _state_of(subject: Subject) -> Revisions | None:
    try:
        return read_state(subject)
    except DatabaseError:
        return None
