import pytest
from playwright.sync_api import expect

from tests.browser.test_theme import NO_STORAGE


def tap_in_place(phone, label):
    """Taps where the control already is: nothing may need scrolling, or open the phone's keyboard."""
    page, control = phone.page, phone.control(label)
    expect(control).to_be_in_viewport(ratio=1)
    expect(page.locator(".ignoring-taps")).to_have_count(0)
    box = control.bounding_box()
    assert min(box["width"], box["height"]) >= 48
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert page.evaluate("!document.activeElement.matches('input:not([inputmode=none])')")


@pytest.mark.parametrize(
    ("taps", "records"),
    [(["Оля", "2", "5", "Зберегти"], (0, 25)), (["Риба", "2", "3", "Далі", "1", "7", "Зберегти"], (23, 0))],
)
def test_going_out_is_four_taps_and_a_fish_seven(phone, taps, records):
    phone.start_party()
    for label in taps:
        tap_in_place(phone, label)
    phone.expect_records(*records)


def test_the_keypad_opens_with_no_request(phone):
    phone.start_party()
    asked = []
    phone.page.on("request", lambda request: "/facts/" in request.url or asked.append(request.url))
    phone.tap("Оля")
    expect(phone.control("5")).to_be_visible()
    phone.page.wait_for_timeout(300)
    assert asked == []


def test_a_double_tap_on_save_records_one_round(phone):
    phone.start_party()
    phone.enter("Оля", "20")
    phone.type_round("Оля", "25")
    phone.control("Зберегти").dblclick(delay=60)
    phone.expect_records(0, 45)
    phone.page.wait_for_timeout(500)
    phone.page.reload()
    expect(phone.page.locator(".round")).to_have_count(2)


def test_a_slow_second_tap_on_save_never_lands_on_undo(phone):
    phone.start_party()
    undo = phone.page.locator("#undo").bounding_box()
    phone.type_round("Оля", "25")
    assert phone.control("Зберегти").bounding_box()["x"] >= undo["x"] + undo["width"]


def test_enter_and_save_together_record_one_round(phone):
    phone.start_party()
    phone.type_round("Оля")
    phone.page.keyboard.type("25")
    phone.control("Зберегти").evaluate("(save) => (save.form.requestSubmit(), save.click())")
    phone.page.keyboard.press("Enter")
    phone.expect_records(0, 25)
    phone.expect_all_sent()
    phone.page.reload()
    expect(phone.page.locator(".round")).to_have_count(1)


def test_a_hardware_keyboard_enters_a_fish(phone):
    phone.start_party()
    phone.type_round("Риба")
    phone.page.keyboard.type("3+20\n17\n")
    phone.expect_records(23, 0)


def test_saving_a_round_unchanged_changes_nothing(phone):
    phone.start_party()
    phone.type_round("Оля", "3+")
    phone.tap("Кісточки", "6-6", "Зберегти")
    phone.expect_records(0, 15)
    phone.expect_all_sent()
    phone.open_round(1)
    phone.tap("Виправити")
    expect(phone.page.get_by_role("textbox")).to_have_value("3+6-6")
    phone.tap("Зберегти", "Меню партії", "Журнал змін")
    expect(phone.page.get_by_text("Виправлень не було")).to_be_visible()


def test_a_bad_hand_stays_in_its_field_with_a_message(phone):
    phone.start_party()
    phone.type_round("Оля")
    for typed, words in [
        ("", "Введіть, скільки точок"),
        ("250", "250 — забагато"),
        ("-3", "з мінусом"),
        ("1.5", "не ціле число"),
        ("6-4 4-6", "двічі"),
    ]:
        phone.page.keyboard.press("ControlOrMeta+A")
        phone.page.keyboard.type(typed)
        phone.tap("Зберегти")
        expect(phone.page.locator("#entry-error")).to_contain_text(words)
        expect(phone.page.locator("[aria-invalid]")).to_have_value(typed)
        expect(phone.page.locator(".round")).to_have_count(0)
    phone.tap("2", "5", "Зберегти")
    phone.expect_records(0, 25)


def test_a_tile_cannot_be_picked_twice(phone):
    phone.start_party()
    phone.type_round("Риба")
    phone.tap("Кісточки", "6-4", "Далі")
    expect(phone.control("6-4")).to_be_disabled()


def test_the_next_round_opens_with_the_pad_of_the_last(phone):
    phone.start_party()
    phone.type_round("Оля")
    phone.tap("Кісточки", "6-4", "5-5", "Зберегти", "Оля", "6-6", "2-1", "Зберегти")
    phone.expect_all_sent()
    phone.page.reload()
    phone.tap("Оля", "6-5", "Цифри", "Зберегти", "Оля", "4", "Зберегти")
    phone.expect_records(0, 50)


def test_the_tiles_come_again_where_nothing_can_be_stored(phone):
    phone.page.add_init_script(NO_STORAGE)
    phone.start_party()
    phone.type_round("Оля")
    phone.tap("Кісточки", "6-4", "5-5", "Зберегти", "Оля", "6-6", "2-1", "Зберегти")
    phone.expect_records(0, 35)


@pytest.mark.parametrize(("answer", "record"), [("Лише 6-6", 58), ("Інші кісточки", 20)])
def test_lone_tiles_and_the_partner_are_asked_for(phone, answer, record):
    phone.start_party(lone_six="50", partner_pips="added")
    phone.type_round("Оля", "12")
    expect(phone.page.locator(".hand:visible .name")).to_have_text(["Ґанна", "Євген", "Іван (партнер)"])
    phone.tap("Далі", answer, "Далі", "3", "Далі", "5", "Зберегти")
    phone.expect_records(0, record)
