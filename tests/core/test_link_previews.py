"""What a messenger shows for a link."""

import re
import struct
from html import unescape
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template

from scoring.core.views.access import Role, Visit, cookie_name, host_key
from scoring.models import Attempt, League, Party
from tests import cast
from tests.addresses import ROUTES, address, furnish

TELEGRAM = {"User-Agent": "TelegramBot (like TwitterBot)"}
UNKNOWN = {"User-Agent": "Mozilla/5.0 (Linux; Android 10; CUBOT X30)"}
# A messenger's built-in browser.
IN_VIBER = {"User-Agent": "Mozilla/5.0 (Linux; Android 10; wv) Viber/20.1", "Upgrade-Insecure-Requests": "1"}
THE_APP = {"title": "Kozel Scores", "description": "You play. We keep the score."}


def tags(page):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page.text)
    return {name: unescape(content) for name, content in found}


def words(page):
    return {name: content for name, content in tags(page).items() if name not in ("image", "url")}


def fetch(path, *, keeps_cookies=False, headers=UNKNOWN):
    """Follows redirects, as a messenger does."""
    client = cast.visitor()
    page = client.get(path, headers=headers)
    while page.status_code == 302:
        if not keeps_cookies:
            client.cookies.clear()
        page = client.get(page.url, headers=headers)
    return page


@pytest.fixture
def closed(league):
    cast.start(league, "Olga+Ivan Hanna+Petro", "out / 20")
    League.objects.update(closed=True)
    return league


def test_the_home_page_previews_as_the_app_whatever_the_phone_remembers(owner):
    assert words(fetch("/")) == THE_APP
    assert words(owner.get("/")) == THE_APP


@pytest.mark.parametrize("headers", [TELEGRAM, UNKNOWN])
@pytest.mark.parametrize("keeps_cookies", [False, True])
@pytest.mark.parametrize("kind", ["watch", "score", "owner"])
def test_each_link_of_an_open_league_previews_with_its_name(league, kind, keeps_cookies, headers):
    preview = tags(fetch(league.links[kind], keeps_cookies=keeps_cookies, headers=headers))
    assert preview["title"] == "Yard"
    assert "who is the goat" in preview["description"]


@pytest.mark.parametrize(
    ("rounds", "change", "description"),
    [
        (["out / 20"], {}, "0 : 20 · In play · Yard"),
        (["out / 60", "5 / 50"], {}, "0 : 110 · Goat: B + D · Yard"),
        (["out / 20"], {"status": "abandoned"}, "0 : 20 · Abandoned · Yard"),
        (["out / 60", "5 / 50"], {"deleted": True}, "This party is deleted · Yard"),
    ],
)
def test_a_party_previews_with_its_sides_and_score(league, rounds, change, description):
    party = cast.start(league, "A+C B+D", *rounds)
    Party.objects.update(**change)
    assert words(fetch(party.get_absolute_url())) == {"title": "A + C — B + D", "description": description}


def test_a_player_previews_by_name(league):
    assert tags(fetch(address("player", furnish(league))))["title"] == "A · Yard"


def test_a_page_with_a_card_is_described_by_the_start_of_its_text(league, rf):
    card = {"text": "Goat of the year: Olga\n\n" + "Ivan: 3 wins\n" * 50}
    context = Context({"request": rf.get("/", HTTP_HOST="localhost"), "visit": Visit(league, Role.WATCHER)})
    with context.push(card=card):
        head = Template("{% load previews %}{% titled %}2026{% endtitled %}").render(context)
    [description] = re.findall('"og:description" content="(.*)"', head)
    assert description.startswith("Goat of the year: Olga · Ivan: 3 wins · ")
    assert len(description) == 200


def test_a_name_stays_text(league):
    name = '"><b>&amp; Д’Артаньян'
    League.objects.update(name=name)
    page = fetch(league.links["watch"])
    assert tags(page)["title"] == name
    assert '"><b>&amp;' not in page.text


def test_the_picture_is_ours_and_of_the_size_that_messengers_want(db):
    assert tags(fetch("/"))["image"] == "http://localhost/static/img/preview.png"
    picture = Path(finders.find("img/preview.png")).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


def test_behind_a_proxy_the_picture_is_at_the_public_address(db, settings):
    settings.PUBLIC_URL = "https://kozel.example.org"
    assert tags(fetch("/"))["image"] == "https://kozel.example.org/static/img/preview.png"


@pytest.mark.parametrize("headers", [TELEGRAM, UNKNOWN])
@pytest.mark.parametrize("keeps_cookies", [False, True])
@pytest.mark.parametrize("kind", ["watch", "score", "owner"])
def test_no_link_of_a_closed_league_reveals_anything(closed, kind, keeps_cookies, headers):
    page = fetch(closed.links[kind], keeps_cookies=keeps_cookies, headers=headers)
    assert words(page) == THE_APP
    assert not re.search("Yard|Olga", page.text.partition("</head>")[0])


@pytest.mark.parametrize("kind", ["score", "owner"])
def test_a_messenger_is_neither_let_into_a_closed_league_nor_taken_for_a_guesser(closed, kind):
    page = cast.visitor().get(closed.links[kind], headers=TELEGRAM)
    assert page.status_code == 200
    assert not page.cookies
    assert not re.search(f"Yard|Olga|{closed.slug}|{closed.key_of(kind)}", page.text)
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("name", ["watch", "score", "owner", "party", "host", "installed app"])
def test_a_messenger_is_given_no_cookie_however_often_it_comes(league, party, owner, name):
    manifest = owner.get("/manifest.webmanifest", headers={"User-Agent": "iPhone"})
    links = league.links | {
        "party": party.get_absolute_url(),
        "host": address("open_host_link", {}),
        "installed app": manifest.json()["start_url"],
    }
    messenger = cast.visitor(HTTP_USER_AGENT=TELEGRAM["User-Agent"])
    for _ in range(2):
        assert tags(messenger.get(links[name], follow=True))["title"]
    assert set(messenger.cookies) <= {"csrftoken"}


def test_a_key_that_a_messenger_was_once_given_is_not_renewed(league, owner):
    assert cookie_name(league.slug) not in owner.get(league.links["watch"], headers=TELEGRAM).cookies


def tap_through(link):
    first = cast.visitor().get(link, headers=IN_VIBER)
    assert not first.cookies
    [way_in] = re.findall(r'href="(\?\w+)"', first.text)
    return fetch(link + way_in, keeps_cookies=True, headers=IN_VIBER)


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(("kind", "role"), [("score", Role.SCORER), ("owner", Role.OWNER)])
def test_a_person_who_is_taken_for_a_messenger_gets_in_with_a_tap(league, kind, role, is_closed):
    League.objects.update(closed=is_closed)
    assert tap_through(league.links[kind]).context["visit"].role is role


def test_so_does_the_host(db):
    assert tap_through(address("open_host_link", {})).templates[0].name == "share/host.html"


def test_a_watcher_in_a_messengers_browser_is_remembered_with_no_tap(league):
    assert cookie_name(league.slug) in fetch(league.links["watch"], headers=IN_VIBER).cookies


@pytest.mark.parametrize(
    ("url", "root"), [("", "http://localhost/"), ("https://k.example", "https://k.example/")]
)
def test_a_preview_gives_the_sites_root_as_its_address(league, settings, url, root):
    settings.PUBLIC_URL = url
    assert tags(fetch(league.links["owner"], headers=TELEGRAM))["url"] == root


def test_a_browser_goes_straight_into_a_closed_league(closed):
    assert cast.visitor().get(closed.links["score"], headers=UNKNOWN).url == closed.links["watch"]


def test_a_messenger_with_a_wrong_link_is_counted_like_anyone(closed):
    assert fetch(f"/join/{'a' * 24}/", headers=TELEGRAM).status_code == 404
    assert Attempt.objects.exists()


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.slow
def test_every_page_has_a_preview_and_none_holds_a_key(league, owner, is_closed):
    ids = furnish(league)
    League.objects.update(closed=is_closed)
    owner.get(address("open_host_link", ids))
    mistyped = f"{league.links['owner']})"
    paths = [mistyped, *(address(name, ids) for name in ROUTES)]
    answers = {path: owner.get(path, follow=True) for path in paths}
    pages = {path: page for path, page in answers.items() if b"</head>" in getattr(page, "content", b"")}
    assert {mistyped, *(address(name, ids) for name in ("share", "host", "launch"))} <= set(pages)
    for path, page in pages.items():
        head = page.text.partition("</head>")[0]
        assert set(tags(page)) == {"title", "description", "url", "image"}, path
        assert all(tags(page).values()), path
        assert not re.search(f"{league.score_key}|{league.owner_key}|{host_key()}", head), path
        if is_closed:
            assert words(page) == THE_APP, path
