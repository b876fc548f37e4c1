"""Who may do what. Every view of a league goes through `admit`."""

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import wraps
from typing import Any, NoReturn, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from scoring.models import League, Party
from scoring.queries.lookup import find_league, find_party
from scoring.views.http import View, is_script, set_lasting_cookie
from scoring.views.throttle import note_wrong_secret

SLUG = "[a-z2-7]{16}"
KEY = "[a-z2-7]{24}"
HOST_COOKIE = "host"
_COOKIE = re.compile(f"league_({SLUG})")

Response = TypeVar("Response", bound=HttpResponseBase)


class Role(IntEnum):
    STRANGER = 0
    WATCHER = 1
    SCORER = 2
    OWNER = 3


@dataclass(frozen=True)
class Visit:
    league: League
    role: Role
    # Why this phone only watches now, and the way back. Empty unless it holds a replaced key.
    lost_rights: str = field(default="", kw_only=True)

    @property
    def can_score(self) -> bool:
        return self.role >= Role.SCORER

    @property
    def is_owner(self) -> bool:
        return self.role is Role.OWNER

    @property
    def role_name(self) -> str:
        return _("Owner") if self.is_owner else _("Scorer") if self.can_score else _("Watcher")


@dataclass(frozen=True)
class PartyVisit(Visit):
    party: Party

    @property
    def can_correct(self) -> bool:
        return self.is_owner or (self.can_score and not self.party.is_settled)


def cookie_name(slug: str) -> str:
    return f"league_{slug}"


def role_by_keys(request: HttpRequest, slug: str, score_key: str, owner_key: str, *, closed: bool) -> Role:
    """The cookie holds the link's own key, so replacing a link shuts out whoever came by it."""
    held = request.COOKIES.get(cookie_name(slug), "")
    if constant_time_compare(held, owner_key):
        return Role.OWNER
    if constant_time_compare(held, score_key):
        return Role.SCORER
    return Role.STRANGER if closed else Role.WATCHER


def role_in(request: HttpRequest, league: League) -> Role:
    return role_by_keys(request, league.slug, league.score_key, league.owner_key, closed=league.closed)


def turn_away(request: HttpRequest) -> NoReturn:
    note_wrong_secret(request)
    raise Http404


def admit(request: HttpRequest, league: League | None, needs: Role) -> Visit:
    role = role_in(request, league) if league else Role.STRANGER
    if league is None or role is Role.STRANGER:
        turn_away(request)
    if role < needs is Role.OWNER:
        raise PermissionDenied(_("Only the league’s owner can do this. Open the owner link on this phone."))
    if role < needs:
        raise PermissionDenied(
            _("This phone can only watch. To keep score, ask the owner for the score link.")
        )
    return Visit(league, role)


def remember(response: Response, league: League, role: Role) -> Response:
    key = {Role.OWNER: league.owner_key, Role.SCORER: league.score_key}.get(role, "watch")
    set_lasting_cookie(response, cookie_name(league.slug), key)
    return response


def forget(response: Response, league: League) -> Response:
    response.delete_cookie(cookie_name(league.slug), samesite="Lax")
    return response


def host_key() -> str:
    """Derived from the secret key, so that several servers agree on it."""
    return base64.b32encode(salted_hmac("host page", "", algorithm="sha256").digest()[:15]).decode().lower()


def remembered_visits(request: HttpRequest) -> list[Visit]:
    slugs = [found[1] for name, key in request.COOKIES.items() if key and (found := _COOKIE.fullmatch(name))]
    visits = [Visit(league, role_in(request, league)) for league in League.objects.filter(slug__in=slugs)]
    return sorted((visit for visit in visits if visit.role), key=lambda visit: -visit.league.pk)


def league_view(needs: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
            visit = admit(request, find_league(slug), needs)
            return _renewing(request, visit, view(request, visit, **arguments))

        return guarded

    return decorate


def party_view(needs: Role, *, corrects: bool = False) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, uid: UUID, **arguments: Any) -> HttpResponseBase:
            admitted = admit(request, find_league(slug), needs)
            party = find_party(admitted.league, uid)
            if party is None:
                raise Http404
            visit = PartyVisit(admitted.league, admitted.role, party, lost_rights=admitted.lost_rights)
            if corrects and not visit.can_correct:
                raise PermissionDenied(
                    _("This party ended over a day ago. Only the owner can correct it now.")
                )
            return _renewing(request, visit, view(request, visit, **arguments))

        return guarded

    return decorate


def host_view(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        if not constant_time_compare(request.COOKIES.get(HOST_COOKIE, ""), host_key()):
            turn_away(request)
        return view(request)

    return guarded


def _renewing(request: HttpRequest, visit: Visit, response: HttpResponseBase) -> HttpResponseBase:
    """Each page seen makes the cookie last longer, and lists the league on this phone's home page."""
    has_cookie = request.COOKIES.get(cookie_name(visit.league.slug))
    if request.method == "GET" and not is_script(request) and (visit.can_score or not has_cookie):
        remember(response, visit.league, visit.role)
    return response
