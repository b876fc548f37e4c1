"""A table has one next party, however many phones start it. logic/ has the other answers and orders."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import (
    expect_on_the_sheet,
    exported,
    league_address,
    save_hands,
)
from tests.browser.inspection import check_fit, inspect
from tools.phone import PLAYERS

WITH_NEWCOMERS = ("Оля", "Іван", "Петро", "Тарас")


@pytest.fixture
def after_the_goat(two_phones):
    """The second phone has lost its signal on the end screen."""
    first, second = two_phones
    first.enter("Оля", "101")
    second.expect_records(0, 101)
    second.lose_signal()
    return first, second


def winners_stay(phone):
    phone.tap("Переможці лишаються")
    phone.fill_in_party(*WITH_NEWCOMERS)
    phone.tap("Почати")
    expect(phone.page.locator(".records .name")).to_have_text(WITH_NEWCOMERS)


def rounds_in_each_party(phone):
    phone.expect_all_sent()
    return [len(party["rounds"]) for party in exported(phone)["parties"]]


def expect_the_question(phone):
    expect(phone.page.get_by_role("heading", name="Інший телефон уже почав наступну партію")).to_be_visible()


def test_winners_stay_from_two_phones_is_one_party(after_the_goat):
    first, second = after_the_goat
    for phone in (first, second):
        winners_stay(phone)
        save_hands(phone, 20)
    save_hands(second, 30)
    first.expect_all_sent()
    own_address = second.page.url
    second.regain_signal()
    expect_on_the_sheet(second, 20, 30)
    assert second.page.url == first.page.url != own_address
    assert rounds_in_each_party(first) == [1, 2]
    first.open(own_address)
    first.expect_records(0, 50)


@pytest.mark.parametrize("has_signal", [True, False])
def test_back_offers_the_party_that_was_started_and_no_second(phone, has_signal):
    phone.start_party()
    phone.enter("Оля", "101")
    if not has_signal:
        phone.lose_signal()
    winners_stay(phone)
    phone.page.go_back()
    expect(phone.control("До наступної партії")).to_be_visible()
    expect(phone.control("Переможці лишаються")).to_have_count(0)
    phone.regain_signal()
    assert rounds_in_each_party(phone) == [1, 0]


def test_a_form_filled_in_during_anothers_rematch_asks(two_phones):
    first, second = two_phones
    first.enter("Оля", "101")
    second.tap("Переможці лишаються")
    second.fill_in_party(*WITH_NEWCOMERS)
    first.tap("Реванш")
    first.expect_all_sent()
    second.tap("Почати")
    expect_the_question(second)
    check_fit(second)
    second.answer("Перейти до тієї партії").click()
    expect(second.page.locator(".records .name")).to_have_text(PLAYERS)
    assert rounds_in_each_party(second) == [1, 0]


def test_a_rematch_that_another_phone_has_played_in_is_not_cancelled(two_phones):
    first, second = two_phones
    first.enter("Оля", "101")
    first.tap("Реванш")
    inspect(first)
    second.tap("До наступної партії")
    second.lose_signal()
    first.enter("Оля", "20")
    second.tap("Скасувати партію")
    second.regain_signal()
    expect(second.page.locator(".waiting-party")).to_contain_text("вже записано кон")
    inspect(second)
    second.tap("Закрити", "До наступної партії")
    save_hands(second, 15)
    first.expect_records(0, 35)
    second.tap("Не надіслано: 1", "Зрозуміло")
    second.expect_all_sent()


def test_a_rematch_says_when_the_party_before_it_is_in_play_again(two_phones):
    first, second = two_phones
    second.lose_signal()
    save_hands(second, 15)
    first.enter("Оля", "101")
    first.tap("Реванш")
    first.expect_all_sent()
    second.regain_signal()
    expect(second.answer("Правильно в мене")).to_contain_text("Наступну партію вже почали")
    second.answer("Правильно в мене").click()
    expect(first.page.get_by_text("Попередня партія знову триває")).to_be_visible()
    inspect(first)
    first.tap("Повернутися до неї")
    first.expect_records(0, 15)
    first.enter("Оля", "90")
    first.tap("До наступної партії")
    first.expect_records(0, 0)
    expect(first.page.get_by_text("Попередня партія знову триває")).to_have_count(0)


def test_discarding_an_unsent_party_counts_its_rounds_and_returns_to_the_last(after_the_goat):
    _, phone = after_the_goat
    phone.tap("Реванш")
    save_hands(phone, 22, 23)
    phone.tap("Не надіслано: 3")
    check_fit(phone)
    phone.tap("Стерти партію")
    expect(phone.page.locator(".toast")).to_contain_text("Стерто конів: 2")
    phone.expect_records(0, 101)
    phone.tap("Скасувати", "До наступної партії")
    phone.expect_records(0, 45)


def test_two_names_of_one_player_are_a_question_and_drop_no_party(after_the_goat):
    first, second = after_the_goat
    second.tap("Нова партія")
    second.fill_in_party("Оля", "Іван", "Ольга", "Євген")
    second.tap("Почати")
    save_hands(second, 20)
    first.open(league_address(first) + "players/")
    first.page.get_by_role("link", name="Оля").click()
    first.open(first.page.url.removesuffix("edit/") + "edit/")
    first.page.locator("[name=name]").first.fill("Ольга")
    first.tap("Перейменувати")
    second.regain_signal()
    expect(second.page.get_by_role("heading", name="Хто грає?")).to_be_visible()
    inspect(second)
    second.page.locator("#seat-3").fill("Ольга П.")
    second.answer("Зберегти").click()
    expect_on_the_sheet(second, 20)
    expect(second.page.locator(".records .name")).to_have_text(["Ольга", "Іван", "Ольга П.", "Євген"])
