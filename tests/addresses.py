"""Every address of the app, drawn from the URL configuration and filled in for one league."""

from datetime import date

from django.urls import get_resolver, reverse

from scoring.core.views.access import host_key
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import add_season


def routes(patterns=None, inherited=()):
    """The name of each route, with the names of its arguments."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*inherited, *each.pattern.converters)
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, arguments)
        else:
            yield each.name, arguments


ROUTES = dict(routes())
IN_A_LEAGUE = sorted(name for name, arguments in ROUTES.items() if "slug" in arguments)


def furnish(league, route=None):
    """Gives the league one of everything, and returns the ids that its addresses need.

    For the route of another part of the app, it does without a tournament.
    """
    has_tournament = route is None or "tournament_id" in ROUTES[route]
    cast.start(league, "A+C B+E", "out / 60", "5 / 50")
    tournament = cast.tournament(league, "mixer", "A B C F", stages=2) if has_tournament else None
    party = cast.start(league, "A+C B+D", "out / 20")
    add_season(league, "Summer", date(2026, 6, 1), date(2026, 8, 31))
    return {
        "slug": league.slug,
        "key": league.score_key,
        "uid": party.uid,
        "round_id": cast.sheet(party).last_id,
        "change_id": correct_party(party, {"note": "Rain"}, cast.SURE).pk,
        "player_id": league.players.get(key="a").pk,
        "pair_id": league.pairs.earliest("pk").pk,
        "import_id": league.imports.create(file_name="old.csv", state="done").pk,
        "year": league.today.year,
        "season_id": league.seasons.get().pk,
        "tournament_id": tournament and tournament.pk,
        "fixture": tournament and cast.fixture_keys(tournament)[0],
        "number": 1,
        "action": "end",
        "token": "abc",
    }


def address(name, ids):
    ids = ids | {"key": host_key()} if name == "open_host_link" else ids
    return reverse(name, kwargs={argument: ids[argument] for argument in ROUTES[name]})
