"""Two phones at one sheet, a journey for each race. logic/ has the other answers and orders."""

from playwright.sync_api import expect

from tests.browser.at_the_table import (
    expect_answers,
    expect_on_the_sheet,
    league_address,
    save_hands,
)
from tests.browser.inspection import check_fit, inspect
from tools.phone import PLAYERS

SHEET, MINE, BOTH = "Правильно на аркуші", "Правильно в мене", "Зарахувати всі"


def part_ways(first, second, firsts, seconds):
    """The second phone enters its hands with no signal, and comes back after the first has sent its own."""
    second.lose_signal()
    save_hands(second, *seconds)
    save_hands(first, *firsts)
    first.expect_all_sent()
    second.regain_signal()


def test_the_same_round_typed_at_the_same_time_counts_once(two_phones):
    first, second = two_phones
    second.type_round("Оля", "21")
    first.enter("Оля", "21")
    expect(second.page.locator("#preview")).to_contain_text("Інший телефон уже вніс")
    second.tap("Зберегти")
    expect_on_the_sheet(second, 21)


def test_an_equal_round_just_after_another_phones_is_a_question(two_phones):
    first, second = two_phones
    first.enter("Оля", "23")
    expect(second.page.locator(".toast")).to_contain_text("Інший телефон вніс кон 1")
    save_hands(second, 23)
    expect_answers(second, {"Так, зарахувати один раз": "0:23", "Ні, це наступний кон": "0:46"})
    inspect(second)
    second.answer("Ні, це наступний кон").click()
    expect_on_the_sheet(second, 23, 23)
    expect(first.page.locator(".toast")).to_contain_text("Інший телефон вніс кон 2")
    first.expect_records(0, 46)
    inspect(first)


def test_a_phone_that_opens_the_party_just_after_the_round_is_asked_too(two_phones):
    first, second = two_phones
    second.tap("Ліга")
    first.enter("Оля", "23")
    second.open(first.page.url)
    save_hands(second, 23)
    expect(second.page.get_by_role("heading", name="Це той самий кон?")).to_be_visible()


def test_a_question_about_another_party_says_so_and_can_be_put_off(two_phones):
    first, second = two_phones
    first.enter("Оля", "23")
    second.expect_records(0, 23)
    save_hands(second, 23)
    second.open(league_address(second) + "new/")
    second.fill_in_party(*reversed(PLAYERS[:3]), alone=True)
    second.tap("Почати")
    expect(second.page.locator("#panel")).to_contain_text("Це про іншу партію: Оля + Іван")
    inspect(second)
    second.tap("Закрити")
    second.expect_records(0, 0, 0)


def test_the_right_round_replaces_a_wrong_one_that_ended_the_party(two_phones):
    first, second = two_phones
    first.enter("Ґанна", "62")
    first.enter("Оля", "66")
    second.expect_records(62, 66)
    second.type_round("Оля", "14")
    first.enter("Оля", "41")
    second.tap("Зберегти")
    expect_answers(second, {SHEET: "62:107", MINE: "62:80", "Моє — з наступної партії": "62:107"})
    expect(second.answer(SHEET)).to_contain_text("Козел: Ґанна + Євген")
    expect(second.answer(MINE)).to_contain_text("Зітре з аркуша: кон 3 (41)")
    inspect(second)
    second.answer(MINE).click()
    expect_on_the_sheet(second, 62, 66, 14)
    first.expect_records(62, 80)
    expect(first.control("Риба")).to_be_visible()


def test_rounds_that_both_have_are_matched_and_count_once(two_phones):
    first, second = two_phones
    second.lose_signal()
    for phone, rounds in [(second, 3), (first, 2)]:
        for ending, hand in [("Оля", "20"), ("Ґанна", "30"), ("Оля", "15")][-rounds:]:
            phone.save(ending, hand)
    first.expect_all_sent()
    second.regain_signal()
    expect_answers(second, {SHEET: "30:15", MINE: "30:35"})
    expect(second.page.locator(".line-up .equal")).to_have_count(2)
    inspect(second)
    second.answer(MINE).click()
    expect_on_the_sheet(second, 20, 30, 15)
    first.expect_records(30, 35)


def test_a_question_can_be_put_off_and_outlasts_a_reload(two_phones):
    first, second = two_phones
    part_ways(first, second, [20], [30])
    expect(second.answer(MINE)).to_be_visible()
    second.tap("Закрити")
    save_hands(second, 15)
    second.tap("Потрібна ваша відповідь")
    expect(second.page.locator(".waiting-party")).to_contain_text("Чекає на вашу відповідь")
    inspect(second)
    second.tap("Відповісти")
    expect(second.answer(MINE)).to_contain_text("0 : 45")
    second.page.reload()
    second.answer(BOTH).click()
    expect_on_the_sheet(second, 20, 30, 15)


def change_rules(phone, setting, value):
    phone.open(phone.page.url + "rules/change/")
    phone.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    phone.set_rule(setting, value)
    phone.page.locator(".sticky-action button").click()
    phone.page.locator("[name=consent]").first.click()
    phone.page.wait_for_url("**/p/*/")


def test_a_round_that_the_new_rules_refuse_can_be_completed(two_phones):
    first, second = two_phones
    second.lose_signal()
    save_hands(second, 15)
    change_rules(first, "partner_pips", "added")
    second.forgive("422")
    second.regain_signal()
    expect(second.answer("Зарахувати мої по-новому")).to_be_visible()
    check_fit(second)
    second.answer("Зарахувати мої по-новому").click()
    expect(second.page.get_by_role("heading", name="Цей кон не можна зарахувати")).to_be_visible()
    check_fit(second)
    second.answer("Виправити").click()
    second.tap("5", "Зберегти")
    second.expect_all_sent()
    first.expect_records(0, 20)
