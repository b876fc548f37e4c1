"""A refusal leads back to where the user was, and a page that answers a post can be opened again."""

import re
from html import unescape

import pytest
from django.db import transaction

from scoring.core.views.access import Role
from scoring.models import League
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.addresses import IN_A_LEAGUE, address, furnish
from tests.page_forms import form_in, open_form


def way_back(page):
    found = re.search(r'href="([^"]*)">Go back<', page.text)
    return found and unescape(found[1])


def from_page(path):
    return cast.HTMX | {"HX-Current-URL": f"http://localhost{path}"}


@pytest.mark.parametrize("name", IN_A_LEAGUE)
@pytest.mark.slow
def test_every_refusal_leads_to_a_page_of_the_league_that_opens(league, name):
    url = address(name, furnish(league, name))
    for role in (Role.WATCHER, Role.OWNER):
        client = cast.visitor(league, role)
        for send in (client.get, client.post, client.put):
            with transaction.atomic():
                page = send(url)
                if "errors/problem.html" in [template.name for template in page.templates]:
                    assert way_back(page).startswith(league.get_absolute_url())
                    assert client.get(way_back(page), follow=True).status_code == 200
                transaction.set_rollback(True)


def test_an_impossible_merge_is_refused_unasked_and_leads_back_to_the_player(league, party, owner):
    one, other = (league.players.get(key=key).pk for key in "ab")
    edit = f"/l/{league.slug}/players/{one}/edit/"
    page = (
        open_form(owner, edit, edit.replace("edit", "merge"))
        .typed(into=other)
        .send(owner, headers=from_page(edit))
    )
    assert "sat in the same party" in page.text
    assert way_back(page) == edit
    assert "It is the same person" not in open_form(owner, edit).typed(name="B").send(owner).text


def test_a_refused_take_back_leads_to_the_page_of_its_message(party, owner):
    here = party.get_absolute_url()
    saved = open_form(owner, f"{here}date/").typed(note="Rain").send(owner, follow=True)
    undo = form_in(saved, f"{here}changes/{party.changes.get().pk}/reverse/")
    correct_party(party, {"note": "Sun"}, cast.SURE)
    assert (
        way_back(undo.send(owner, headers=from_page(f"{here}changes/?before=9#x")))
        == f"{here}changes/?before=9"
    )
    assert owner.get(way_back(undo.send(owner))).url == here


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org"])
def test_no_way_leads_to_another_site(party, owner, elsewhere):
    here = party.get_absolute_url()
    refused = owner.post(
        f"{here}delete/", headers=cast.HTMX | {"HX-Current-URL": f"http://localhost/{elsewhere}"}
    )
    assert not way_back(refused).startswith(("//", "/\\", "https:"))
    assert owner.post("/language/", {"next": elsewhere}).url == "/"


def test_something_missing_from_a_league_is_not_blamed_on_the_link(league, watcher):
    page = watcher.get(f"/l/{league.slug}/players/999999/")
    assert page.status_code == 404
    assert "The league has no such page" in page.text
    assert "Join a league" not in page.text


def test_a_phone_that_is_shut_out_is_shown_no_way_into_the_league(league, watcher):
    League.objects.update(closed=True)
    assert way_back(watcher.get(f"/l/{league.slug}/history/")) is None


def test_sending_again_keeps_every_tick_of_a_field(league):
    client = cast.visitor(league, Role.OWNER, enforce_csrf_checks=True)
    url = f"/l/{league.slug}/tournaments/new/"
    page = client.post(url, {"here": ["1", "2"]}, headers={"Origin": "http://localhost"})
    assert page.context["resend"] == [("here", "1"), ("here", "2")]
