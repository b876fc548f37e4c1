"""A finger that comes down twice, half a second apart, in both editions."""

from playwright.sync_api import expect


def tap_twice(phone, control):
    phone.wait_until_steady()
    control.hover()
    phone.page.mouse.down()
    phone.page.mouse.up()
    phone.page.wait_for_timeout(500)
    phone.page.mouse.down()
    phone.page.mouse.up()


def test_two_undos_are_one_message_and_a_double_take_back_restores_both(sit_down):
    phone = sit_down()
    for hand in ("21", "32", "20"):
        phone.enter("Оля", hand)
    tap_twice(phone, phone.page.locator("#undo"))
    expect(phone.page.locator(".toast")).to_contain_text("Стерто конів: 2")
    phone.expect_records(0, 21)
    tap_twice(phone, phone.page.locator(".toast button"))
    phone.expect_records(0, 73)
    phone.page.reload()
    phone.expect_records(0, 73)


def test_a_second_tap_on_undo_does_not_cancel_the_party(sit_down):
    phone = sit_down()
    phone.enter("Оля", "101")
    phone.tap("Реванш")
    phone.expect_all_sent()
    phone.enter("Оля", "21")
    address = phone.page.url
    tap_twice(phone, phone.page.locator("#undo"))
    expect(phone.control("Скасувати партію")).to_be_visible()
    assert phone.page.url == address
