import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.cast import EXAMPLES, wait_for
from tests.transfer.in_and_out import CLEAN
from tests.transfer.pocket import copy_of, party


def choose(phone, content):
    phone.page.get_by_label("Файл:").set_input_files(
        {"name": "Зошит.csv", "mimeType": "text/csv", "buffer": content}
    )
    phone.tap("Показати, що додасться")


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
    phone.tap("Скасувати імпорт", "Історія")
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
    phone.forgive("503", "502", "net::ERR")
    for fail, words in [
        (lambda route: route.fulfill(status=503, json={"reason": "busy", "message": "Зайнято"}), "Зайнято"),
        (lambda route: route.abort(), "Немає зв’язку"),
        (lambda route: route.fulfill(status=502, body="Bad gateway"), "Немає зв’язку"),
        (lambda route: route.fulfill(body="<h1>Log in to this hotspot</h1>"), "Немає зв’язку"),
    ]:
        tap()
        fail(next_of(phone, held))
        expect(phone.page.get_by_role("alert")).to_contain_text(words)
        expect(phone.page.get_by_role("progressbar")).to_be_hidden()


def test_an_import_shows_its_progress_and_a_double_tap_sends_it_once(phone):
    page, bar = phone.page, phone.page.get_by_role("progressbar")
    phone.open("/import/")
    choose(phone, CLEAN.encode())
    expect(phone.control("Імпортувати")).to_be_visible()
    held, told = hold(phone, r"/import/\?progress="), {"stage": "Зберігаємо", "done": 1, "total": 4}
    page.route("**/progress/?*", lambda route: route.fulfill(json=told))
    phone.control("Імпортувати").dblclick()
    expect(bar).to_have_attribute("aria-valuenow", "25")
    expect(bar).to_have_accessible_name("Зберігаємо")
    inspect(phone)

    page.unroute("**/progress/?*")  # The server has not heard of the ticket.
    expect(bar).to_have_accessible_name("Зачекайте")
    assert bar.get_attribute("aria-valuenow") is None
    assert len(held) == 1

    page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=2))  # The request has hung.
    held.clear()
    phone.tap("Імпортувати")
    next_of(phone, held).continue_()
    expect(page.get_by_text("Додано партій: 6")).to_be_visible()


def test_a_failed_import_keeps_the_file_and_the_answers(phone):
    page = phone.page
    phone.open("/import/")
    held = hold(phone, r"/import/\?progress=")
    choose(phone, CLEAN.encode())
    next_of(phone, held).abort()
    fail_in_every_way(phone, held, lambda: phone.tap("Показати, що додасться"))
    phone.tap("Показати, що додасться")
    next_of(phone, held).continue_()

    page.get_by_label("Євген").fill("Іван")
    fail_in_every_way(phone, held, lambda: phone.tap("Імпортувати"))
    expect(page.get_by_label("Євген")).to_have_value("Іван")
    page.go_back()
    expect(page.get_by_label("Файл:")).to_be_visible()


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
