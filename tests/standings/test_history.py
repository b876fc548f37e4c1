from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.core.views.access import Role
from scoring.demo.sample_league import make_demo
from tests import cast
from tests.addresses import IN_A_LEAGUE, address, furnish
from tests.fresh_forms import add_season, change_league

PAGES = [name for name in IN_A_LEAGUE if not name.startswith("export_")]


def listed(client, league, **query):
    return client.get(f"{league.get_absolute_url()}history/", query).context["parties"]


def test_half_past_midnight_on_1_january_belongs_to_the_new_year(league, watcher):
    timed = cast.start(league, "A B", when=datetime(2025, 12, 31, 22, 30, tzinfo=UTC), result=(0, 101))
    dated = cast.start(league, "A B", when=date(2026, 1, 1), result=(0, 101))
    new_year = {"from": "2026-01-01"}
    assert listed(watcher, league, **new_year) == [timed, dated]
    assert watcher.get(f"{league.get_absolute_url()}standings/", new_year).context["page"][0].played == 2
    change_league(league, name="", time_zone="America/Toronto", closed=False)
    assert listed(watcher, league, **new_year) == [dated]
    assert watcher.get(f"{league.get_absolute_url()}standings/", new_year).context["page"][0].played == 1


def test_filters(league, watcher):
    lines = {"A+C B+D": date(2026, 5, 1), "C+A B+E": date(2026, 7, 1), "A+B C+E": date(2026, 9, 1)}
    first, second, third = (
        cast.start(league, line, when=day, result=(0, 101)) for line, day in lines.items()
    )
    ids = dict(league.players.values_list("name", "pk"))
    add_season(league, "Summer", date(2026, 6, 1), date(2026, 7, 1))
    assert listed(watcher, league, player=ids["E"]) == [third, second]
    assert listed(watcher, league, player=ids["C"], partner=ids["A"]) == [second, first]
    assert listed(watcher, league, period=f"season-{league.seasons.get().pk}") == [second]


def test_pages_cover_every_party_once(db):
    league = make_demo(60)
    pages = [listed(cast.visitor(), league, page=page) for page in (1, 2, 3, 4)]
    newest_first = league.parties.order_by("-started", "-id")  # a tournament's tables start together
    assert [party for page in pages for party in page] == list(newest_first)


@pytest.mark.parametrize("page", ["history", "standings", "records"])
@pytest.mark.parametrize(
    "query",
    [
        "page=0",
        "page=-1",
        "page=" + "9" * 30,
        "page=999999",
        "page=²",
        "sort=--x",
        "player=%00",
        "period=%00",
        "from=0000-00-00",
        "to=9999-12-31",
    ],
)
@pytest.mark.database
@pytest.mark.slow
def test_nonsense_in_the_address_is_no_crash(league, watcher, page, query):
    furnish(league)
    assert watcher.get(f"{league.get_absolute_url()}{page}/?{query}").status_code == 200


def test_a_backward_period_is_explained(league, watcher):
    page = watcher.get(f"{league.get_absolute_url()}standings/?from=2026-02-01&to=2026-01-01")
    assert "ends before it begins" in page.text


@pytest.mark.parametrize(
    ("sort", "names"), [("", "ЯҐЄ"), ("name", "ҐЄЯ"), ("-name", "ЯЄҐ"), ("goats", "ЄЯҐ")]
)
def test_any_column_sorts(league, watcher, sort, names):
    cast.start(league, "Я Ґ Є", result=(0, 50, 101))
    rows = watcher.get(f"{league.get_absolute_url()}standings/", {"sort": sort}).context["page"]
    assert "".join(row.names[0] for row in rows) == names


@pytest.mark.slow
def test_a_name_stays_text_everywhere(league, owner):
    ids = furnish(league)
    name = '<b>"=1+1'
    league.players.filter(key="a").update(name=name)
    league.seasons.update(name=name)
    change_league(league, name=name, time_zone="UTC", closed=False)
    ended = {"uid": league.parties.earliest("pk").uid}
    urls = [address(route, ids) for route in PAGES] + [address("party", ids | ended), "/"]
    pages = [page.text for page in map(owner.get, urls) if page["Content-Type"] != "application/json"]
    assert sum("&lt;b&gt;&quot;=1+1" in page for page in pages) > 20
    assert not any('<b>"' in page or '"=1+1' in page for page in pages)


@pytest.mark.slow
def test_each_page_makes_as_many_queries_for_1000_parties_as_for_80(db):
    """With 80, the sample league has played its tournament out too."""
    # A phone's season follows each recent party's links, and test_season_facts.py counts its queries.
    pages = [name for name in PAGES if name != "season_facts"]

    def queries(parties):
        league = make_demo(parties)
        ids, owner = furnish(league), cast.visitor(league, Role.OWNER)
        counts = {}
        for url_name in [*pages, "home"]:
            with CaptureQueriesContext(connection) as made:
                owner.get(address(url_name, ids))
            counts[url_name] = len(made)
        return counts

    assert queries(1000) == queries(80)
