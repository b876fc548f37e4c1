"""At the floor, iOS 13.4 and Chrome 80, everything works. Below it, the plain forms do."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import expect_on_the_sheet, league_address, save_hands
from tests.browser.old_phone import (
    NEWER,
    age_styles,
    drop_flex_gaps,
    make_old,
    refuse_modules,
    refuse_new_syntax,
)
from tools.phone import PLAYERS

STILL_THERE = """(paths) => paths.filter((path) => {
  const names = path.split(".");
  const last = names.pop();
  return last in (names.reduce((holder, name) => holder?.[name], window) ?? {});
})"""


@pytest.fixture
def old_phone(phone):
    make_old(phone.context)
    return phone


def test_an_evening_without_the_newer_functions(old_phone):
    phone = old_phone
    phone.start_party_from_home()
    assert phone.page.evaluate(STILL_THERE, [*NEWER, "Array.prototype.flat"]) == ["Array.prototype.flat"]
    expect(phone.page.locator("script[src*='/plain/']:not([data-load])")).to_have_count(0)
    phone.enter("Оля", "13")
    phone.lose_signal()
    phone.save("Риба", "10", "30")
    save_hands(phone, 19)
    phone.expect_records(0, 62)
    phone.undo()
    phone.expect_records(0, 43)
    phone.tap("Класичний 13/101")
    expect(phone.page.get_by_role("heading", name="Пам’ятка правил")).to_be_visible()
    phone.page.go_back()
    save_hands(phone, 60)
    expect(phone.page.get_by_role("heading", name="Козел: Ґанна + Євген")).to_be_visible()
    phone.tap("Нова партія")
    phone.fill_in_party("Оля", "Петро", alone=True)
    phone.tap("Почати")
    save_hands(phone, 21)
    phone.regain_signal()
    expect_on_the_sheet(phone, 21)

    phone.open_round(1)
    phone.tap("Виправити", "2", "5", "Зберегти")
    phone.expect_records(0, 25)
    phone.open(league_address(phone) + "new/")
    phone.tap(*PLAYERS)
    expect(phone.page.locator("#even-pairs")).not_to_be_empty()


def test_that_phone_would_notice_a_newer_function(old_phone):
    phone = old_phone
    phone.forgive("replaceChildren")
    script = {"content_type": "text/javascript", "body": "document.body.replaceChildren()"}
    phone.page.route("**/js/waiting.*", lambda route: route.fulfill(**script))
    phone.open()
    assert phone.errors == ["document.body.replaceChildren is not a function"]


def space_between(upper, lower):
    above, below = upper.bounding_box(), lower.bounding_box()
    return below["y"] - above["y"] - above["height"]


def test_screens_without_the_newer_styles(old_phone):
    phone, page = old_phone, old_phone.page
    age_styles(phone.context)
    phone.open("/new/?kind=paper")
    drop_flex_gaps(page)
    assert space_between(page.locator("h1"), page.locator("#new-party")) >= 8
    assert space_between(page.locator("fieldset .switch").last, page.locator(".chairs")) >= 8
    expect(page.locator(".chair-numbers:visible")).to_have_count(2)
    phone.open_rules()
    expect(page.locator(".examples > :visible")).to_have_count(2)
    expect(page.locator(".menu > *").last).to_have_css("border-top-width", "1px")
    page.get_by_label("Кожен за себе").check()
    expect(page.locator(".chair-numbers:visible")).to_have_count(4)
    expect(page.locator(".pair-name:visible")).to_have_count(0)

    phone.start_party()
    phone.type_round("Оля")
    phone.tap("Кісточки")
    drop_flex_gaps(page)
    expect(phone.control("Зберегти")).to_be_in_viewport(ratio=1)
    phone.tap("Цифри", "1", "0", "1", "Зберегти")
    phone.expect_all_sent()
    phone.open(league_address(phone) + "standings/")
    expect(page.locator(".standings td").first).to_have_css("text-align", "right")
    expect(page.locator(".standings td").first).to_have_css("padding-left", "5px")


def fill_in_round(phone, ending, *hands):
    phone.tap(ending)
    phone.page.wait_for_url("**/rounds/*")
    for field, hand in zip(phone.page.get_by_role("textbox").all(), hands, strict=True):
        field.fill(hand)


def post_round(phone, ending, *hands):
    fill_in_round(phone, ending, *hands)
    phone.tap("Зберегти")


@pytest.mark.parametrize("refuse", [refuse_modules, refuse_new_syntax])
def test_below_the_floor_a_party_is_played_and_watched(new_phone, refuse):
    scorer, watcher = new_phone(timezone_id="Europe/Warsaw"), new_phone()
    for each in (scorer, watcher):
        make_old(each.context)
        refuse(each.context)
        each.forgive("Unexpected token", "net::ERR")
    page = scorer.page
    scorer.open()
    expect(page.locator("[name=time_zone]")).to_have_value("Europe/Warsaw")
    scorer.open_rules()
    expect(page.locator(".examples > :visible")).to_have_count(2)
    scorer.fill_in_party()
    scorer.tap("Почати")
    post_round(scorer, "Оля", "13")
    scorer.expect_records(0, 13)
    watcher.open(page.url)
    post_round(scorer, "Риба", "10", "30")
    post_round(scorer, "Євген", "99")
    scorer.expect_records(99, 43)
    scorer.undo()
    scorer.expect_records(0, 43)
    scorer.open_round(1)
    scorer.tap("Виправити")
    page.get_by_role("textbox").fill("15")
    scorer.tap("Зберегти")
    scorer.expect_records(0, 45)
    watcher.expect_records(0, 45)

    watcher.context.set_offline(True)
    fill_in_round(scorer, "Іван", "60")
    scorer.tap("Розрахунок")
    expect(page.locator("#preview")).to_contain_text("Цей кон завершує партію")
    scorer.tap("Зберегти")
    page.wait_for_function("() => document.querySelector('[data-copy]').onclick")  # Its script comes late.
    scorer.tap("Скопіювати результат")
    expect(scorer.control("Скопійовано")).to_be_visible()
    expect(watcher.page.locator("#pulse")).to_contain_text("Немає зв’язку")
    watcher.regain_signal()
    expect(watcher.page.locator(".afterwards .lines")).to_contain_text("Ґанна + Євген")
    expect(watcher.page.locator("#pulse")).to_be_empty()

    scorer.tap("Реванш")
    watcher.expect_records(0, 0)
    watcher.tap("Ліга")
    expect(watcher.page.locator(".table-side b")).to_have_text(["0", "0"])
    post_round(scorer, "Ґанна", "20")
    expect(watcher.page.locator(".table-side b")).to_have_text(["20", "0"])
