"""The lists that a phone came through, so that a page's Back arrow returns to one as it was left.

They are kept in a cookie, since pages send no referrer and a party is often corrected before it is left.
"""

from datetime import timedelta
from urllib.parse import quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse

_COOKIE = "trail"
_KEPT_FOR = timedelta(hours=1)
_MOST_STEPS = 4
_LONGEST_STEP = 200

_TABS = {"league", "standings", "history", "records", "players"}
_BELOW_TABS = {"evening", "player", "pair", "year", "player_year"}


def came_from(request: HttpRequest, league_path: str) -> str:
    """Empty if that is not known, or is the league's own front page."""
    steps = _steps_before(request, league_path)
    return league_path + steps[-1] if steps else ""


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
            _COOKIE, value, _KEPT_FOR, path=league_path, secure=settings.HTTPS, httponly=True, samesite="Lax"
        )
    elif _COOKIE in request.COOKIES:
        response.delete_cookie(_COOKIE, path=league_path, samesite="Lax")


def _steps_before(request: HttpRequest, league_path: str) -> list[str]:
    """Coming back to a page drops it and all after it."""
    steps = [unquote(each) for each in request.COOKIES.get(_COOKIE, "").split("|") if each]
    paths = [league_path + step.partition("?")[0] for step in steps]
    return steps[: paths.index(request.path)] if request.path in paths else steps
