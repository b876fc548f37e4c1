"""The start address that brings Safari's leagues to the app on an iPhone's home screen."""

import logging
import time

import pytest
from django.core import signing

from kozel_scores.logs import KeylessFormatter
from scoring.core.views.access import Role, cookie_name, role_in
from scoring.models import Attempt, League
from scoring.site.installed_app import MOST_LEAGUES, TICKET_LASTS
from tests import cast
from tests.fresh_forms import replace_owner_link, replace_score_link

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 13_4 like Mac OS X) AppleWebKit/605.1.15 Version/13.1 Safari/604.1"
)
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_4) AppleWebKit/605.1.15 Version/13.1 Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/80.0.0.0 Mobile Safari/537.36"
MAC_CHROME = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/120.0 Safari/537.36"


def manifest_of(phone, browser=IPHONE):
    return phone.get("/manifest.webmanifest", headers={"User-Agent": browser})


def install(league, role, browser=IPHONE):
    """The start address that the app gets from a phone with this role."""
    safari = cast.visitor(league, role)
    safari.get(league.get_absolute_url())
    return manifest_of(safari, browser).json()["start_url"]


def role_of(app, league):
    league.refresh_from_db()
    return role_in(app.get("/healthz").wsgi_request, league)


@pytest.fixture
def app():
    return cast.visitor()


@pytest.mark.parametrize("browser", [IPHONE, IPAD])
@pytest.mark.parametrize("role", [Role.WATCHER, Role.SCORER, Role.OWNER])
def test_the_app_opens_with_the_league_and_just_the_role_that_safari_had(league, app, role, browser):
    home = app.get(install(league, role, browser), follow=True)
    assert home.redirect_chain == [("/", 302)]
    assert league.get_absolute_url() in home.text
    assert role_of(app, league) is role
    assert ("If Safari holds rounds" in home.text) == (role >= Role.SCORER)


@pytest.mark.parametrize("browser", [ANDROID, MAC_CHROME, ""])
def test_other_browsers_start_at_the_home_page(league, browser):
    assert install(league, Role.OWNER, browser) == "/"


@pytest.mark.parametrize("browser", [ANDROID, IPHONE])
def test_the_apps_identity_is_the_home_page(owner, browser):
    manifest = manifest_of(owner, browser).json()
    assert manifest["id"] == "/"
    assert manifest["scope"] == "/"


def test_a_phone_with_no_league_gets_no_ticket(league, app):
    assert manifest_of(app).json()["start_url"] == "/"


def test_a_ticket_holds_no_key_and_is_neither_cached_nor_logged(league, owner):
    manifest = manifest_of(owner)
    start = manifest.json()["start_url"]
    contents = signing.b64_decode(start.removeprefix("/join/app.").partition(":")[0].encode()).decode()
    assert league.slug in contents
    assert league.owner_key not in contents
    assert manifest["Cache-Control"] == "no-store"
    assert KeylessFormatter().format(logging.makeLogRecord({"msg": start})) == "/join/…/"


def test_the_newest_leagues_and_the_language_come_along(db, app):
    safari = cast.visitor()
    leagues = [League.objects.create() for _ in range(MOST_LEAGUES + 1)]
    safari.cookies.load({cookie_name(league.slug): league.score_key for league in leagues})
    safari.post("/language/", {"language": "uk"})
    start = manifest_of(safari).json()["start_url"]
    home = app.get(start, follow=True)
    assert len(start) < 2000
    assert [role_of(app, league) for league in leagues] == [Role.WATCHER] + [Role.SCORER] * MOST_LEAGUES
    assert "Якщо в Safari" in home.text


@pytest.mark.parametrize(
    ("role", "replace"), [(Role.SCORER, replace_score_link), (Role.OWNER, replace_owner_link)]
)
@pytest.mark.parametrize("closed", [False, True])
def test_a_replaced_link_gives_nothing_and_the_app_is_told(league, app, role, replace, closed):
    start = install(league, role)
    replace(league)
    League.objects.update(closed=closed)
    assert "no longer works" in app.get(start, follow=True).text
    assert role_of(app, league) is (Role.STRANGER if closed else Role.WATCHER)


def test_a_watchers_ticket_does_not_open_a_closed_league(league, app):
    start = install(league, Role.WATCHER)
    League.objects.update(closed=True)
    assert "closed to watchers" in app.get(start, follow=True).text
    assert role_of(app, league) is Role.STRANGER


@pytest.mark.parametrize("role", [Role.WATCHER, Role.SCORER])
def test_a_ticket_never_lowers_a_role(league, owner, role):
    owner.get(install(league, role))
    assert role_of(owner, league) is Role.OWNER


def test_a_later_launch_does_not_bring_back_a_forgotten_league(league, app):
    start = install(league, Role.SCORER)
    app.get(start, follow=True)
    app.post(league.get_absolute_url() + "forget/")
    home = app.get(start, follow=True)
    assert league.slug not in home.text
    assert "If Safari" not in home.text


def test_a_lapsed_or_damaged_ticket_only_leads_home(league, app, monkeypatch):
    start = install(league, Role.OWNER)
    assert app.get(start[:-5] + "/").url == "/"
    later = time.time() + TICKET_LASTS.total_seconds() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert app.get(start).url == "/"
    assert role_of(app, league) is Role.WATCHER
    assert not Attempt.objects.exists()


def test_a_deleted_league_is_passed_over(league, owner, app):
    start = install(league, Role.OWNER)
    League.objects.update(hidden=True)
    assert league.slug not in app.get(start, follow=True).text
