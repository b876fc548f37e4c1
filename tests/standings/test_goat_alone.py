"""Parties that are known only by their goat, in a league's figures and on its pages."""

import re

import pytest

from scoring.models import League
from scoring.party.services.corrections import correct_party
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from scoring.standings.queries.years import player_year
from tests import cast
from tests.addresses import IN_A_LEAGUE, ROUTES, address
from tests.fresh_forms import add_player, merge_players
from tests.tournament.organiser import Organiser

MADE_UP = re.compile(
    r"""None|\bnan\b|\binf\b|\b0\s:\s0|<b>\s*0\s*</b>|class="written">\d|[ABCD]:\s\d+\s*(\n|\\n|")"""
    r"""|"(written|records)":\s?\[\d|>\s*0\.0\s*<|A dry win|Dry win<|Biggest win<|widest win"""
)


def table(league):
    return {row.names[0]: row for row in standings(League.objects.get(pk=league.pk), ALL_TIME)}


def test_it_counts_as_any_other_win_but_is_never_dry(league):
    scored = League.objects.create()
    for goat in (0, 0, 1):
        cast.start(league, goat=goat)
        cast.start(scored, result=(57, 104) if goat else (104, 57))
    for name, row in table(league).items():
        for figure in ("played", "won", "goats", "dry", "form", "rating", "place"):
            assert getattr(row, figure) == getattr(table(scored)[name], figure)


def test_the_average_is_of_the_parties_that_have_records(league):
    party = cast.start(league, "A B", goat=0)
    assert table(league)["A"].average is None
    cast.start(league, "A B", result=(104, 50))
    assert table(league)["A"].average == 104
    correct_party(party, {"result": [110, 20]}, cast.SURE)
    assert table(league)["A"].average == 107
    correct_party(party, {"goat": 1}, cast.SURE)
    assert table(league)["A"].average == 104


def test_no_average_does_not_pass_for_the_lowest(league):
    cast.start(league, "A B", goat=1)
    cast.start(league, "C D", result=(90, 101))
    assert [(name, row.place) for name, row in table(league).items()] == [
        ("C", 1),
        ("A", 2),
        ("D", 3),
        ("B", 4),
    ]


def test_the_best_moment_of_a_year_has_records(league):
    cast.start(league, "A B", goat=1)
    player = league.players.get(name="A")
    assert player_year(league, player, league.today.year).moment is None
    cast.start(league, "A B", result=(100, 101))
    assert player_year(league, player, league.today.year).moment.records == (100, 101)


def test_it_follows_a_merge(league):
    cast.start(league, "A B", goat=0)
    add_player(league, "Ann")
    merge_players(league.players.get(name="A"), league.players.get(name="Ann"))
    assert table(league)["Ann"].goats == 1


@pytest.mark.parametrize("format", ["round_robin", "knockout"])
@pytest.mark.slow
def test_no_page_shows_a_record(league, format):
    cup = Organiser(league, format, "A+C B+D E+F" if format == "round_robin" else "A+C B+D")
    cup.paper_goat(0)
    party = cast.start(league, goat=1)
    ids = {
        "slug": league.slug,
        "uid": party.uid,
        "player_id": league.players.get(name="A").pk,
        "pair_id": cast.sheet(party).sides[0].pair_id,
        "year": league.today.year,
        "tournament_id": cup.tournament.pk,
        "fixture": cup.key(),
        "number": 1,
    }
    routes = [name for name in IN_A_LEAGUE if ids.keys() >= set(ROUTES[name])]
    routes = [name for name in routes if "/export." not in address(name, ids)]
    routes.remove("new_tournament")  # It counts its entrants from 0.
    pages = {name: cup.client.get(address(name, ids), follow=True) for name in routes}
    shown = {
        name: page.text for name, page in pages.items() if page.status_code == 200 and not page.streaming
    }
    assert shown.keys() >= {"league", "party", "evening", "evening_facts", "party_news", "fixture"}
    # A page's catalog and stencils hold the words for every party.
    texts = {
        name: re.sub(r"(?s)<script[^>]*(catalog|stencils).*?</script>", "", text)
        for name, text in shown.items()
    }
    assert {name: found[0] for name, text in texts.items() if (found := MADE_UP.search(text))} == {}
