"""What keeps a long league's pages and its owner's actions from holding up others."""

import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.core.views import worker_jobs
from scoring.models import Change, Player, Season
from scoring.party.views.corrections import change_log
from scoring.standings.queries.timeline import Timeline
from scoring.standings.views import profiles
from tests import cast
from tests.addresses import address, furnish
from tests.page_forms import form_in, open_form
from tests.ways import WAYS


class Left(BaseException):
    pass


@pytest.fixture
def ids(league):
    return furnish(league)


@pytest.fixture
def with_workers(monkeypatch):
    def leave(whose):
        raise Left(whose)

    monkeypatch.setattr(worker_jobs, "leave_to_worker", leave)


def last_form(owner, route, ids, /, **typed):
    """The one that does the action, once any question has been asked."""
    way = WAYS[route]
    form = open_form(owner, address(way.page or route, ids), address(route, ids)).typed(**typed)
    return form_in(form.send(owner)) if way.questions else form


@pytest.mark.parametrize("name", ["settings", "merge_player", "delete_league"])
def test_only_a_long_league_is_left_to_a_worker(league, owner, ids, with_workers, monkeypatch, name):
    ids["player_id"], into = (league.players.get(key=key).pk for key in "de")
    form = last_form(owner, name, ids, time_zone="Asia/Tokyo", into=into)
    before = cast.everything_stored()
    with monkeypatch.context() as patch:
        patch.setattr(worker_jobs, "_FEW_PARTIES", 1)
        with pytest.raises(Left, match=league.slug):
            form.send(owner)
    assert cast.everything_stored() == before
    assert form.send(owner).status_code == 302


def test_closing_a_long_league_waits_for_no_worker(league, owner, ids, with_workers, monkeypatch):
    monkeypatch.setattr(worker_jobs, "_FEW_PARTIES", 1)
    assert last_form(owner, "settings", ids, closed="on").send(owner).status_code == 302


@pytest.mark.parametrize(
    ("name", "typed", "shown"),
    [
        ("edit_player", {"name": "Anna"}, "Anna"),
        ("anonymise_player", {}, "Anonymous 1"),
        ("settings", {"name": "Park"}, "Park"),
        ("settings", {"closed": "on"}, "Yard"),
    ],
)
def test_a_new_name_redraws_pages_and_keeps_the_standings(
    league, owner, ids, monkeypatch, name, typed, shown
):
    cast.start(league, result=(0, 101))
    poll = {"seen": owner.get(address("party_facts", ids)).json()["seen"]}
    owner.get(address("standings", ids))
    assert not owner.get(address("party_facts", ids), poll).content

    monkeypatch.setattr(Timeline, "update", lambda *_: pytest.fail("the standings were counted again"))
    last_form(owner, name, ids, **typed).send(owner)
    for page in ("standings", "records", "player", "pair", "league"):
        assert shown in owner.get(address(page, ids)).text
    assert owner.get(address("party_facts", ids), poll).content


def log_notes(party, count):
    Change.objects.bulk_create(
        Change(party=party, phone="AB12", before={"note": ""}, after={"note": f"note {number}."})
        for number in range(count)
    )


def test_the_change_log_is_read_page_by_page(party, scorer):
    log_notes(party, 45)
    log, query, pages = f"{party.get_absolute_url()}changes/", "", []
    while query is not None:
        text = scorer.get(log + query).text
        pages.append(list(map(int, re.findall(r"note (\d+)\.", text))))
        assert ("Newest" in text) == bool(query)
        query = next(iter(re.findall(r'href="(\?before=\d+)"', text)), None)
    assert list(map(len, pages)) == [20, 20, 5]
    assert [number for page in pages for number in page] == list(range(44, -1, -1))


@pytest.mark.parametrize("before", ["", "0", "1", "x", "9" * 18, "9" * 30, "-1"])
@pytest.mark.database
def test_any_page_of_the_change_log_opens(party, watcher, before):
    log_notes(party, 2)
    page = watcher.get(f"{party.get_absolute_url()}changes/", {"before": before})
    assert page.status_code == 200
    assert "Nothing has been corrected" not in page.text


def test_a_long_change_log_costs_no_more_than_a_short_one(party, watcher, monkeypatch):
    loaded, load = [], Change.from_db
    monkeypatch.setattr(Change, "from_db", lambda *row: loaded.append(row) or load(*row))

    def cost(more):
        log_notes(party, more)
        loaded.clear()
        with CaptureQueriesContext(connection) as queries:
            watcher.get(f"{party.get_absolute_url()}changes/")
        assert not any(word in query["sql"] for query in queries for word in ("COUNT(", "OFFSET"))
        return len(queries), len(loaded)

    assert cost(30) == cost(3000)


def test_changes_of_many_rounds_fill_a_page_sooner(party, watcher, monkeypatch):
    monkeypatch.setattr(change_log, "ROUNDS_ON_A_PAGE", 3)
    cast.play(party, "out / 5", "out / 6")
    rounds = {str(each.uid): None for each in cast.sheet(party).rounds}
    for _ in range(3):
        party.changes.create(before={"rounds": rounds}, after={"rounds": rounds})
    page = watcher.get(f"{party.get_absolute_url()}changes/")
    assert len(page.context["log"]) == 2
    assert "Older" in page.text


def test_players_are_listed_page_by_page(league, scorer):
    Player.objects.bulk_create(
        Player(league=league, name=f"P{each:03}", key=f"p{each:03}") for each in range(150)
    )
    players = f"{league.get_absolute_url()}players/"
    shown = [re.findall(r"P\d{3}<", scorer.get(players, {"page": page}).text) for page in (1, 2)]
    assert list(map(len, shown)) == [100, 50]
    assert f'href="{players}?page=2"' in scorer.post(f"{players}add/").text


def test_a_players_meetings_are_listed_page_by_page(league, watcher, monkeypatch):
    monkeypatch.setattr(profiles, "MEETINGS_ON_A_PAGE", 2)
    for other in "BCD":
        cast.start(league, f"A {other}", result=(0, 101))
    url = f"{league.get_absolute_url()}players/{league.players.get(name='A').pk}/"
    pages = [watcher.get(url, {"all": "", "page": page}) for page in (1, 2)]
    assert [[row.names[0] for row in page.context["opponents"]] for page in pages] == [["B", "C"], ["D"]]
    assert "page=2#meetings" in pages[0].text
    assert pages[1].text.count('id="meetings"') == 1


def test_only_the_latest_seasons_are_offered_and_older_ones_still_open(league, owner):
    days = [date(2020, 1, 1) + timedelta(days=each) for each in range(60)]
    seasons = Season.objects.bulk_create(
        Season(league=league, name=day, first_day=day, last_day=day) for day in days
    )
    here = league.get_absolute_url()
    page = owner.get(f"{here}standings/", {"period": f"season-{seasons[0].pk}"})
    assert sum(each.key.startswith("season") for each in page.context["chosen"].offered) == 50
    assert page.context["chosen"].period.label == "2020-01-01"
    assert [
        owner.get(f"{here}seasons/", {"page": page}).text.count('/delete/" hx-post') for page in (1, 2)
    ] == [
        50,
        10,
    ]
