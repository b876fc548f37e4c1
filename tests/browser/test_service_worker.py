"""Reopening with no signal, installing and upgrading. On localhost, since plain HTTP has no worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_outbox import FIVE, NO_SIGNAL, enter_unsent, expect_on_the_sheet
from tests.cast import copy_source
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


def test_on_localhost_the_party_reopens_with_no_server(new_phone, server):
    phone = new_phone(host="localhost")
    phone.forgive(*NO_SIGNAL)
    phone.open()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.start_party(path="/")
    phone.enter("Оля", "13")
    wait_until_kept(phone, "+13")
    wait_until_kept(phone, "table-card", "/")
    server.kill()
    try:
        enter_unsent(phone, FIVE[:3])
        phone.page.reload()
        phone.expect_records(0, 13)
        enter_unsent(phone, FIVE[3:])
        expect(phone.page.locator(".unsent")).to_have_count(5)
        party = phone.page.url
        phone.open(party + "menu/")
        expect(phone.page.get_by_role("heading", name="Немає зв’язку")).to_be_visible()
        phone.tap("На головну")
        expect(phone.page.locator("#waiting")).to_be_visible()
        phone.page.locator(".table-card").click()
    finally:
        server.start()
    expect_on_the_sheet(phone, ["13", *FIVE])


def test_a_round_sent_from_another_page_reaches_the_kept_party(new_phone):
    phone = new_phone(host="localhost")
    phone.forgive(*NO_SIGNAL)
    phone.start_party()
    party = phone.page.url
    wait_until_kept(phone, "Оля")
    phone.page.evaluate("void (window.fetch = () => Promise.reject())")
    enter_unsent(phone, ["21"])
    phone.open("/how-to-play/")
    wait_until_kept(phone, "+21", party)


def test_it_is_installable_and_an_upgrade_replaces_the_cached_files(phone, tmp_path):
    copy_source(tmp_path)
    with Server(tmp_path / "data", cwd=tmp_path) as server:
        phone.address = f"http://localhost:{server.port}"
        phone.forgive(*NO_SIGNAL)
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
