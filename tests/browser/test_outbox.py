import sys

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tools.phone import HOST, SCREEN, Phone, launch_options
from tools.server import Server

FIVE = ["21", "14", "15", "16", "17"]
NO_SIGNAL = ("net::ERR", "htmx:")


def enter_unsent(phone, hands):
    for hand in hands:
        phone.type_round("Оля", hand)
        phone.tap("Зберегти")


def expect_on_the_sheet(phone, hands):
    expect(phone.page.locator(".unsent")).to_have_count(0, timeout=15_000)
    phone.page.reload()
    expect(phone.page.locator(".cell i")).to_have_text([f"+{hand}" for hand in hands])
    assert phone.page.evaluate("Object.keys(localStorage)") == []


@pytest.fixture
def pair_of_phones(new_phone):
    mine, theirs = new_phone(), new_phone()
    mine.start_party()
    theirs.context.add_cookies(mine.context.cookies())
    theirs.open(mine.page.url)
    mine.forgive("409", *NO_SIGNAL)
    return mine, theirs


def test_five_rounds_with_no_signal_arrive_in_order(phone):
    phone.start_party()
    phone.forgive(*NO_SIGNAL)
    phone.context.set_offline(True)
    enter_unsent(phone, FIVE)
    expect(phone.page.locator(".unsent")).to_contain_text(
        [f"✓{hand}Вихід: Оля · не надіслано" for hand in FIVE]
    )
    inspect(phone)
    phone.tap("Меню партії")
    expect(phone.page.locator("#pulse")).to_contain_text("Немає зв’язку")
    phone.context.set_offline(False)
    expect_on_the_sheet(phone, FIVE)


def test_rounds_whose_replies_were_lost_count_once(phone, server):
    phone.start_party()
    phone.forgive(*NO_SIGNAL)
    stored = []

    def lose_first_reply(route):
        if route.request.post_data in stored:
            return route.continue_()
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in phone.context.cookies())
        url, headers = (
            route.request.url.replace(HOST, "127.0.0.1"),
            {"cookie": cookies, "origin": f"http://127.0.0.1:{server.port}"},
        )
        assert route.fetch(url=url, headers=route.request.headers | headers).headers["kozel-saved"]
        stored.append(route.request.post_data)
        return route.abort()

    phone.page.route("**/rounds/", lose_first_reply)
    enter_unsent(phone, FIVE)
    phone.page.reload()
    phone.page.wait_for_function("() => !localStorage.length", timeout=30_000)
    assert len(stored) == 5
    expect_on_the_sheet(phone, FIVE)


def test_rounds_survive_a_closed_browser_and_go_from_any_page(chromium, server, tmp_path):
    def opened():
        context = chromium.browser_type.launch_persistent_context(tmp_path, **launch_options(), **SCREEN)
        return Phone(context, f"http://{HOST}:{server.port}")

    phone = opened()
    phone.start_party()
    phone.context.set_offline(True)
    enter_unsent(phone, FIVE[:2])
    phone.context.close()

    phone = opened()
    phone.open()
    phone.page.wait_for_function("() => !localStorage.length")
    phone.page.locator(".table-card").click()
    expect_on_the_sheet(phone, FIVE[:2])
    phone.context.close()


def test_a_half_typed_entry_survives_a_reload(phone):
    phone.start_party()
    phone.type_round("Риба", "23", "1")
    phone.page.reload()
    expect(phone.page.locator("[name=hand0]")).to_have_value("23")
    phone.tap("7", "Зберегти")
    phone.expect_records(23, 0)


def test_two_phones_entering_the_same_round_make_one(pair_of_phones):
    mine, theirs = pair_of_phones
    mine.type_round("Оля", "21")
    theirs.enter("Оля", "21")
    mine.tap("Зберегти")
    expect_on_the_sheet(mine, ["21"])


@pytest.mark.parametrize(
    ("choice", "sheet"),
    [
        ("Хай буде їхній", ["26", "14"]),
        ("Правильний мій", ["21", "14"]),
        ("Додати мій наступним", ["26", "21", "14"]),
    ],
)
def test_if_they_differ_the_second_scorer_sees_both_and_chooses(pair_of_phones, choice, sheet):
    mine, theirs = pair_of_phones
    mine.context.set_offline(True)
    enter_unsent(mine, FIVE[:2])
    theirs.enter("Оля", "26")
    mine.context.set_offline(False)
    expect(mine.page.locator("[data-part=theirs]")).to_contain_text("Євген: 26")
    expect(mine.page.locator("[data-part=mine]")).to_contain_text("Євген: 21")
    expect(mine.page.locator("[data-part=later]")).to_contain_text("14")
    inspect(mine)
    mine.tap(choice)
    expect_on_the_sheet(mine, sheet)


def test_a_round_for_an_ended_party_stays_in_sight_until_discarded(pair_of_phones):
    mine, theirs = pair_of_phones
    mine.type_round("Оля", "21")
    theirs.enter("Оля", "101")
    mine.tap("Зберегти")
    mine.page.reload()
    expect(mine.page.locator("#problem")).to_contain_text("вже закінчилася")
    mine.tap("Стерти цей кон")
    expect_on_the_sheet(mine, ["101"])


def test_a_round_outlasts_lost_rights_and_a_lost_csrf_cookie(phone):
    phone.start_party()
    phone.forgive("403")
    keys = [each for each in phone.context.cookies() if each["name"].startswith("league_")]
    phone.type_round("Оля", "21")
    phone.context.clear_cookies()
    phone.tap("Зберегти")
    expect(phone.page.locator("#problem")).to_contain_text("лише дивитися")
    phone.context.add_cookies(keys)
    expect_on_the_sheet(phone, ["21"])


def test_undo_takes_back_the_last_unsent_round(phone):
    phone.start_party()
    phone.forgive(*NO_SIGNAL)
    phone.context.set_offline(True)
    enter_unsent(phone, FIVE[:2])
    phone.tap("Стерти кон", "1", "9", "Зберегти")
    phone.context.set_offline(False)
    expect_on_the_sheet(phone, ["21", "19"])


def test_undo_takes_back_a_round_that_is_on_its_way(phone):
    phone.start_party()
    held = []
    phone.page.route("**/rounds/", lambda route: route.continue_() if held else held.append(route))
    enter_unsent(phone, ["21"])
    phone.tap("Стерти кон", "1", "9", "Зберегти")
    held[0].continue_()
    expect_on_the_sheet(phone, ["19"])


def test_two_tabs_on_one_draft_do_not_swallow_a_round(phone):
    phone.start_party()
    phone.forgive("409")
    phone.type_round("Оля", "2")
    tab = Phone(phone.context, phone.address)
    tab.open(phone.page.url)
    tab.tap("1", "Зберегти")
    tab.expect_records(0, 21)
    tab.page.close()
    phone.tap("7", "Зберегти")
    expect(phone.page.locator("[data-part=mine]")).to_contain_text("27")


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

    with Server(tmp_path) as server:
        phone.address = f"http://{HOST}:{server.port}"
        phone.forgive("503", *NO_SIGNAL)
        phone.start_party()
        prlimit(server.process.pid, RLIMIT_FSIZE, (1, RLIM_INFINITY))
        enter_unsent(phone, ["21"])
        expect(phone.page.locator(".toast")).to_contain_text("Диск сервера заповнений")
        expect(phone.page.locator(".unsent")).to_have_count(1)
        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        expect_on_the_sheet(phone, ["21"])
