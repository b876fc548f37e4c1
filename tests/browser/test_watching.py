"""A watcher's party page, which Django draws and htmx keeps up to date."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests import owning
from tests.browser.at_the_table import NO_SIGNAL
from tests.browser.inspection import inspect
from tools.client import Client, league_of
from tools.phone import PLAYERS


class Table:
    """Its scorer has no browser."""

    def __init__(self, server):
        self.client, self.last = Client(server.port), None
        self.party = self.client.start_party(list(PLAYERS))

    def play(self, *hands):
        for hand in hands:
            after, self.last = self.last, str(uuid4())
            assert self.client.send_round(self.party, self.last, after, hand).status == 200

    def rematch(self):
        self.party, self.last = self.client.post(f"{self.party}rematch/").headers["Location"], None


@pytest.fixture
def table(server):
    return Table(server)


@pytest.fixture
def tv(phone, table):
    phone.open(table.party)
    return phone


def expect_at(tv, party):
    expect(tv.page).to_have_url(tv.address + party)
    expect(tv.page.locator(".rules-chip")).to_have_attribute("href", f"{party}rules/")


def test_the_tally_waits_for_no_twin_of_the_rules(phone, table):
    scripts = []
    phone.page.on("response", lambda answer: answer.url.endswith(".js") and scripts.append(answer))
    phone.open(table.party)
    table.play(21)
    phone.expect_records(0, 21)
    assert "fish_tie" not in "".join(script.text() for script in scripts)
    assert phone.page.evaluate("localStorage.length") == 0
    inspect(phone)


def test_an_open_round_the_focus_and_the_scroll_outlast_a_swap(tv, table):
    table.play(*[1] * 11, 13)
    tv.expect_records(0, 24)
    tv.open_round(2)
    sheet, opened = tv.page.locator(".sheet"), tv.page.locator(".round[open]")
    scrolled = sheet.evaluate("(sheet) => sheet.scrollTop")
    assert scrolled
    table.client.send_item(table.party, "queue", str(uuid4()), change={"add": "Петро"})
    expect(tv.page.locator(".queue-line")).to_contain_text("Петро")
    expect(opened.locator("summary")).to_be_focused()
    expect(opened.locator(".number").first).to_have_text("2")
    assert abs(sheet.evaluate("(sheet) => sheet.scrollTop") - scrolled) < 100
    table.play(14)
    tv.expect_records(0, 38)
    expect(opened.locator("summary")).to_be_in_viewport()
    table.play(70)
    tv.expect_records(0, 108)
    expect(opened).to_have_count(0)


def test_the_news_comes_after_the_goat_and_outlasts_a_swap(tv, table):
    table.play(101)
    news = tv.page.locator(".party-news .news").element_handle()
    table.client.send_item(table.party, "queue", str(uuid4()), change={"add": "Петро"})
    expect(tv.page.locator(".queue-line")).to_contain_text("Петро")
    assert news.is_visible()
    inspect(tv)


def test_the_queue_keeps_up_too_as_it_passes_to_the_next_party(tv, table):
    table.client.send_item(table.party, "queue", str(uuid4()), change={"add": "Петро"})
    tv.page.locator(".queue-line").click()
    expect(tv.page.locator(".people li")).to_contain_text(["Петро"])
    table.play(101)
    table.rematch()
    table.client.send_item(table.party, "queue", str(uuid4()), change={"add": "Марія"})
    expect(tv.page.locator(".people li")).to_contain_text(["Петро", "Марія"])


def test_it_follows_the_table_back_from_a_cancelled_party_and_on_after_a_reload(tv, table):
    first = table.party
    table.play(101)
    table.rematch()
    expect_at(tv, table.party)
    table.client.send_item(table.party, "cancel", str(uuid4()))
    expect_at(tv, first)
    tv.page.reload()
    table.party = table.client.start_party(["Євген", "Іван", "Ґанна", "Оля"], league_of(first))
    expect_at(tv, table.party)
    assert "Євген + Іван" in tv.page.title()


def test_with_no_signal_it_says_so_and_then_comes_to_the_newest_party(tv, table):
    tv.lose_signal()
    expect(tv.page.locator("#pulse")).to_contain_text("Немає зв’язку")
    tv.tap("Класичний 13/101")
    expect(tv.page.locator(".toast")).to_contain_text("Немає зв’язку")
    for _ in range(2):
        table.play(101)
        table.rematch()
    table.play(20)
    tv.regain_signal()
    tv.expect_records(0, 20)
    expect_at(tv, table.party)
    expect(tv.page.locator("#pulse")).to_be_empty()


def test_no_signal_is_in_sight_on_a_scrolled_page(phone, table):
    phone.page.set_viewport_size({"width": 360, "height": 300})
    phone.open(league_of(table.party))
    phone.page.evaluate("scrollTo(0, 200)")
    phone.forgive("net::ERR")
    phone.context.set_offline(True)
    expect(phone.page.locator("#pulse")).to_contain_text("Немає зв’язку")
    assert phone.page.evaluate("scrollY") >= 200
    expect(phone.page.locator("#pulse")).to_be_in_viewport(ratio=1)


def test_whoever_opens_an_earlier_party_stays_with_it(phone, table):
    first = table.party
    table.play(101)
    table.rematch()
    with phone.page.expect_request("**/live/*wait=*") as held:
        phone.open(first)
    assert first in held.value.url
    phone.tap("До наступної партії")
    expect_at(phone, table.party)


def test_a_hotspots_page_never_takes_the_boards_place(tv, table):
    tv.forgive(NO_SIGNAL)
    tv.page.route("**/live/*", lambda route: route.fulfill(content_type="text/html", body="<h1>Log in</h1>"))
    tv.set_hidden(True)
    tv.set_hidden(False)
    expect(tv.page.locator("#pulse")).to_contain_text("Немає зв’язку")
    tv.expect_records(0, 0)


def test_a_changed_role_reloads_the_page_either_way(tv, table, server):
    league, invited = league_of(table.party), Client(server.port)
    invited.get(owning.score_link(table.client, league))
    tv.take_cookies(invited)
    table.play(21)
    tv.enter("Оля", "14")
    owning.replace_score_link(table.client, league)
    expect(tv.page.locator("#opening")).to_have_count(0)
    expect(tv.page.locator(".lost-rights")).to_be_visible()
    tv.expect_records(0, 35)


def test_a_phone_with_unsent_rounds_stays_in_the_app(tv, table, server):
    league, invited = league_of(table.party), Client(server.port)
    invited.get(owning.score_link(table.client, league))
    tv.take_cookies(invited)
    tv.forgive("403")
    tv.page.reload()
    tv.lose_signal()
    tv.save("Оля", "21")
    owning.replace_score_link(table.client, league)
    tv.regain_signal()
    expect(tv.page.locator(".waiting-party")).to_contain_text("Посилання писаря замінено")
    tv.open(table.party)
    expect(tv.page.locator(".waiting-item")).to_contain_text("Євген: 21")
