"""A list's filter and a period outlast a look at another page."""

import re
from datetime import date
from html import unescape

import pytest

from tests import cast
from tests.fresh_forms import add_season
from tests.page_forms import form_in, open_form


def link(page, words):
    return unescape(re.search(rf'<a\s[^>]*href="([^"]*)"[^>]*>\s*(?:<span[^>]*>)?{words}', page.text)[1])


def arrow(page):
    return unescape(re.search(r'class="bar-button" href="([^"]*)"', page.text)[1]).strip()


@pytest.fixture
def summer(league):
    """A wins in May, and loses in the season."""
    cast.start(league, "A B", result=(20, 101), when=date(2026, 5, 9))
    cast.start(league, "A B", result=(101, 20), when=date(2026, 7, 1))
    add_season(league, "Summer", date(2026, 6, 1), date(2026, 8, 31))
    return f"?period=season-{league.seasons.get().pk}"


def test_a_sheet_leads_back_to_the_history_that_it_was_opened_from(league, party, owner):
    history = f"/l/{league.slug}/history/?period=today&player={league.players.get(key='a').pk}"
    owner.get(history)
    row = f"{history}#party-{party.uid}"
    assert arrow(owner.get(party.get_absolute_url())) == row
    corrected = (
        open_form(owner, f"{party.get_absolute_url()}date/").typed(note="Rain").send(owner, follow=True)
    )
    assert arrow(corrected) == row


def test_it_leads_back_through_the_evening(league, party, watcher):
    history, evening = f"/l/{league.slug}/history/?page=1", f"{party.get_absolute_url()}evening/"
    watcher.get(history)
    watcher.get(evening)
    assert arrow(watcher.get(party.get_absolute_url())) == f"{evening}#party-{party.uid}"
    assert arrow(watcher.get(evening)) == f"{history}#evening-{party.uid}"


def test_the_way_back_follows_a_swap(league, party, watcher):
    history = f"/l/{league.slug}/history/"
    watcher.get(history)
    watcher.get(f"{history}?period=today", headers=cast.HTMX)
    assert arrow(watcher.get(party.get_absolute_url())) == f"{history}?period=today#party-{party.uid}"


@pytest.mark.parametrize(
    ("path", "opened"),
    [
        ("history/", r"p/[\w-]+/"),
        ("history/", r"p/[\w-]+/evening/"),
        ("p/{party.uid}/evening/", r"p/[\w-]+/"),
        ("records/", r"p/[\w-]+/"),
        ("years/{party.day.year}/", r"p/[\w-]+/"),
        ("years/{party.day.year}/", r"years/\d+/players/\d+/"),
        ("standings/", r"players/\d+/"),
        ("standings/?of=pairs", r"pairs/\d+/"),
        ("players/", r"players/\d+/"),
        ("players/{player.pk}/", r"(?:players|pairs)/\d+/"),
    ],
)
def test_a_list_has_one_row_for_each_way_back(league, watcher, path, opened):
    party = cast.start(league, "A+C B+D")
    cast.play(party, "out / 60", "out / 60")
    address = league.get_absolute_url() + path.format(party=party, player=league.players.first())
    listed = watcher.get(address).text
    links = re.findall(rf'href="({league.get_absolute_url()}{opened})"', listed)
    assert links
    for each in links:
        watcher.get(address)
        back, _, row = arrow(watcher.get(each)).partition("#")
        assert (back, listed.count(f' id="{row}"')) == (address, 1)


def test_opened_from_the_front_page_it_leads_there_again(league, party, watcher):
    watcher.get(f"/l/{league.slug}/history/")
    watcher.get(league.get_absolute_url())
    assert arrow(watcher.get(party.get_absolute_url())) == league.get_absolute_url()


@pytest.mark.parametrize("period", ["?period=month", "?from=2026-06-01&to=2026-06-30"])
def test_the_period_goes_from_tab_to_tab(league, watcher, period):
    page = watcher.get(f"/l/{league.slug}/standings/{period}&page=2")
    for tab, path in [("History", "history/"), ("League", ""), ("Records", "records/")]:
        assert link(page, f"{tab}<") == f"/l/{league.slug}/{path}{period}"
        page = watcher.get(link(page, f"{tab}<"))


def test_a_player_opened_from_a_seasons_table_shows_that_season(league, watcher, summer):
    table = f"/l/{league.slug}/standings/{summer}"
    page = watcher.get(link(watcher.get(table), r"\s*2\s*</span>"))
    profile = page.context["profile"]
    assert "Results: Summer" in page.text
    assert profile.standing.played == profile.standing.goats == 1
    assert [(each.won, each.lost) for each in profile.opponents] == [(0, 1)]
    assert profile.ratings[0] > 1000
    assert arrow(page) == f"{table}#player-{page.context['players'][0].pk}"
    assert link(page, "All parties").endswith(summer.replace("?", "&"))
    assert arrow(watcher.get(link(page, "All parties"))) == page.wsgi_request.get_full_path()


def test_a_players_all_time_figures_are_called_so(league, watcher, summer):
    page = watcher.get(f"/l/{league.slug}/players/{league.players.get(key='a').pk}/")
    assert "Results: All time" in page.text
    assert page.context["profile"].standing.played == 2


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("standings/", "Таблиця за весь час"),
        ("records/?period=today", "Рекорди за сьогодні"),
        ("history/{summer}", "Історія за сезон «Summer»"),
    ],
)
def test_a_heading_reads_as_one_phrase_in_ukrainian(league, watcher, summer, path, heading):
    page = watcher.get(f"/l/{league.slug}/{path.format(summer=summer)}", headers={"Accept-Language": "uk"})
    assert heading in page.text


def test_what_was_typed_comes_along_to_another_kind_of_party(league, scorer):
    typed = {"name1": "Оля", "name2": "Іван", "mode": "alone", "lone_six": "50", "fish_tie": "both"}
    form = open_form(scorer, f"/l/{league.slug}/new/").typed(**typed)
    for kind in ("paper", "finished", "new"):
        page = scorer.post(f"/l/{league.slug}/new/?kind={kind}", form.fields | {"switch": ""}, follow=True)
        form = form_in(page)
        assert page.context["form"].kind == kind
        assert typed.items() <= form.fields.items()
        assert not page.context["form"].errors
    assert not league.parties.exists()
