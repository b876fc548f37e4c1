"""No cookie lapses on a phone that is in use."""

from collections import Counter
from datetime import timedelta

import pytest
from django.conf import settings

from scoring.core.views.access import HOST_COOKIE, cookie_name, host_key
from scoring.core.views.cookie_renewal import RENEWED_COOKIE
from scoring.models import League
from scoring.party.views.corrector import PHONE_COOKIE
from scoring.tournament.views.watching import PLAYER_COOKIE
from tests import cast
from tests.addresses import address
from tests.fresh_forms import replace_score_link


def given_for(response):
    """For how many days each cookie is set."""
    return {name: timedelta(seconds=int(each["max-age"])).days for name, each in response.cookies.items()}


def held_by(phone):
    return {name: each.value for name, each in phone.cookies.items() if name != "csrftoken"}


@pytest.fixture
def phone(league):
    """It has every lasting cookie: a watcher's, a scorer's, a replaced key, and those of no league."""
    phone = cast.visitor()
    scored, lost = League.objects.create(), League.objects.create(closed=True)
    for link in (league.links["watch"], scored.links["score"], lost.links["score"]):
        phone.get(link)
    replace_score_link(lost)
    phone.get(address("open_host_link", {}))
    phone.cookies.load({PHONE_COOKIE: "0A1B", PLAYER_COOKIE: "7", settings.LANGUAGE_COOKIE_NAME: "en"})
    phone.cookies.pop(RENEWED_COOKIE, None)
    return phone


@pytest.mark.parametrize("page", ["home", "league", "party", "host"])
def test_any_page_in_daily_use_renews_every_lasting_cookie_as_it_was(league, party, phone, page):
    paths = {"home": "/", "league": league.links["watch"], "party": party.get_absolute_url()}
    before = held_by(phone)
    assert len(before) == 7
    days = given_for(phone.get(paths.get(page) or address("host", {})))
    assert {name: days.get(name) for name in before} == dict.fromkeys(before, 400)
    assert before.items() <= held_by(phone).items()


def test_they_are_renewed_once_a_month(phone):
    assert given_for(phone.get("/"))[RENEWED_COOKIE] == 30
    assert set(phone.get("/").cookies) <= {"csrftoken"}
    del phone.cookies[RENEWED_COOKIE]
    assert phone.get("/").cookies[HOST_COOKIE].value == host_key()


def test_many_leagues_are_renewed_over_several_pages(db):
    phone, names = cast.visitor(), [cookie_name(League().slug) for _ in range(50)]
    phone.cookies.load(dict.fromkeys(names, "watch"))
    pages = [[name for name in phone.get("/").cookies if name in names] for _ in range(4)]
    assert list(map(len, pages)) == [20, 20, 10, 0]
    assert Counter(name for page in pages for name in page) == Counter(names)


def test_what_the_page_itself_sets_is_not_overwritten(league, scorer):
    """It signs the cookie of 0.1.0."""
    assert scorer.get("/").cookies[cookie_name(league.slug)].value.startswith(f"{league.score_key}.")


def test_another_apps_cookie_and_junk_are_left_alone(db):
    page = cast.visitor().get("/", headers={"Cookie": 'sessionid=abc; host="a\\012b"; phone='})
    assert set(page.cookies) <= {"csrftoken"}


def test_an_answer_that_phones_share_renews_nothing(league, phone):
    assert not phone.get(f"{league.links['watch']}live/", headers=cast.HTMX).cookies
