"""Where a page leads back to: after a post, from a refusal, and to the list that it was opened from."""

from contextlib import suppress
from datetime import timedelta
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve, reverse
from django.utils.http import url_has_allowed_host_and_scheme

from scoring.core.views.http import htmx_of

_ARGUMENTS = {"home": [], "party": ["slug", "uid"], "tournament": ["slug", "tournament_id"]}

# The trail is the lists that a phone came through, so that Back returns to one as it was left.
_TRAIL_COOKIE = "trail"
_TRAIL_KEPT_FOR = timedelta(hours=1)
_MOST_STEPS = 4
_LONGEST_STEP = 200

_TABS = {"league", "standings", "history", "records", "players"}
_BELOW_TABS = {"evening", "player", "pair", "year", "player_year"}
# The id that a list gives to the row which opens a page.
_ROWS = {
    "party": "party-{uid}",
    "evening": "evening-{uid}",
    "player": "player-{player_id}",
    "player_year": "player-{player_id}",
    "pair": "pair-{pair_id}",
}


def is_ours(address: str) -> bool:
    return address.startswith("/") and url_has_allowed_host_and_scheme(address, allowed_hosts=None)


def page_of(request: HttpRequest) -> str:
    """The page that has the form which htmx sent, or else the request's own address.

    If that is only a button's, opening it leads to `page_above`.
    """
    if request.method == "POST":
        with suppress(ValueError):
            sender = urlsplit(htmx_of(request).current_url or "")
            if is_ours(page := urlunsplit(("", "", sender.path, sender.query, ""))):
                return page
    return request.get_full_path() if is_ours(request.path) else reverse("home")


def page_above(request: HttpRequest, *, is_gone: bool = False) -> str | None:
    """The party, tournament or league that an address belongs to, which a watcher too can open.

    With `is_gone`, that party or tournament is no longer there.
    """
    route = _route_of(request)
    if route is None or "slug" not in route.kwargs:
        return None
    if "tournament_id" in route.kwargs:
        page = "tournaments" if is_gone else "tournament"
    else:
        page = "party" if "uid" in route.kwargs and not is_gone else "league"
    if page == route.view_name:
        page = "home" if page == "league" else "league"
    return reverse(page, kwargs={name: route.kwargs[name] for name in _ARGUMENTS.get(page, ["slug"])})


def came_from(request: HttpRequest, league_path: str) -> str:
    """The list, at this page's row. Empty if that is not known, or is the league's own front page."""
    steps, route = _steps_before(request, league_path), request.resolver_match
    if not steps:
        return ""
    row = f"#{_ROWS[route.view_name].format(**route.kwargs)}" if route and route.view_name in _ROWS else ""
    return league_path + steps[-1] + row


def leave_trail(request: HttpRequest, league_path: str, response: HttpResponse) -> None:
    route = request.resolver_match
    if route is None or request.method != "GET":
        return
    step = request.get_full_path().removeprefix(league_path)
    if route.view_name in _BELOW_TABS or (route.view_name == "history" and "player" in request.GET):
        steps = [*_steps_before(request, league_path), step][-_MOST_STEPS:]
    elif route.view_name in _TABS:
        steps = [step] if step else []
    elif "tournament_id" in route.kwargs:
        steps = []  # Its parties know their own way back.
    else:
        return
    value = "|".join(quote(each, safe="") for each in steps if len(each) <= _LONGEST_STEP)
    if value:
        response.set_cookie(
            _TRAIL_COOKIE,
            value,
            _TRAIL_KEPT_FOR,
            path=league_path,
            secure=settings.HTTPS,
            httponly=True,
            samesite="Lax",
        )
    elif _TRAIL_COOKIE in request.COOKIES:
        response.delete_cookie(_TRAIL_COOKIE, path=league_path, samesite="Lax")


def _steps_before(request: HttpRequest, league_path: str) -> list[str]:
    """Coming back to a page drops it and all after it."""
    steps = [unquote(each) for each in request.COOKIES.get(_TRAIL_COOKIE, "").split("|") if each]
    paths = [league_path + step.partition("?")[0] for step in steps]
    return steps[: paths.index(request.path)] if request.path in paths else steps


def _route_of(request: HttpRequest) -> ResolverMatch | None:
    with suppress(Resolver404):
        return request.resolver_match or resolve(request.path_info)
    return None
