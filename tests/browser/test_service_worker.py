"""Reopening with no signal, and installing. On localhost, since plain HTTP has no worker."""

import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests import owning
from tests.browser.at_the_table import NO_SIGNAL, expect_on_the_sheet, save_hands
from tests.browser.inspection import inspect
from tools.client import Client, league_of
from tools.phone import PLAYERS


def wait_until_kept(phone, words, path="../../app/"):
    """By default, in the shell of the app that is open."""
    kept = """async ([words, path]) => {
        const page = await caches.match(new URL(path, location), {ignoreVary: true});
        return (await page?.text())?.includes(words);
    }"""
    for _ in range(300):
        if phone.page.evaluate(kept, [words, path]):
            return
        phone.page.wait_for_timeout(100)
    pytest.fail(f"the service worker kept no page with {words}")


def start_kept_party(phone):
    """Leaves the phone at a new party, once its service worker has kept the way to it."""
    phone.forgive(NO_SIGNAL)
    phone.open()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.start_party_from_home()
    wait_until_kept(phone, "Оля")
    wait_until_kept(phone, "table-card", "/")


@pytest.fixture
def installed(new_phone):
    phone = new_phone(host="localhost")
    start_kept_party(phone)
    return phone


@contextmanager
def switched_off(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


class HalfAPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", "5000")
        self.end_headers()
        self.wfile.write(b"<!doctype html><title>")


@contextmanager
def cutting_pages_off(port):
    with ThreadingHTTPServer(("127.0.0.1", port), HalfAPage) as stand_in:
        Thread(target=stand_in.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            stand_in.shutdown()


def test_on_localhost_the_party_and_the_home_page_reopen_with_this_phones_totals(installed, server):
    phone = installed
    phone.enter("Оля", "13")
    with switched_off(server):
        save_hands(phone, 21, 14)
        phone.page.reload()
        phone.expect_records(0, 48)
        phone.save("Ґанна", "15")
        expect(phone.control("Не надіслано: 3")).to_be_visible()
        phone.open(phone.page.url + "menu/")
        expect(phone.page.get_by_role("heading", name="Меню партії")).to_be_visible()
        phone.open("/how-to-play/")
        expect(phone.page.get_by_role("heading", name="Немає зв’язку")).to_be_visible()
        phone.tap("На головну")
        expect(phone.page.get_by_text("Це рахунок, який знає цей телефон")).to_be_visible()
        expect(phone.page.locator(".table-side b")).to_have_text(["15", "48"])
        inspect(phone)
        phone.page.locator("#waiting").click()
        expect(phone.page.locator(".waiting-item")).to_contain_text(["Євген: 21", "Євген: 14", "Іван: 15"])
        inspect(phone)
        phone.open()
        phone.page.locator(".table-card").click()
        phone.expect_records(15, 48)
    expect_on_the_sheet(phone, 13, 21, 14, 15)


def test_the_kept_party_stands_in_for_one_cut_off_with_a_round_sent_from_elsewhere(installed, server):
    phone, party = installed, installed.page.url
    phone.page.evaluate("void (window.fetch = () => Promise.reject())")
    save_hands(phone, 21)
    phone.open("/how-to-play/")
    expect(phone.page.locator("#waiting")).to_be_hidden()
    with switched_off(server):
        with cutting_pages_off(server.port):
            phone.open(party)
            phone.expect_records(0, 21)
        phone.page.reload()
        phone.expect_records(0, 21)
        phone.expect_all_sent()


def test_no_page_of_a_league_is_kept_and_so_no_tally_that_django_drew(installed, new_phone):
    installed.enter("Оля", "13")
    watcher = new_phone(host="localhost")
    watcher.open(installed.page.url)
    watcher.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    watcher.forgive(NO_SIGNAL)
    for phone in (installed, watcher):
        phone.page.reload()
        phone.expect_records(0, 13)
        phone.tap("Ліга")
        wait_until_kept(phone, "Оля", "app/")
        assert re.findall(r"http://localhost:\d+/l/\w+/([\w/-]*)<", all_kept(phone)) == ["app/"]


def test_a_party_started_with_no_signal_reopens_at_its_own_address(installed, server):
    phone = installed
    with switched_off(server):
        save_hands(phone, 101)
        phone.tap("Реванш")
        save_hands(phone, 30)
        phone.page.reload()
        phone.expect_records(0, 30)
        phone.tap("Класичний 13/101")
        expect(phone.page.get_by_role("heading", name="Пам’ятка правил")).to_be_visible()
        phone.open()
        expect(phone.page.locator(".table-side b")).to_have_text(["0", "30"])
        phone.page.locator(".table-card").click()
        phone.expect_records(0, 30)
    expect_on_the_sheet(phone, 30)


def test_a_party_page_that_the_worker_missed_still_leads_to_the_kept_pages(installed, server):
    """A forced reload passes the worker by, as does a page that is loading while the worker begins."""
    phone = installed
    with phone.page.expect_event("load"):
        phone.context.new_cdp_session(phone.page).send("Page.reload", {"ignoreCache": True})
    phone.wait_until_ready()
    assert phone.page.evaluate(
        "navigator.serviceWorker.ready.then(() => !navigator.serviceWorker.controller)"
    )
    with switched_off(server):
        phone.tap("Ліга")
        phone.tap("Назад")
        expect(phone.page.get_by_text("Це рахунок, який знає цей телефон")).to_be_visible()
        expect(phone.page.locator(".table-card")).to_be_visible()


def all_kept(phone):
    """The addresses and the texts of the cached pages, and all of local storage."""
    return phone.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const pages = (await cache.keys()).filter(({ url }) => !url.includes("/static/"));
        const read = async (page) => page.url + (await (await cache.match(page))?.text());
        return (await Promise.all(pages.map(read))).join() + JSON.stringify(localStorage);
    }""")


def wait_until_dropped(phone, words):
    for _ in range(100):
        if words not in all_kept(phone):
            return
        phone.page.wait_for_timeout(100)
    pytest.fail(f"the phone still keeps {words}")


def test_an_owner_who_forgets_a_league_keeps_nothing_of_it_and_all_of_another(installed, server):
    phone, other = installed, installed.page.url
    phone.start_party("Марія", "Петро", "Софія", "Тарас")
    wait_until_kept(phone, "Марія")
    phone.type_round("Марія", "21")
    league = league_of(phone.page.evaluate("location.pathname"))
    phone.open(f"{league}share/")
    phone.tap("Забути цю лігу", "Нічого не змінювати")
    assert f"kozel:known:{league}" in all_kept(phone)
    assert f"kozel:draft:{league}" in all_kept(phone)
    phone.tap("Забути цю лігу", "Забути цю лігу")
    wait_until_dropped(phone, league)
    with switched_off(server):
        phone.open(other)
        phone.expect_records(0, 0)


def test_a_shut_out_phone_that_forgets_the_league_keeps_only_what_is_not_sent(new_phone, server):
    owner, phone = Client(server.port), new_phone(host="localhost")
    party = owner.start_party(list(PLAYERS))
    league = league_of(party)
    phone.forgive(NO_SIGNAL, "404")
    phone.open(owning.score_link(owner, league))
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.open(party)
    wait_until_kept(phone, "Оля")
    phone.wait_until_ready()
    phone.page.evaluate("void (window.fetch = () => Promise.reject())")
    save_hands(phone, 21)
    owning.set_closed(owner, league, True)
    owning.replace_score_link(owner, league)
    phone.open()
    phone.tap("Забути цю лігу", "Забути цю лігу")
    wait_until_dropped(phone, f"{phone.address}{league}")
    assert "parties" not in phone.page.evaluate(f"localStorage['kozel:known:{league}']")
    with switched_off(server):
        phone.open(party)
        expect(phone.page.get_by_role("heading", name="Немає зв’язку")).to_be_visible()
        phone.page.locator("#waiting").click()
        expect(phone.page.locator(".waiting-item")).to_contain_text(["Євген: 21"])


def test_an_old_home_page_forgets_no_league_that_came_after_it(installed, server):
    phone = installed
    phone.page.evaluate("localStorage.setItem('kozel:known:/l/later/', '{}')")
    with switched_off(server):
        phone.open()
        expect(phone.page.get_by_text("Це рахунок, який знає цей телефон")).to_be_visible()
        assert "/l/later/" in all_kept(phone)


@pytest.mark.usefixtures("whole_chromium")
def test_it_is_installable(installed):
    faults = installed.context.new_cdp_session(installed.page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in faults["installabilityErrors"]} <= {"in-incognito"}
