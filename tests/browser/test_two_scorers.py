"""Two phones at one sheet: nothing is doubled or replaced unseen."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import (
    expect_answers,
    expect_on_the_sheet,
    exported,
    league_address,
    save_hands,
)
from tests.browser.inspection import inspect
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


@pytest.mark.parametrize(
    ("answer", "sheet"), [("Так, зарахувати один раз", [23]), ("Ні, це наступний кон", [23, 23])]
)
def test_an_equal_round_just_after_another_phones_is_a_question(two_phones, answer, sheet):
    first, second = two_phones
    first.enter("Оля", "23")
    expect(second.page.locator(".toast")).to_contain_text("Інший телефон вніс кон 1")
    save_hands(second, 23)
    expect_answers(second, {"Так, зарахувати один раз": "0:23", "Ні, це наступний кон": "0:46"})
    inspect(second)
    second.answer(answer).click()
    expect_on_the_sheet(second, *sheet)
    first.expect_records(0, sum(sheet))


def test_a_phone_that_opens_the_party_just_after_the_round_is_asked_too(two_phones):
    first, second = two_phones
    second.tap("Ліга")
    first.enter("Оля", "23")
    second.open(first.page.url)
    save_hands(second, 23)
    expect(second.page.get_by_role("heading", name="Це той самий кон?")).to_be_visible()


def test_a_phone_that_comes_to_the_next_party_just_after_the_round_is_asked_too(two_phones):
    first, second = two_phones
    first.enter("Оля", "101")
    first.tap("Реванш")
    first.enter("Оля", "23")
    second.tap("До наступної партії")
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


def test_an_equal_round_minutes_later_is_no_question(two_phones):
    first, second = two_phones
    first.enter("Оля", "23")
    second.expect_records(0, 23)
    second.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=3))
    save_hands(second, 23)
    expect_on_the_sheet(second, 23, 23)


def test_one_phones_equal_rounds_are_no_question(phone):
    phone.start_party()
    phone.enter("Оля", "23")
    phone.enter("Оля", "23")
    phone.page.reload()
    phone.enter("Оля", "23")
    expect_on_the_sheet(phone, 23, 23, 23)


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


def test_an_earlier_round_of_an_ended_party_can_be_put_right(two_phones):
    first, second = two_phones
    part_ways(first, second, [20, 41, 45], [20, 14, 45])
    expect(second.answer(MINE)).to_contain_text("0 : 79")
    second.answer(MINE).click()
    expect_on_the_sheet(second, 20, 14, 45)
    first.expect_records(0, 79)


def test_rounds_past_the_goat_can_open_the_next_party(two_phones):
    first, second = two_phones
    part_ways(first, second, [101], [30, 15])
    second.answer("Моє — з наступної партії").click()
    expect_on_the_sheet(second, 30, 15)
    first.tap("До наступної партії")
    first.expect_records(0, 45)
    assert [len(party["rounds"]) for party in exported(first)["parties"]] == [1, 2]


@pytest.mark.parametrize(
    ("answer", "sheet"),
    [(SHEET, [20, 25]), (MINE, [30]), (BOTH, [20, 25, 30]), ("Моє, а далі з аркуша", [30, 25])],
)
def test_each_answer_gives_the_total_that_it_names(two_phones, answer, sheet):
    first, second = two_phones
    part_ways(first, second, [20, 25], [30])
    expect(second.answer(answer)).to_contain_text(f"0 : {sum(sheet)}")
    second.answer(answer).click()
    expect_on_the_sheet(second, *sheet)
    first.expect_records(0, sum(sheet))


def test_an_answer_names_what_it_erases_and_the_other_phone_is_told(two_phones):
    first, second = two_phones
    part_ways(first, second, [20, 25], [80])
    answer = second.answer("Моє, а далі з аркуша")
    expect(answer).to_contain_text("Зітре з аркуша: кон 1 (20)")
    expect(answer).to_contain_text("Козел: Ґанна + Євген")
    inspect(second)
    answer.click()
    expect(first.page.locator(".toast")).to_contain_text("стер кон 1 (Вихід: Оля · 20); вніс кон 1")
    inspect(first)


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


def test_an_answer_to_a_sheet_that_has_changed_again_is_asked_afresh(two_phones):
    first, second = two_phones
    part_ways(first, second, [20], [30])
    expect(second.answer(MINE)).to_be_visible()
    second.lose_signal()
    second.answer(MINE).click()
    first.enter("Оля", "25")
    second.regain_signal()
    expect(second.answer(SHEET)).to_contain_text("0 : 45")
    first.expect_records(0, 45)


def change_rules(phone, setting, value):
    phone.open(phone.page.url + "rules/change/")
    phone.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    phone.set_rule(setting, value)
    phone.page.locator(".sticky-action button").click()
    phone.page.locator("[name=consent]").first.click()
    phone.page.wait_for_url("**/p/*/")


def test_rounds_entered_under_other_rules_show_both_totals(two_phones):
    first, second = two_phones
    second.lose_signal()
    save_hands(second, 15)
    change_rules(first, "threshold", "20")
    second.regain_signal()
    expect(second.page.locator("#panel")).to_contain_text("Як вносили тут: 0 : 15")
    expect(second.page.locator("#panel")).to_contain_text("Після зміни на іншому телефоні: 0 : 0")
    inspect(second)
    second.answer("Зарахувати мої по-новому").click()
    expect_on_the_sheet(second, 15)


def test_a_round_that_the_new_rules_refuse_can_be_completed(two_phones):
    first, second = two_phones
    second.lose_signal()
    save_hands(second, 15)
    change_rules(first, "partner_pips", "added")
    second.forgive("422")
    second.regain_signal()
    second.answer("Зарахувати мої по-новому").click()
    expect(second.page.get_by_role("heading", name="Цей кон не можна зарахувати")).to_be_visible()
    inspect(second)
    second.answer("Виправити").click()
    second.tap("5", "Зберегти")
    second.expect_all_sent()
    first.expect_records(0, 20)


def test_an_unsent_round_meets_a_party_that_has_become_only_its_goat(two_phones):
    first, second = two_phones
    second.lose_signal()
    save_hands(second, 23)
    first.open(f"{first.page.url}goat/")
    first.page.get_by_label("Оля + Іван").check()
    first.tap("Зберегти")
    first.expect_records("—", "—")
    second.regain_signal()
    second.answer("Моє — з наступної партії").click()
    second.expect_all_sent()
    second.expect_records(0, 23)
