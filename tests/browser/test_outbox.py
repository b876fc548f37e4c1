"""Whatever is entered arrives once and in order."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL, expect_answers, expect_on_the_sheet, exported, save_hands
from tests.browser.inspection import inspect
from tests.prepared import prepared
from tools.phone import HOST, SCREEN, Phone, launch_options
from tools.server import Server

FIVE = (21, 14, 15, 16, 17)


def hold_the_first_item(phone):
    held = []
    phone.page.route("**/outbox/", lambda route: route.continue_() if held else held.append(route))
    return held


def test_five_rounds_with_no_signal_arrive_in_order(phone):
    phone.start_party()
    phone.lose_signal()
    save_hands(phone, *FIVE)
    phone.expect_records(0, 83)
    expect(phone.page.locator(".round.unsent")).to_have_count(5)
    inspect(phone)
    phone.tap("Не надіслано: 5")
    expect(phone.page.locator(".waiting-item")).to_contain_text([f"Євген: {hand}" for hand in FIVE])
    inspect(phone)
    phone.tap("Закрити")
    phone.regain_signal()
    expect_on_the_sheet(phone, *FIVE)


def test_the_total_does_not_wait_for_the_server(phone):
    phone.start_party()
    held = hold_the_first_item(phone)
    save_hands(phone, 21, 14)
    phone.expect_records(0, 35)
    expect(phone.control("Не надіслано: 2")).to_be_visible()
    held[0].continue_()
    expect_on_the_sheet(phone, 21, 14)


def test_items_whose_replies_were_lost_count_once(phone, server):
    phone.start_party()
    phone.forgive(NO_SIGNAL, "404")
    done = []

    def lose_first_reply(route):
        item = route.request.post_data_json["item"]
        if item in done:
            return route.continue_()
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in phone.context.cookies())
        headers = route.request.headers | {"cookie": cookies, "origin": f"http://127.0.0.1:{server.port}"}
        done.append(item)
        assert route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"), headers=headers).json()["done"]
        return route.abort()

    phone.page.route("**/outbox/", lose_first_reply)
    save_hands(phone, 21, 90)
    phone.tap("Реванш")
    save_hands(phone, 14)
    phone.page.reload()
    phone.expect_records(0, 14)
    expect_on_the_sheet(phone, 14)
    assert len(done) == 4
    assert [len(party["rounds"]) for party in exported(phone)["parties"]] == [2, 1]


def test_rounds_survive_a_closed_browser_and_go_from_any_page(chromium, server, tmp_path):
    def opened():
        context = chromium.browser_type.launch_persistent_context(tmp_path, **launch_options(), **SCREEN)
        return Phone(context, f"http://{HOST}:{server.port}")

    phone = opened()
    phone.start_party()
    tab = Phone(phone.context, phone.address)
    tab.open(phone.page.url)
    tab.wait_until_ready()
    phone.page.bring_to_front()
    phone.lose_signal()
    save_hands(phone, 21, 14)
    tab.expect_records(0, 35)  # The page hands them to the browser's storage a moment after the tap.
    phone.context.close()

    phone = opened()
    phone.open()
    expect(phone.page.locator("#waiting")).to_be_hidden()
    phone.page.locator(".table-card").click()
    expect_on_the_sheet(phone, 21, 14)
    phone.context.close()


def test_a_second_tab_does_not_write_over_what_the_first_is_entering(phone):
    phone.start_party()
    tab = Phone(phone.context, phone.address)
    tab.open(phone.page.url)
    tab.wait_until_ready()
    phone.lose_signal()
    # As a tab that lags hears it: a round that is not tried yet, while the first tab may have gone on.
    save_hands(phone, 21)
    tab.expect_records(0, 21)
    was_left_alone = tab.page.evaluate(
        """async () => {
          const triedKey = () =>
            Object.keys(localStorage).find((each) => localStorage[each].includes('"tried":true'));
          for (let tries = 0; !triedKey() && tries < 200; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
          const key = triedKey();
          const untried = localStorage[key].replace('"tried":true', '"tried":false');
          await new Promise((resolve) => setTimeout(resolve, 200));
          localStorage[key] = untried;
          dispatchEvent(new StorageEvent("storage", { key }));
          await new Promise((resolve) => setTimeout(resolve)); // A tab that sends at once has begun by now.
          return localStorage[key] === untried;
        }"""
    )
    assert was_left_alone


def test_rounds_outlast_a_restart_of_the_server(phone, server):
    phone.start_party()
    phone.forgive(NO_SIGNAL)
    server.kill()
    save_hands(phone, 21, 14)
    server.start()
    expect_on_the_sheet(phone, 21, 14)


def test_an_address_that_the_server_lacks_opens_from_the_outbox(phone, new_phone):
    phone.start_party()
    phone.forgive(NO_SIGNAL, "404")
    phone.page.route("**/outbox/", lambda route: route.abort())
    save_hands(phone, 101)
    phone.tap("Реванш")
    save_hands(phone, 30)
    phone.page.reload()
    phone.expect_records(0, 30)

    other = new_phone()
    other.forgive("404")
    other.context.add_cookies(phone.context.cookies())
    other.open(phone.page.url)
    expect(other.page.get_by_role("heading", name="Цієї партії тут немає")).to_be_visible()
    inspect(other)
    phone.page.unroute("**/outbox/")
    expect_on_the_sheet(phone, 30)
    other.expect_records(0, 30)


def test_a_half_typed_entry_survives_a_reload(phone):
    phone.start_party()
    phone.type_round("Риба", "23", "1")
    phone.page.reload()
    expect(phone.page.locator("[name=hand0]")).to_have_value("23")
    phone.tap("7", "Зберегти")
    phone.expect_records(23, 0)


def test_a_round_outlasts_lost_cookies(phone):
    phone.start_party()
    phone.forgive("403")
    keys = [each for each in phone.context.cookies() if each["name"].startswith("league_")]
    phone.type_round("Оля", "21")
    phone.context.clear_cookies()
    phone.tap("Зберегти")
    expect(phone.page.locator(".waiting-party")).to_contain_text("лише дивитися")
    expect(phone.page.locator(".controls")).to_have_count(0)
    phone.set_hidden(True)  # The link is opened again in another tab.
    phone.context.add_cookies(keys)
    phone.set_hidden(False)
    expect_on_the_sheet(phone, 21)


def test_two_tabs_on_one_draft_do_not_swallow_a_round(phone):
    phone.start_party()
    phone.forgive("409")
    phone.type_round("Оля", "2")
    tab = Phone(phone.context, phone.address)
    tab.open(phone.page.url)
    tab.tap("1", "Зберегти")
    expect_on_the_sheet(tab, 21)
    tab.page.close()
    phone.tap("7", "Зберегти")
    expect_answers(
        phone, {"Правильно на аркуші": "0:21", "Правильно в мене": "0:27", "Зарахувати всі": "0:48"}
    )


def test_a_browser_that_stores_nothing_says_so_and_sends_from_the_page(phone):
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    phone.start_party()
    phone.lose_signal()
    save_hands(phone, 21, 14)
    phone.expect_records(0, 35)
    expect(phone.page.locator(".toast")).to_contain_text("Цей браузер")
    phone.regain_signal()
    expect_on_the_sheet(phone, 21, 14)


def test_with_storage_full_and_a_service_worker_the_page_keeps_its_unsent_rounds(new_phone):
    phone = new_phone("localhost")
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    phone.start_party()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.lose_signal()
    save_hands(phone, 21)
    phone.click(phone.page.locator(".bar a").first)
    expect(phone.page.locator(".toast")).to_contain_text("Цей браузер")
    assert not phone.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    phone.regain_signal()
    expect_on_the_sheet(phone, 21)


def test_a_form_opened_before_a_restart_still_submits(phone, server):
    phone.open("/new/")
    phone.page.get_by_label("Кожен за себе").check()
    for chair in (1, 2):
        phone.page.get_by_label(f"Гравець {chair}").fill(f"№{chair}")
    server.kill()
    server.start()
    phone.tap("Почати")
    phone.expect_records(0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_disk_that_takes_no_more_keeps_the_round_in_the_outbox(phone, tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    with Server(prepared(tmp_path)) as server:
        phone.address = f"http://{HOST}:{server.port}"
        phone.forgive("503", NO_SIGNAL)
        phone.start_party()
        prlimit(server.process.pid, RLIMIT_FSIZE, (1, RLIM_INFINITY))
        save_hands(phone, 21)
        expect(phone.page.locator(".toast")).to_contain_text("Диск сервера заповнений")
        expect(phone.page.locator(".unsent")).to_have_count(1)
        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        expect_on_the_sheet(phone, 21)
