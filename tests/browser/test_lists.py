"""A list changes in place, and is found again as it was left."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.transfer.in_and_out import league_file

NAMES = [f"Гравець {number:02}" for number in range(30)]


@pytest.fixture
def league(phone, server, tmp_path):
    """Sixty parties, ten days apart. The phone is the owner's."""
    parties = [
        {
            "started": (datetime.now(UTC) - timedelta(days=10 * number)).isoformat(),
            "sides": [[NAMES[number % 30]], [NAMES[(number + 7) % 30]]],
            "result": [number, 101],
        }
        for number in range(60)
    ]
    file = tmp_path / "yard.json"
    file.write_text(json.dumps(league_file(*parties)), encoding="utf-8")
    phone.open(re.findall(r"/join/\w+/", server.command("import", str(file)))[-1])
    return phone.page.url


def open_marked(phone, address):
    """The mark is lost if the page is loaded again."""
    phone.open(address)
    phone.page.evaluate("window.isSamePage = true")


def test_a_sort_and_a_period_keep_the_place_and_the_rest_follows(phone, league):
    page = phone.page
    open_marked(phone, f"{league}standings/")
    page.locator("label[for=all-figures]").click()
    page.evaluate("scrollTo(0, 120)")
    page.locator("#sort-goats").click()
    expect(page).to_have_url(f"{league}standings/?sort=goats")
    expect(page.locator("#sort-goats")).to_be_focused()
    expect(page.locator("#all-figures")).to_be_checked()
    assert page.evaluate("scrollY") == 120

    phone.forgive("net::ERR")
    phone.context.set_offline(True)
    phone.tap("Сьогодні")
    expect(page.locator(".toast.bad")).to_contain_text("зв’яз")
    expect(page.locator("tbody tr")).to_have_count(30)
    phone.regain_signal()

    held = []
    page.route("**/*of=pairs*", lambda route: held.append(route))
    with page.expect_event("requestfailed", lambda request: "of=pairs" in request.url):
        phone.control("Пари").click()
        phone.tap("Сьогодні")
    expect(page.locator("h1")).to_contain_text("за сьогодні")
    expect(phone.control("Історія")).to_have_attribute("href", re.compile(r"\?period=today$"))
    expect(page.locator(".toast")).to_have_count(0)
    assert page.evaluate("window.isSamePage")

    for go, period in [(page.go_back, "за весь час"), (page.go_forward, "за сьогодні")]:
        with page.expect_event("load"):
            go()
        expect(page.locator("h1")).to_contain_text(period)


def test_a_closed_league_is_not_shown_after_back(new_phone, league, server):
    stranger = new_phone()
    stranger.forgive("404")
    stranger.open(f"{league}standings/")
    stranger.tap("Сьогодні")
    expect(stranger.page.locator("h1")).to_contain_text("за сьогодні")
    slug = league.split("/")[-2]
    server.command("shell", "-c", f"League.objects.filter(slug='{slug}').update(closed=True)")
    stranger.page.go_back()
    expect(stranger.page.locator("#question .empty")).to_be_visible()
    expect(stranger.page.locator("#league-head")).to_have_count(0)


def test_both_ways_back_from_a_party_lead_to_its_row(phone, league):
    page = phone.page
    open_marked(phone, f"{league}history/")
    page.get_by_text("Гравець, пара").click()
    page.locator("#from").fill("2020-01-01")
    phone.tap("Показати")
    expect(page.locator("h1")).to_contain_text("01.01.2020")
    page.locator(".actions a").click()
    expect(page).to_have_url(re.compile("from=2020-01-01.*page=2"))
    expect(page.locator("h1")).to_be_in_viewport()
    assert page.evaluate("window.isSamePage")

    # The last time, the address still names the row before.
    for number, go_back in [(15, page.go_back), (5, lambda: phone.tap("Назад")), (20, page.go_back)]:
        row = page.locator(".result").nth(number)
        party = row.get_attribute("href")
        row.click()
        phone.wait_until_ready()
        go_back()
        expect(row).to_have_attribute("href", party)
        expect(row).to_be_in_viewport(ratio=1)


def test_another_year_brings_its_title_and_its_picture(phone, league):
    page = phone.page
    open_marked(phone, f"{league}years/2001/")
    for year in page.locator(".chip").all_inner_texts()[:2]:
        phone.control(year).click()
        expect(page).to_have_title(re.compile(year))
        expect(page.locator(".card-offer img")).to_have_attribute("alt", re.compile(year))
        expect(phone.control("Зберегти картинку")).to_be_visible()
    assert page.evaluate("window.isSamePage")


def test_an_added_player_is_in_sight_with_the_form_for_the_next(phone, league):
    page = phone.page
    phone.open(f"{league}players/")
    for name in ("Гравець 10а", "Андрій"):
        page.locator("[name=name]").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".toast")).to_contain_text(name)
        expect(page.locator(".added", has_text=name)).to_be_in_viewport(ratio=1)
        expect(page.locator("[name=name]")).to_be_in_viewport(ratio=1)
        expect(page.locator("[name=name]")).to_be_empty()
    inspect(phone)
