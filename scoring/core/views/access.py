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

from scoring.core.queries.lookup import find_league, find_party, replaced_link
from scoring.core.views.cookie_renewal import renews_cookies
from scoring.core.views.http import View, is_script, set_lasting_cookie
from scoring.core.views.link_previews import is_previewer
from scoring.core.views.rate_limits import note_wrong_secret
from scoring.core.wording import lost_rights
from scoring.models import League, Party

SLUG = "[a-z2-7]{16}"
KEY = "[a-z2-7]{24}"
HOST_COOKIE = "host"
_COOKIE = re.compile(f"league_({SLUG})")
_WATCH = "watch"  # What a watcher's cookie holds in place of a key.
_ADMITTED = "kozel.admitted"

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


class ShutOut(Exception):
    """Turns away a phone that can prove that it once had a link. It is told why, and is not throttled."""

    def __init__(self, title: str, cause: str) -> None:
        super().__init__(cause)
        self.title = title


class NoSuchParty(Http404):
    """The phone is admitted to the league, so its link is not the cause."""


class NoSuchTournament(Http404):
    """Likewise."""


@dataclass(frozen=True)
class LostLeague:
    """All that a phone which is shut out may still know of a league. Its name is not among that."""

    slug: str
    is_deleted: bool
    cause: str

    @property
    def title(self) -> str:
        return _("Deleted league") if self.is_deleted else _("Closed league")


def cookie_name(slug: str) -> str:
    return f"league_{slug}"


def held_key(request: HttpRequest, slug: str) -> str:
    """A key counts without its signature: 0.1.0 signed none, and the server's secret key may change."""
    return request.COOKIES.get(cookie_name(slug), "").partition(".")[0]


def role_by_keys(request: HttpRequest, slug: str, score_key: str, owner_key: str, *, closed: bool) -> Role:
    """The cookie holds the link's own key, so replacing a link shuts out whoever came by it."""
    held = held_key(request, slug)
    if constant_time_compare(held, owner_key):
        return Role.OWNER
    if constant_time_compare(held, score_key):
        return Role.SCORER
    return Role.STRANGER if closed else Role.WATCHER


def role_in(request: HttpRequest, league: League) -> Role:
    return role_by_keys(request, league.slug, league.score_key, league.owner_key, closed=league.closed)


def stale_key(request: HttpRequest, slug: str, role: Role) -> str:
    """The key that this phone holds, if it no longer gives any rights."""
    held = held_key(request, slug)
    return held if role < Role.SCORER and re.fullmatch(KEY, held) else ""


def why_shut_out(request: HttpRequest, slug: str, league: League | None) -> str:
    """The cause for a phone that is not admitted. Empty unless a signature or a replaced key is its proof."""
    key = stale_key(request, slug, Role.STRANGER)
    link = replaced_link(key, slug) if key else None
    if not (link or _is_signed(request, slug)):
        return ""
    if league is None:
        return lost_rights.deleted()
    return (
        lost_rights.replaced_and_closed(link or _if_restored(league))
        if key
        else lost_rights.closed_to_watchers()
    )


def turn_away(request: HttpRequest) -> NoReturn:
    note_wrong_secret(request)
    raise Http404


def admit(request: HttpRequest, slug: str, needs: Role) -> Visit:
    league = find_league(slug)
    role = role_in(request, league) if league else Role.STRANGER
    if league is None or role is Role.STRANGER:
        if cause := why_shut_out(request, slug, league):
            raise ShutOut(_("Closed league") if league else _("Deleted league"), cause)
        turn_away(request)
    request.META[_ADMITTED] = True
    visit = _visit(request, league, role)
    if role < needs and visit.lost_rights:
        raise PermissionDenied(visit.lost_rights)
    if role < needs is Role.OWNER:
        raise PermissionDenied(_("Only the league’s owner can do this. Open the owner link on this phone."))
    if role < needs:
        raise PermissionDenied(
            _("This phone can only watch. To keep score, ask the owner for the score link.")
        )
    return visit


def was_admitted(request: HttpRequest) -> bool:
    """Whether this request has been let in to its league, if only to watch."""
    return _ADMITTED in request.META


def remember(response: Response, league: League, role: Role) -> Response:
    key = {Role.OWNER: league.owner_key, Role.SCORER: league.score_key}.get(role, _WATCH)
    set_lasting_cookie(response, cookie_name(league.slug), _signed(league.slug, key))
    return response


def leave_proof(request: HttpRequest, visit: Visit, response: HttpResponseBase) -> None:
    """Signs the cookie of an admitted phone, or gives it one. A stale key stays, to explain what was lost."""
    slug = visit.league.slug
    if _is_signed(request, slug) or is_previewer(request):
        return
    if key := stale_key(request, slug, visit.role):
        set_lasting_cookie(response, cookie_name(slug), _signed(slug, key))
    else:
        remember(response, visit.league, visit.role)


def forget(response: Response, slug: str) -> Response:
    response.delete_cookie(cookie_name(slug), samesite="Lax")
    return response


def host_key() -> str:
    """Derived from the secret key, so that several servers agree on it."""
    return _signature("host page", "")


def is_host(request: HttpRequest) -> bool:
    return constant_time_compare(request.COOKIES.get(HOST_COOKIE, ""), host_key())


def deletion_proof(slug: str) -> str:
    """Shows that the owner was asked about deleting the league. It allows nothing, and outlives it."""
    return _signature("deleting a league", slug)


def remembered_visits(request: HttpRequest) -> list[Visit]:
    leagues = League.objects.filter(slug__in=_remembered_slugs(request)).order_by("-pk")
    return [_visit(request, league, role) for league in leagues if (role := role_in(request, league))]


def lost_leagues(request: HttpRequest, visits: list[Visit]) -> list[LostLeague]:
    """The leagues that this phone remembers and can prove that it knew, but that are not among its visits."""
    slugs = _remembered_slugs(request) - {visit.league.slug for visit in visits}
    closed = League.objects.in_bulk(slugs, field_name="slug")
    lost = [
        LostLeague(slug, slug not in closed, cause)
        for slug in slugs
        if (cause := why_shut_out(request, slug, closed.get(slug)))
    ]
    return sorted(lost, key=lambda league: (league.is_deleted, league.slug))


def league_view(needs: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @renews_cookies
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
            visit = admit(request, slug, needs)
            return _remembering(request, visit, view(request, visit, **arguments))

        return guarded

    return decorate


def party_view(needs: Role, *, corrects: bool = False) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @renews_cookies
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, uid: UUID, **arguments: Any) -> HttpResponseBase:
            admitted = admit(request, slug, needs)
            party = find_party(admitted.league, uid)
            if party is None:
                raise NoSuchParty
            visit = PartyVisit(admitted.league, admitted.role, party, lost_rights=admitted.lost_rights)
            if corrects and not visit.can_correct:
                raise PermissionDenied(
                    _("This party ended over a day ago. Only the owner can correct it now.")
                )
            return _remembering(request, visit, view(request, visit, **arguments))

        return guarded

    return decorate


def host_view(view: View) -> View:
    @renews_cookies
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        if not is_host(request):
            turn_away(request)
        return view(request)

    return guarded


def _remembering(request: HttpRequest, visit: Visit, response: HttpResponseBase) -> HttpResponseBase:
    """A page that is seen lists the league on this phone's home page."""
    if request.method == "GET" and not is_script(request):
        leave_proof(request, visit, response)
    return response


def _visit(request: HttpRequest, league: League, role: Role) -> Visit:
    key = stale_key(request, league.slug, role)
    lost = lost_rights.only_watches(replaced_link(key, league.slug) or _if_restored(league)) if key else ""
    return Visit(league, role, lost_rights=lost)


def _if_restored(league: League) -> str | None:
    """For a key that the server has no record of. Its holder may be the real owner."""
    return lost_rights.AFTER_BACKUP if league.links_in_doubt_since else None


def _remembered_slugs(request: HttpRequest) -> set[str]:
    return {found[1] for name, key in request.COOKIES.items() if key and (found := _COOKIE.fullmatch(name))}


def _is_signed(request: HttpRequest, slug: str) -> bool:
    cookie = request.COOKIES.get(cookie_name(slug), "")
    return constant_time_compare(cookie, _signed(slug, held_key(request, slug)))


def _signed(slug: str, key: str) -> str:
    """A cookie's value. Its signature proves that the league admitted this phone, and outlives the league."""
    signature = _signature("league cookie", f"{slug} {key}")
    return f"{key}.{signature}"


def _signature(purpose: str, text: str) -> str:
    return base64.b32encode(salted_hmac(purpose, text, algorithm="sha256").digest()[:15]).decode().lower()
