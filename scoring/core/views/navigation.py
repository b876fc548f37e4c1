"""Where a page leads back to: after a post, from a refusal, and to the list that it was opened from."""

from contextlib import suppress
from datetime import timedelta
from urllib.parse import parse_qsl, quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve, reverse
from django.utils.http import url_has_allowed_host_and_scheme

# Each address that takes only posts, under the page that has its button.
_BUTTONS = {
    "home": ["switch_language"],
    "league": ["outbox", "links_checked"],
    "party": [
        "rematch",
        "delete_round",
        "abandon_party",
        "resume_party",
        "delete_party",
        "restore_party",
        "finish_party",
        "play_on",
    ],
    "change_log": ["reverse_change"],
    "players": ["add_player"],
    "edit_player": [
        "merge_player",
        "separate_player",
        "retire_player",
        "anonymise_player",
        "release_name",
        "remove_player",
    ],
    "share": ["replace_score_link", "replace_owner_link", "owner_link_saved", "forget_league"],
    "settings": ["delete_league"],
    "seasons": ["delete_season", "restore_season"],
    "files": ["undo_import"],
    "tournament": ["decide", "undo_tournament_change", "undo_paper_result"],
    "tournament_settings": ["delete_tournament"],
    "fixture": ["start_fixture", "paper_result", "substitute"],
}
_PAGE_WITH_BUTTON = {button: page for page, buttons in _BUTTONS.items() for button in buttons}
# These buttons take their own page away.
_PAGE_AFTER = {
    "delete_league": "home",
    "forget_league": "home",
    "delete_tournament": "tournaments",
    "remove_player": "players",
}
_ARGUMENTS = {
    "home": [],
    "party": ["slug", "uid"],
    "change_log": ["slug", "uid"],
    "edit_player": ["slug", "player_id"],
    "tournament": ["slug", "tournament_id"],
    "tournament_settings": ["slug", "tournament_id"],
    "fixture": ["slug", "tournament_id", "fixture"],
}

# The trail is the lists that a phone came through, so that Back returns to one as it was left.
_TRAIL_COOKIE = "trail"
_TRAIL_KEPT_FOR = timedelta(hours=1)
_MOST_STEPS = 4
_LONGEST_STEP = 200

_TABS = {"league", "standings", "history", "records", "players"}
_BELOW_TABS = {"evening", "player", "pair", "year", "player_year"}


def is_ours(address: str) -> bool:
    return address.startswith("/") and url_has_allowed_host_and_scheme(address, allowed_hosts=None)


def page_of(request: HttpRequest) -> str:
    """The page that a request came from or asks for. Unlike a button's address, it can be opened."""
    if request.method == "POST" and is_ours(named := _query_of(request).get("back", "")):
        return named  # A message's button can stand on any page.
    route = _route_of(request)
    if route and (page := _PAGE_WITH_BUTTON.get(route.view_name)):
        return _address(page, route)
    return request.get_full_path() if is_ours(request.path) else reverse("home")


def page_in_place_of_button(request: HttpRequest) -> str | None:
    """For a browser that opens a button's address, as Back or a restored tab does."""
    route = _route_of(request)
    if route is None or route.view_name not in _PAGE_WITH_BUTTON:
        return None
    return _address(_PAGE_AFTER.get(route.view_name, _PAGE_WITH_BUTTON[route.view_name]), route)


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
    return _address(page, route)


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


def _query_of(request: HttpRequest) -> dict[str, str]:
    """`request.GET` would fail again, on the page that says that it has too many fields."""
    return dict(parse_qsl(request.META.get("QUERY_STRING", "")))


def _route_of(request: HttpRequest) -> ResolverMatch | None:
    with suppress(Resolver404):
        return request.resolver_match or resolve(request.path_info)
    return None


def _address(page: str, route: ResolverMatch) -> str:
    return reverse(page, kwargs={name: route.kwargs[name] for name in _ARGUMENTS.get(page, ["slug"])})
