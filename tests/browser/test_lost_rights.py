"""A phone whose link is replaced or whose league is closed is told why, and keeps what it has not sent."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests import owning
from tests.browser.at_the_table import expect_on_the_sheet, save_hands
from tests.browser.inspection import check_fit, inspect
from tools.client import Client, league_of
from tools.phone import PLAYERS


class Owner:
    """test_three_phones.py does the same from the owner's pages."""

    def __init__(self, server):
        self.client = Client(server.port)
        self.party = self.client.start_party(list(PLAYERS))
        self.league = league_of(self.party)

    def score_link(self):
        return owning.score_link(self.client, self.league)

    def replace_the_score_link(self):
        owning.replace_score_link(self.client, self.league)

    def set_closed(self, is_closed):
        owning.set_closed(self.client, self.league, is_closed)


@pytest.fixture
def owner(server):
    return Owner(server)


@pytest.fixture
def scorer(phone, owner, server):
    invited = Client(server.port)
    invited.get(owner.score_link())
    phone.forgive("403", "404")
    phone.take_cookies(invited)
    phone.open(owner.party)
    phone.wait_until_ready()
    return phone


def paste(phone, address):
    phone.page.get_by_label("Посилання").fill(address)
    phone.tap("Приєднатися")
    expect(phone.page.locator(".role")).to_contain_text("Писар")


def test_the_keys_go_with_a_word_of_why(owner, scorer):
    owner.replace_the_score_link()
    expect(scorer.page.locator(".lost-rights")).to_contain_text("Посилання писаря замінено")
    expect(scorer.page.locator(".controls")).to_have_count(0)
    inspect(scorer)


def test_a_phone_that_is_then_shut_out_is_no_longer_told_that_it_can_watch(owner, scorer):
    owner.replace_the_score_link()
    can_watch = scorer.page.get_by_text("можна лише дивитися")
    expect(can_watch).to_be_visible()
    owner.set_closed(True)
    expect(scorer.page.locator("#pulse")).to_contain_text("Лігу закрито від глядачів")
    expect(can_watch).to_be_hidden()
    expect(scorer.page.locator(".lost-rights a")).to_be_visible()
    owner.set_closed(False)
    expect(can_watch).to_be_visible()


def test_a_round_being_typed_is_kept_and_goes_with_the_new_link(owner, scorer):
    scorer.type_round("Оля", "21")
    owner.replace_the_score_link()
    expect(scorer.page.locator(".lost-rights")).to_be_attached()
    scorer.tap("Зберегти")
    expect(scorer.page.locator(".waiting-party")).to_contain_text("Посилання писаря замінено")
    inspect(scorer)
    scorer.tap("Вставити нове посилання")
    paste(scorer, owner.score_link())
    expect(scorer.page.locator("#waiting")).to_be_hidden()
    scorer.open(owner.party)
    expect_on_the_sheet(scorer, 21)


def test_a_party_that_was_never_sent_reopens_with_the_real_cause(owner, scorer):
    scorer.lose_signal()
    save_hands(scorer, 101)
    scorer.tap("Реванш")
    owner.replace_the_score_link()
    scorer.regain_signal()
    scorer.page.reload()
    expect(scorer.page.locator(".waiting-party").first).to_contain_text("Посилання писаря замінено")


def test_a_watchers_page_comes_alive_when_the_league_is_reopened(owner, new_phone):
    watcher = new_phone()
    watcher.forgive("404")
    watcher.open(owner.party)
    owner.set_closed(True)
    expect(watcher.page.locator("#pulse")).to_contain_text("Лігу закрито від глядачів")
    check_fit(watcher)
    owner.set_closed(False)
    owner.client.send_round(owner.party, str(uuid4()), None, 21)
    watcher.expect_records(0, 21)
    expect(watcher.page.locator("#pulse")).to_be_empty()


@pytest.fixture
def shut_out(owner, scorer):
    """A scorer at the home page, with two rounds waiting for a league that no longer admits them."""
    scorer.lose_signal()
    save_hands(scorer, 21, 14)
    owner.set_closed(True)
    owner.replace_the_score_link()
    scorer.regain_signal()
    expect(scorer.page.locator(".waiting-party")).to_contain_text("Лігу закрито від глядачів")
    scorer.open()
    return scorer


def test_unsent_rounds_of_a_closed_league_can_be_read_copied_and_discarded(shut_out):
    page = shut_out.page
    expect(page.get_by_text("Посилання писаря замінено. Лігу закрито")).to_be_visible()
    inspect(shut_out)
    page.locator("#waiting").click()
    expect(page.locator(".waiting-item")).to_contain_text(["Євген: 21", "Євген: 14"])
    inspect(shut_out)
    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    shut_out.tap("Скопіювати текстом")
    title, _time, *rounds = page.evaluate("window.copied").splitlines()
    assert title == "Оля + Іван — Ґанна + Євген"
    assert rounds == ["Вихід: Оля · Ґанна + Євген: 21", "Вихід: Оля · Ґанна + Євген: 14"]
    shut_out.tap("Стерти все", "Скасувати", "Стерти")
    page.reload()
    expect(page.locator(".waiting-item")).to_contain_text(["Євген: 14"])
    shut_out.tap("Стерти все")
    expect(page.get_by_text("Немає нічого ненадісланого")).to_be_visible()


def test_forgetting_a_league_warns_of_unsent_rounds_and_keeps_them(owner, shut_out):
    shut_out.tap("Забути цю лігу")
    expect(shut_out.page.get_by_role("alert")).to_be_in_viewport()
    inspect(shut_out)
    shut_out.tap("Забути цю лігу")
    expect(shut_out.control("Забути цю лігу")).to_have_count(0)
    shut_out.open("/join/")
    paste(shut_out, owner.score_link())
    expect(shut_out.page.locator("#waiting")).to_be_hidden()
    shut_out.open(owner.party)
    expect_on_the_sheet(shut_out, 21, 14)
