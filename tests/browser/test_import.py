import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from scoring.middleware.headers import OUR_MARKUP
from tests.browser.inspection import inspect
from tests.cast import EXAMPLES, wait_for
from tests.transfer.in_and_out import CLEAN, HEADER
from tests.transfer.pocket import copy_of, party


def choose(phone, content):
    phone.page.get_by_label("Файл:").set_input_files(
        {"name": "Зошит.csv", "mimeType": "text/csv", "buffer": content}
    )
    phone.control("Показати, що додасться").click()


def test_a_notebook_comes_in_with_questions_and_goes_out_again(phone):
    page = phone.page
    phone.open()
    phone.tap("Імпортувати з Excel чи файлу ліги")
    choose(phone, (EXAMPLES / "results-saved/workbook.xlsx").read_bytes())
    expect(page.get_by_text("Буде додано партій: 6")).to_be_visible()
    inspect(phone)
    phone.tap("Імпортувати", "Експорт та імпорт", "Імпортувати з Excel чи файлу ліги")

    choose(phone, "Коли грали;Ліві;Набрали;Праві;Отримали\n03/04/2026;Ваня;101;Оля;5".encode("cp1251"))
    expect(page.get_by_role("combobox")).to_have_count(5)
    inspect(phone)
    for field, role in zip(
        page.get_by_role("combobox").all(), ["date", "names-1", "score-1", "names-2", "score-2"], strict=True
    ):
        field.select_option(role)
    phone.tap("Показати, що додасться")
    expect(page.get_by_role("radio", checked=False)).to_have_count(2)
    inspect(phone)
    page.get_by_label("3 квітня 2026").check()
    phone.tap("Показати, що додасться")
    expect(page.locator("#new-players")).to_have_text("Нові гравці: 1")
    page.get_by_label("Ваня").fill("Іван")
    expect(page.locator("#new-players")).to_have_text("Нові гравці: 0")
    phone.tap("Імпортувати", "Історія")
    expect(page.locator("section", has_text="3 квітня 2026")).to_contain_text("Іван")

    phone.tap("Ліга", "Експорт та імпорт")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV з комами").click()
    table = download.value.path().read_text(encoding="utf-8-sig")
    assert table.startswith("Дата,Час,")
    assert table.count("\n") == 8
    phone.tap("Скасувати імпорт")
    expect(page.locator("#question h1")).to_be_visible()
    with page.expect_event("load"):
        phone.tap("Скасувати імпорт")
    phone.tap("Історія")
    expect(page.locator(".result")).to_have_count(6)


def test_a_later_copy_updates_a_party_on_an_open_phone(new_phone):
    phone, watcher = new_phone(), new_phone()
    phone.open("/import/")
    choose(phone, json.dumps(copy_of(party(20), party(60, 50, number=2))).encode())
    phone.tap("Імпортувати")
    phone.page.wait_for_url("**/l/*/")
    watcher.open(f"{phone.page.url}p/{party()['id']}/")
    watcher.expect_records(0, 20)

    phone.open("/import/")
    choose(phone, json.dumps(copy_of(party(20, 15, 15, 15, 15), party(50, 60, number=2))).encode())
    phone.page.locator("button[formaction]").click()
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Зошит.csv →")
    phone.page.get_by_text("Кони з розбіжностями: 4").click()
    inspect(phone)
    phone.tap("Усі взяти з файлу", "Імпортувати")
    expect(phone.page.get_by_text("Оновлено партій із файлу: 2")).to_be_visible()
    watcher.expect_records(0, 80)


def hold(phone, address):
    """Keeps each such request waiting, for the test to answer."""
    held = []
    phone.page.route(re.compile(address), lambda route: held.append(route))
    return held


def next_of(phone, held):
    wait_for(lambda: phone.page.wait_for_timeout(1) or held)  # Playwright hears only while it is called.
    return held.pop(0)


def fail_in_every_way(phone, held, tap):
    phone.forgive("503", "502", "net::ERR", "Error Code 200")
    for fail, words in [
        (lambda route: route.fulfill(status=503, json={"reason": "busy", "message": "Зайнято"}), "Зайнято"),
        (lambda route: route.abort(), "Немає зв’язку"),
        (lambda route: route.fulfill(status=502, body="Bad gateway"), "Немає зв’язку"),
        (lambda route: route.fulfill(body="<h1>Log in to this hotspot</h1>"), "Немає зв’язку"),
    ]:
        tap()
        fail(next_of(phone, held))
        expect(phone.page.locator(".toast.bad")).to_contain_text(words)
        expect(phone.page.get_by_role("progressbar")).to_be_hidden()


def test_an_import_shows_its_progress_and_a_double_tap_sends_it_once(phone):
    page, bar = phone.page, phone.page.get_by_role("progressbar")
    phone.open("/import/")
    choose(phone, CLEAN.encode())
    expect(phone.control("Імпортувати")).to_be_visible()
    held = hold(phone, r"/import/\?progress=")
    told = render_to_string("transfer/_progress_state.html", {"stage": "Зберігаємо", "percent": 25})
    page.route("**/progress/?*", lambda route: route.fulfill(body=told, headers={OUR_MARKUP: "1"}))
    phone.control("Імпортувати").dblclick()
    expect(bar).to_have_attribute("value", "25")
    expect(bar).to_have_accessible_name("Зберігаємо")
    inspect(phone)

    phone.forgive("net::ERR")
    page.route("**/progress/?*", lambda route: route.abort())
    expect(page.get_by_text("Сервер не відповідає")).to_be_visible()
    page.unroute("**/progress/?*")  # The server has not heard of the ticket.
    expect(bar).to_be_visible()
    page.locator("#question form").dispatch_event("submit")
    share = "(form) => htmx.trigger(form, 'htmx:xhr:progress', { loaded: 2, total: 5 })"
    page.locator("#question form").evaluate(share)
    expect(bar).to_have_attribute("value", "40")
    expect(bar).to_have_accessible_name("Надсилаємо файл")
    assert len(held) == 1

    page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=2))  # The request has hung.
    held.clear()
    phone.control("Імпортувати").click()
    afresh = next_of(phone, held)
    expect(phone.control("Імпортувати")).to_have_class(re.compile("at-work"))
    afresh.continue_()
    expect(page.get_by_text("Додано партій: 6")).to_be_visible()


def test_a_failed_import_keeps_the_file_and_the_answers(phone):
    page = phone.page
    phone.open("/import/")
    held = hold(phone, r"/import/\?progress=")
    choose(phone, CLEAN.encode())
    next_of(phone, held).abort()
    fail_in_every_way(phone, held, phone.control("Показати, що додасться").click)
    phone.control("Показати, що додасться").click()
    next_of(phone, held).continue_()

    page.get_by_label("Євген").fill("Іван")
    fail_in_every_way(phone, held, phone.control("Імпортувати").click)
    expect(page.get_by_label("Євген")).to_have_value("Іван")
    expect(page.locator("[hx-trigger]")).to_have_count(0)  # Nothing polls any more.

    phone.forgive("422")  # Those two sat at one table.
    phone.control("Імпортувати").click()
    next_of(phone, held)
    page.go_back()  # It gives up that request, and the file is still chosen.
    phone.control("Показати, що додасться").click()
    next_of(phone, held).continue_()
    expect(page.get_by_label("Євген")).to_have_value("Іван")


def test_back_and_the_language_switch_keep_the_answers_for_that_file(phone):
    page, answer = phone.page, phone.page.get_by_label("Євген")
    phone.open("/import/")
    choose(phone, CLEAN.encode())
    phone.forgive("422")  # Those two sat at one table.
    answer.fill("Іван")
    phone.tap("Назад", "Показати, що додасться")
    expect(answer).to_have_value("Іван")

    for language in ("English", "Українська"):
        with page.expect_event("load"):
            phone.control(language).click()
    choose(phone, CLEAN.encode())
    expect(answer).to_have_value("Іван")
    page.go_back()
    choose(phone, f"{CLEAN}\n".encode())
    expect(answer).to_have_value("")


def test_a_file_that_is_too_large_is_not_sent(phone):
    phone.open("/import/")
    field = phone.page.get_by_label("Файл:")
    field.evaluate("(field) => { field.dataset.mostBytes = 5 }")
    choose(phone, CLEAN.encode())
    assert "завеликий" in field.evaluate("(field) => field.validationMessage")
    phone.forgive("422")
    choose(phone, b"small")
    expect(phone.page.get_by_text("Нічого не імпортовано")).to_be_visible()


@pytest.mark.parametrize("is_new_league", [True, False])
def test_an_import_refused_with_no_signal_and_twice(new_phone, is_new_league):
    # The test sends a post on for the browser, and knows no other name for the server.
    phone = new_phone("127.0.0.1", service_workers="block")
    page, failure = phone.page, phone.page.locator(".toast.bad")
    phone.forgive("422", "net::ERR")
    if not is_new_league:
        phone.start_party()
    phone.open("/import/" if is_new_league else page.url.split("/p/")[0] + "/import/")
    choose(phone, f"{HEADER}2026-05-09,A,<b>,B,5".encode())
    expect(page.get_by_text("Нічого не імпортовано")).to_be_visible()

    phone.context.set_offline(True)
    choose(phone, CLEAN.encode())
    expect(failure).to_contain_text("Немає зв’язку")
    phone.regain_signal()
    phone.tap("Показати, що додасться")
    expect(phone.control("Імпортувати")).to_be_visible()

    page.route(re.compile(r"/import/\?"), lambda route: route.fetch() and route.abort(), times=1)
    phone.tap("Імпортувати")
    expect(failure).to_be_visible()
    with page.expect_event("load"):
        phone.tap("Імпортувати")
    expect(page.get_by_text("Додано партій: 6")).to_be_visible()

    page.go_back()
    expect(page.get_by_label("Файл:")).to_be_visible()
    with page.expect_event("load"):
        phone.control("English").click()
    expect(page.get_by_label("File:")).to_be_visible()


def test_an_export_is_saved_only_when_it_comes_and_can_be_asked_again_of_a_silent_server(phone):
    page, saved = phone.page, []
    phone.start_party()
    phone.open(page.url.split("/p/")[0] + "/files/")
    page.on("download", lambda download: saved.append(download))
    held, link = hold(phone, r"export\.json\?progress="), page.get_by_role("link", name="Файл ліги").first
    fail_in_every_way(phone, held, link.click)

    page.route("**/progress/?*", lambda route: route.abort())
    link.click()
    next_of(phone, held)
    expect(page.get_by_text("Сервер не відповідає")).to_be_visible()
    with page.expect_download():
        link.click()
        next_of(phone, held).continue_()
    expect(page.get_by_text("Файл готовий")).to_be_visible()
    inspect(phone)
    [download] = saved
    assert download.suggested_filename.startswith("Наша ліга")
    assert len(json.loads(download.path().read_bytes())["parties"]) == 1


def test_files_come_in_and_go_out_without_scripts(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.open("/import/")
    choose(phone, CLEAN.encode())
    phone.tap("Імпортувати", "Експорт та імпорт")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="CSV з комами").click()
    assert download.value.path().read_bytes().count(b"\n") == 7
