"""What a scorer does about the queue, and what the board then shows."""

from playwright.sync_api import expect

from tests.browser.pocket.in_hand import Pocket


def open_queue(phone):
    if phone.page.locator(".queue-line").count():
        phone.click(phone.page.locator(".queue-line"))
    else:
        phone.tap("Меню партії", "Черга: хто ще тут")


def close_panel(phone):
    while phone.page.locator("body.in-panel").count():
        address = phone.page.url
        phone.click(phone.page.locator("[data-close-panel]:visible"))
        phone.page.wait_for_url(lambda now, address=address: now != address)
        phone.wait_until_steady()


def arrive(phone, *names):
    open_queue(phone)
    for name in names:
        phone.page.locator("#latecomer-name").fill(name)
        phone.tap("Додати")
        expect(phone.page.locator("ol.people")).to_contain_text(name)
    close_panel(phone)


def go_home(phone, name):
    open_queue(phone)
    phone.tap(f"Іде додому: {name}")
    close_panel(phone)


def names_waiting(phone):
    return phone.page.locator("ol.people .person > :first-child")


def sides_on(phone):
    expect(phone.page.locator(".controls")).to_be_visible()
    return [side.locator(".name").all_text_contents() for side in phone.page.locator(".record").all()]


def lose_signal(phone):
    if not isinstance(phone, Pocket):
        phone.lose_signal()
