"""What the phone's own forms say of changed rules, former names and likely slips."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tools.client import league_of

HOUSE = {"lone_six": "50", "fish_writes": "all"}


def finish(phone):
    phone.enter("Оля", "51")
    phone.enter("Оля", "52")


def test_changed_rules_are_listed_marked_and_reset(phone):
    page, departures = phone.page, phone.page.locator("#departures")
    phone.start_party("Оля", "Іван", alone=True, **HOUSE)
    expect(page.locator(".rules-chip")).to_have_text("Класичний зі змінами 13/101")
    inspect(phone)
    finish(phone)
    phone.tap("Нова партія")
    phone.open_rules()
    expect(departures.locator("li")).to_have_count(2)
    expect(departures).to_contain_text("50")
    inspect(phone)

    page.get_by_label("Класичний").check()
    expect(departures).to_be_hidden()
    phone.fill_in_party("Оля", "Іван", alone=True)
    phone.tap("Почати")
    expect(page.locator(".rules-chip")).to_have_text("Класичний 13/101")


def test_typed_names_come_along_from_the_party_page_to_continue_from_paper(phone):
    phone.start_party("Оля", "Іван", alone=True)
    finish(phone)
    phone.tap("Нова партія")
    phone.fill_in_party("Ґанна", "Євген", alone=True)
    phone.tap("Продовжити з паперу")
    expect(phone.page.get_by_role("heading", name="Продовжити з паперу")).to_be_visible()
    expect(phone.page.get_by_label("Гравець 2")).to_have_value("Євген")
    phone.tap("Закрити")
    phone.fill_in_party("Ґанна", "Євген", alone=True)
    phone.tap("Внести зіграну партію")
    expect(phone.page.locator("[name=day]")).to_be_visible()
    expect(phone.page.get_by_label("Гравець 2")).to_have_value("Євген")


@pytest.fixture
def renamed(phone, new_phone):
    """The owner renames Іван on another phone while this one holds the evening."""
    phone.start_party("Оля", "Іван", alone=True)
    owner = new_phone()
    owner.context.add_cookies(phone.context.cookies())
    owner.open(f"{league_of(phone.page.url)}players/")
    owner.tap("Іван")
    owner.open(f"{owner.page.url}edit/")
    owner.page.get_by_label("Ім’я").fill("Іван К.")
    owner.tap("Перейменувати")
    phone.page.wait_for_function("() => JSON.stringify(localStorage).includes('holder')")
    return owner


@pytest.mark.parametrize(("answer", "seated"), [("Іван К.", "Іван К."), ("Новий гравець: Іван", "Іван")])
def test_a_former_name_is_asked_about_with_no_signal(phone, renamed, answer, seated):
    finish(phone)
    phone.lose_signal()
    phone.tap("Нова партія")
    phone.fill_in_party("Оля", "Іван", alone=True)
    phone.tap("Почати")
    question = phone.page.locator("#who-is-meant")
    expect(question).to_contain_text("«Іван» — колишнє ім’я гравця «Іван К.».")
    inspect(phone)
    question.get_by_role("button", name=answer, exact=True).click()
    phone.expect_records(0, 0)
    phone.regain_signal()
    phone.expect_all_sent()
    phone.page.reload()
    expect(phone.page.locator(".records .name")).to_have_text(["Оля", seated])


def test_a_namesake_joins_the_queue(phone, renamed):
    phone.page.evaluate("location.hash = 'queue'")
    phone.page.locator("#latecomer-name").fill("Іван")
    phone.tap("Додати", "Новий гравець: Іван")
    expect(phone.page.locator("#waiting-1")).to_contain_text("Іван")
    phone.expect_all_sent()
    phone.page.reload()
    expect(phone.page.locator("#waiting-1 .person > span").first).to_have_text("Іван")


def test_two_names_are_not_put_in_the_queue_as_one(phone):
    phone.start_party()
    phone.page.evaluate("location.hash = 'queue'")
    phone.page.locator("#latecomer-name").fill("Степан, Василь")
    phone.tap("Додати")
    expect(phone.page.locator("#panel .error")).to_be_visible()
    expect(phone.page.locator("#waiting-1")).to_have_count(0)


def test_what_is_typed_outlasts_every_way_back_until_it_is_saved(phone, renamed):
    page, form = renamed.page, f"{league_of(phone.page.url)}new/?kind=finished"
    renamed.forgive("422")
    renamed.open(form)
    renamed.fill_in_party("Оля", "Іван", alone=True, limit="50")
    page.locator("[name=written1]").fill("55")
    page.locator("[name=written2]").fill("20")

    def ask_and(come_back):
        page.locator("#new-party .primary").click()
        expect(page.locator("[value=same]")).to_be_visible()
        come_back()

    ways = [
        lambda: renamed.tap("English"),
        page.reload,
        lambda: ask_and(page.go_back),
        lambda: ask_and(page.reload),
        lambda: ask_and(page.locator(".bar-button").click),
    ]
    for way in ways:
        way()
        expect(page.locator("#question h1")).to_have_count(0)
        for name, value in {"name2": "Іван", "written1": "55", "limit": "50"}.items():
            expect(page.locator(f"[name={name}]")).to_have_value(value)
        expect(page.locator("[value=alone]")).to_be_checked()

    ask_and(page.locator("[value=same]").click)
    renamed.expect_records(55, 20)
    renamed.open(form)
    page.reload()
    expect(page.locator("[name=name2]")).to_have_value("")
