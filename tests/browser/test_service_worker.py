"""Reopening with no signal, installing and upgrading. On localhost, since plain HTTP has no worker."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL, expect_on_the_sheet, save_hands
from tests.browser.inspection import inspect
from tests.cast import copy_source
from tests.prepared import prepared
from tools.server import Server


def wait_until_kept(phone, words, path=None):
    kept = """async ([words, path]) => {
        const page = await caches.match(path ?? location.pathname, {ignoreVary: true});
        return (await page?.text())?.includes(words);
    }"""
    for _ in range(100):
        if phone.page.evaluate(kept, [words, path]):
            return
        phone.page.wait_for_timeout(100)
    pytest.fail(f"the service worker kept no page with {words}")


def wait_until_replaced(phone, old_cache):
    """Now and then Chromium keeps the old worker running and the new one waiting, so the old is stopped."""
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("ServiceWorker.enable")
    is_waiting = "navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))"
    for _ in range(30):
        phone.page.wait_for_timeout(1000)
        if old_cache not in phone.page.evaluate("caches.keys()"):
            return
        if phone.page.evaluate(is_waiting):
            devtools.send("ServiceWorker.stopAllWorkers")
    pytest.fail("the new service worker never took over")


@pytest.fixture
def installed(new_phone):
    """A phone at a new party, whose service worker has kept the way to it."""
    phone = new_phone(host="localhost")
    phone.forgive(NO_SIGNAL)
    phone.open()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.start_party(path="/")
    wait_until_kept(phone, "Оля")
    wait_until_kept(phone, "table-card", "/")
    wait_until_kept(phone, "new-party", phone.page.evaluate("new URL('../../panels/', location).pathname"))
    return phone


@contextmanager
def switched_off(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def test_on_localhost_the_party_reopens_with_no_server(installed, server):
    phone = installed
    phone.enter("Оля", "13")
    with switched_off(server):
        save_hands(phone, 21, 14)
        phone.page.reload()
        phone.expect_records(0, 48)
        save_hands(phone, 15)
        expect(phone.control("Не надіслано: 3")).to_be_visible()
        phone.open(phone.page.url + "menu/")
        expect(phone.page.get_by_role("heading", name="Немає зв’язку")).to_be_visible()
        phone.tap("На головну")
        expect(phone.page.locator("#waiting")).to_be_visible()
        phone.page.locator(".table-card").click()
        phone.expect_records(0, 63)
    expect_on_the_sheet(phone, 13, 21, 14, 15)


def test_the_home_page_with_no_signal_shows_this_phones_totals(installed, server):
    phone = installed
    phone.enter("Ґанна", "13")
    with switched_off(server):
        save_hands(phone, 47)
        phone.open()
        expect(phone.page.get_by_text("Це рахунок, який знає цей телефон")).to_be_visible()
        expect(phone.page.locator(".table-side b")).to_have_text(["13", "47"])
        inspect(phone)
        phone.page.locator("#waiting").click()
        expect(phone.page.locator(".waiting-item")).to_contain_text(["Євген: 47"])
        inspect(phone)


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


def test_a_round_sent_from_another_page_shows_on_the_kept_party(installed, server):
    phone, party = installed, installed.page.url
    phone.page.evaluate("void (window.fetch = () => Promise.reject())")
    save_hands(phone, 21)
    phone.open("/how-to-play/")
    expect(phone.page.locator("#waiting")).to_be_hidden()
    with switched_off(server):
        phone.open(party)
        phone.expect_records(0, 21)
        phone.expect_all_sent()


@pytest.mark.usefixtures("whole_chromium")
def test_it_is_installable_and_an_upgrade_replaces_the_cached_files(phone, tmp_path):
    copy_source(tmp_path)
    with Server(prepared(tmp_path / "data"), cwd=tmp_path) as server:
        phone.address = f"http://localhost:{server.port}"
        phone.forgive(NO_SIGNAL)
        phone.start_party()
        wait_until_kept(phone, "Оля")
        faults = phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in faults["installabilityErrors"]} <= {"in-incognito"}
        [old] = phone.page.evaluate("caches.keys()")

        server.kill()
        with (tmp_path / "scoring/static/css/board.css").open("a") as styles:
            styles.write(".prompt { color: rgb(1, 2, 3); }")
        server.start()
        phone.page.reload()
        phone.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
        wait_until_replaced(phone, old)
        wait_until_kept(phone, "Оля")
        server.kill()
        phone.page.reload()
        expect(phone.page.locator(".prompt")).to_have_css("color", "rgb(1, 2, 3)")
        assert old not in phone.page.evaluate("caches.keys()")
