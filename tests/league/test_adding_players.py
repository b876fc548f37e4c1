"""An added player is shown and confirmed."""

import re

import pytest

from scoring.league.views import players as view
from tests import cast
from tests.fresh_forms import add_player
from tests.page_forms import form_in, open_form


def marked(page):
    return re.findall(r'id="(player-\d+)" class="added"[^>]*><span>(\w+)', page.text)


@pytest.fixture
def form(league, scorer, monkeypatch):
    monkeypatch.setattr(view, "PLAYERS_ON_A_PAGE", 2)
    for name in "ABDE":
        add_player(league, name)
    return open_form(scorer, f"/l/{league.slug}/players/", f"/l/{league.slug}/players/add/")


@pytest.mark.parametrize(("name", "number"), [("Aa", 1), ("C", 2), ("F", 3)])
def test_the_list_opens_at_the_new_player(scorer, form, name, number):
    address, _, row = form.typed(name=name).send(scorer, headers=cast.HTMX)["HX-Redirect"].partition("#")
    page = scorer.get(address)
    assert (page.context["page"].number, marked(page)) == (number, [(row, name)])
    assert f"{name} is in the league now." in page.text


def test_a_repeat_is_confirmed_once(league, scorer, form):
    form.typed(name="C").send(scorer)
    page = form.typed(name="C").send(scorer, follow=True)
    assert page.text.count("C is in the league now.") == 1
    assert league.players.count() == 5


def test_the_next_player_leads_to_another_address_so_that_it_loads(scorer, form):
    page = form.typed(name="Aa").send(scorer, follow=True)
    after = form_in(page, form.action).typed(name="Ab").send(scorer)
    assert after.url.partition("#")[0] != page.wsgi_request.get_full_path()


def test_the_other_pages_still_open(scorer, form):
    page = form.typed(name="F").send(scorer, follow=True)
    assert scorer.get(f"{page.wsgi_request.get_full_path()}&page=1").context["page"].number == 1


@pytest.mark.parametrize("added", ["999999", "x", ""])
def test_a_player_who_is_gone_marks_nobody(league, scorer, form, added):
    page = scorer.get(f"/l/{league.slug}/players/?added={added}")
    assert (page.status_code, marked(page)) == (200, [])
