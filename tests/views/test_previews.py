"""What a messenger shows for a link."""

import re
import struct
from html import unescape
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template

from scoring.models import Attempt, League, Party
from scoring.views.access import Role, Visit, host_key
from tests import cast
from tests.addresses import ROUTES, address, furnish

TELEGRAM = {"User-Agent": "TelegramBot (like TwitterBot)"}
UNKNOWN = {"User-Agent": "Mozilla/5.0 (Linux; Android 10; CUBOT X30)"}
THE_APP = {"title": "Kozel Scores", "description": "You play. We keep the score."}


def tags(page):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page.text)
    return {name: unescape(content) for name, content in found}


def words(page):
    return {name: content for name, content in tags(page).items() if name != "image"}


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


def test_a_person_who_is_taken_for_a_messenger_gets_in_with_a_tap(closed):
    link = closed.links["score"]
    [way_in] = re.findall(r'href="(\?\w+)"', fetch(link, headers=TELEGRAM).text)
    assert fetch(link + way_in, keeps_cookies=True, headers=TELEGRAM).context["visit"].role is Role.SCORER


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
        assert set(tags(page)) == {"title", "description", "image"}, path
        assert all(tags(page).values()), path
        assert not re.search(f"{league.score_key}|{league.owner_key}|{host_key()}", head), path
        if is_closed:
            assert words(page) == THE_APP, path
