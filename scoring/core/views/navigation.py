"""Where a page leads back to, when it answers a post or refuses a request."""

from contextlib import suppress
from urllib.parse import parse_qsl

from django.http import HttpRequest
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


def _query_of(request: HttpRequest) -> dict[str, str]:
    """`request.GET` would fail again, on the page that says that it has too many fields."""
    return dict(parse_qsl(request.META.get("QUERY_STRING", "")))


def _route_of(request: HttpRequest) -> ResolverMatch | None:
    with suppress(Resolver404):
        return request.resolver_match or resolve(request.path_info)
    return None


def _address(page: str, route: ResolverMatch) -> str:
    return reverse(page, kwargs={name: route.kwargs[name] for name in _ARGUMENTS.get(page, ["slug"])})
