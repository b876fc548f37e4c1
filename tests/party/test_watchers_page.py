"""Which of a party's two pages a phone gets, and how one with no scripts follows the table."""

import re
from html import unescape

import pytest

from scoring.core.views.access import Role
from tests import cast


def reloaded(client, page):
    """As the browser does when the page's time is up."""
    address = unescape(re.search(r'content="\d+; url=([^"]*)"', page.text)[1])
    return client.get(page.wsgi_request.path + address if address[0] == "?" else address, follow=True)


def rematch(scorer, party):
    cast.play(party, "out / 101")
    return scorer.post(f"{party.get_absolute_url()}rematch/").url


def test_a_watcher_gets_the_app_only_by_asking(party, scorer, watcher):
    here = party.get_absolute_url()
    pages = [scorer.get(here), watcher.get(here), watcher.get(f"{here}?app")]
    assert ['id="opening"' in page.text for page in pages] == [True, False, True]


@pytest.mark.parametrize("role", [Role.WATCHER, Role.SCORER])
def test_the_apps_shell_is_the_same_for_every_role_and_has_no_party(league, party, owner, role):
    def shell_for(client):
        page = client.get(f"{league.get_absolute_url()}app/").text
        return re.sub(r'name="(csrfmiddlewaretoken|id)" value="[^"]*"', "", page)

    assert shell_for(cast.visitor(league, role)) == shell_for(owner)
    assert str(party.uid) not in shell_for(owner)


def test_timed_reloads_follow_the_table_on_and_back(league, party, scorer, watcher):
    page = watcher.get(party.get_absolute_url())
    second = rematch(scorer, party)
    third = rematch(scorer, party.sequels.get())
    page = reloaded(watcher, page)
    assert page.wsgi_request.path == third
    league.parties.filter(uid=third.split("/")[-2]).update(deleted=True)
    assert reloaded(watcher, page).wsgi_request.path == second


def test_timed_reloads_stay_with_an_earlier_party(party, scorer, watcher):
    rematch(scorer, party)
    here = party.get_absolute_url()
    assert reloaded(watcher, watcher.get(here)).wsgi_request.path == here


def test_the_leagues_page_reloads_itself(league, watcher):
    here = league.get_absolute_url()
    assert reloaded(watcher, watcher.get(here)).wsgi_request.path == here
