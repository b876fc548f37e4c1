"""A family with one phone, no names and rules of its own, in both editions and with no signal."""

import pytest
from playwright.sync_api import expect

from tools.phone import PLAYERS


@pytest.fixture(params=["pocket", "league"])
def edition(request):
    return request.param


@pytest.fixture
def family(edition, request):
    """At the first screen of a newcomer."""
    if edition == "pocket":
        return request.getfixturevalue("new_pocket")()
    phone = request.getfixturevalue("new_phone")()
    phone.open()
    return phone


def start(phone):
    phone.tap("Почати")
    expect(phone.page.locator("#board .controls")).to_be_visible()
    phone.lose_signal()


def choose_preset(phone, name):
    phone.open_rules()
    phone.page.get_by_label(name, exact=True).check()


def expect_it_lasts(phone, edition, *totals):
    """After a reload, when a league's page comes from the server."""
    phone.expect_records(*totals)
    phone.regain_signal()
    if edition == "league":
        phone.expect_all_sent()
    phone.page.reload()
    phone.expect_records(*totals)


def give_names(phone, *names, alone=False):
    phone.tap("Меню партії", "Вписати імена")
    phone.fill_in_party(*names, alone=alone)
    phone.tap("Зберегти")


def test_a_newcomers_first_round_is_five_taps_and_no_scrolling(family, edition):
    for label in ("Почати", "Ми", "2", "5", "Зберегти"):
        expect(family.control(label)).to_be_in_viewport(ratio=1)
        family.tap(label)
    expect(family.page.locator(".players .key")).to_have_text(["Ми", "Вони"])
    expect_it_lasts(family, edition, 0, 25)


def test_names_that_come_after_the_goat_make_the_party_count(family, edition):
    start(family)
    family.save("Ми", "101")
    family.tap("Меню партії", "Таблиця")
    expect(family.page.locator("#panel .card")).to_contain_text("без імен")
    family.page.go_back()
    family.page.go_back()
    give_names(family)
    expect_it_lasts(family, edition, 0, 101)
    expect(family.page.locator(".goat-name")).to_have_text("Ґанна + Євген")
    family.tap("Меню партії", "Таблиця")
    expect(family.page.locator("#panel .season-player")).to_have_count(len(PLAYERS))


def test_names_are_offered_for_the_whole_series_and_can_be_cleared(family, edition):
    start(family)
    for winners in ("Ми", "Вони"):
        family.save(winners, "101")
        family.tap("Реванш")
    give_names(family)
    family.click(family.answer("Так, на тих самих місцях"))
    family.save("Оля", "20")
    expect_it_lasts(family, edition, 0, 20)
    expect(family.page.locator(".series b")).to_have_text("1:1")

    family.tap("Меню партії")
    family.click(family.page.locator("[data-panel=setup]"))
    family.fill_in_party("", "", "", "")
    family.tap("Зберегти")
    expect_it_lasts(family, edition, 0, 20)
    expect(family.page.locator(".players .key")).to_have_text(["Ми", "Вони"])


def test_two_people_give_their_names_in_the_middle_and_play_on(family, edition):
    start(family)
    family.save("Ми", "20+5")
    give_names(family, "Дід", "Онук", alone=True)
    family.save("Онук", "14")
    expect_it_lasts(family, edition, 14, 25)
    expect(family.page.locator(".players .key")).to_have_text(["Дід", "Онук"])


def test_the_first_tied_fish_offers_the_other_rules_and_the_second_does_not(family, edition):
    start(family)
    expect(family.page.locator(".first-tie")).to_have_count(0)
    family.save("Риба", "14", "14")
    expect(family.page.locator(".first-tie")).to_contain_text("яйця")
    family.tap("Кожному свої")
    family.expect_records(14, 14)
    family.save("Риба", "15", "15")
    expect(family.page.locator(".first-tie")).to_have_count(0)
    expect_it_lasts(family, edition, 29, 29)


def test_a_naval_party_is_written_to_the_winners_wiped_and_ended_on_a_blank(family, edition):
    choose_preset(family, "Флотський")
    expect(family.page.locator("#rule-choices > summary")).to_contain_text("Флотський 25/125")
    start(family)
    family.save("Ми", "30")
    family.expect_records(30, 0)
    family.save("Вони", "26")
    family.expect_records(0, 0)
    family.save("Вони", "40")
    family.type_round("Ми", "9")
    family.page.get_by_role("checkbox", name="на 0-0").check()
    expect(family.page.locator("#preview")).to_contain_text("завершує партію")
    family.tap("Зберегти")
    expect_it_lasts(family, edition, 0, 40)
    expect(family.page.locator(".goat-name")).to_have_text("Вони")
    expect(family.page.locator(".fixed-result")).to_have_text("Партію закінчив вихід на 0-0.")
    family.tap("Меню партії", "Історія")
    expect(family.page.locator("#panel .result b")).to_have_text(["0", "40"])


def test_pairs_with_no_names_enter_each_hand_only_when_they_ask_to(family, edition):
    choose_preset(family, "Флотський")
    start(family)
    family.tap("Ми", "2", "0")
    family.click(family.page.locator(".each-hand"))
    family.tap("0", "Зберегти")
    family.expect_records(45, 0)
    family.tap("Ми", "3", "0", "Зберегти")
    family.expect_records(75, 0)
    family.tap("Ми", "1", "2", "+", "3", "Зберегти", "Лише 6-6", "Зберегти")
    expect_it_lasts(family, edition, 128, 0)


def test_a_start_that_was_tapped_and_left_gives_way_to_the_next_and_a_played_one_does_not(pocket):
    for _ in range(2):
        pocket.tap("Почати", "Назад")
    expect(pocket.page.locator(".table-card")).to_have_count(1)
    pocket.tap("Почати", "Ми", "5", "Зберегти", "Назад", "Почати", "Назад")
    expect(pocket.page.locator(".table-card")).to_have_count(2)


def test_classic_rules_have_no_key_for_a_last_tile(family):
    start(family)
    family.type_round("Ми", "9")
    expect(family.page.locator("#entry [name=last]")).to_have_count(0)


def test_the_goat_is_named_against_the_sheet_and_the_party_is_resumed(family, edition):
    start(family)
    family.save("Ми", "60")
    family.tap("Меню партії", "Завершити зараз")
    family.click(family.answer("Назвати козла"))
    family.click(family.answer("Ми"))
    expect_it_lasts(family, edition, 0, 60)
    expect(family.page.locator(".goat-name")).to_have_text("Ми")
    family.tap("Продовжити партію")
    family.save("Ми", "20")
    expect_it_lasts(family, edition, 0, 80)


@pytest.mark.parametrize("is_named", [True, False], ids=["goat", "names"])
def test_one_back_leaves_a_party_after_its_menu_was_used(family, is_named):
    start(family)
    first = family.page.url
    family.save("Ми", "101")
    family.tap("Реванш")
    family.save("Ми", "60")
    if is_named:
        family.tap("Меню партії", "Завершити зараз")
        family.click(family.answer("Назвати козла"))
        family.click(family.answer("Ми"))
    else:
        give_names(family)
        family.click(family.answer("Ні, лише цю партію"))
    family.expect_records(0, 60)
    family.page.go_back()
    expect(family.page).to_have_url(first)
    family.expect_records(0, 101)
    family.page.go_forward()
    family.expect_records(0, 60)


def test_the_form_asks_who_played_once_a_party_is_over(family):
    legend = family.page.locator("legend", has=family.page.locator("#names-hint"))
    start(family)
    family.save("Ми", "101")
    family.tap("Вписати імена")
    expect(legend).to_contain_text("Хто грав?")
    family.tap("Закрити", "Нова партія")
    expect(legend).to_contain_text("Хто грає?")
    family.tap("Внести зіграну партію")
    expect(legend).to_contain_text("Хто грав?")


def test_named_rules_are_found_among_the_presets_after_other_rules_were_played(family):
    family.fill_in_party(limit="50", shown="points", name="Дідові правила")
    start(family)
    expect(family.page.locator(".rules-chip")).to_contain_text("Дідові правила")
    for preset, chip in [("Класичний", "Класичний 13/101"), ("Дідові правила", "Дідові правила 13/50")]:
        family.save("Оля", "101")
        family.tap("Нова партія")
        choose_preset(family, preset)
        family.fill_in_party()
        family.tap("Почати")
        expect(family.page.locator(".rules-chip")).to_have_text(chip)


def test_named_rules_outlast_their_only_party_and_a_change_for_one_party(family, edition):
    line = family.page.locator("#rule-choices > summary")
    family.fill_in_party(limit="150", name="Дідові правила")
    start(family)
    family.tap("Меню партії")
    family.click(family.page.locator("[data-panel=setup]"))
    choose_preset(family, "Класичний")
    family.tap("Зберегти")
    family.save("Оля", "101")
    expect_it_lasts(family, edition, 0, 101)
    family.tap("Нова партія")
    choose_preset(family, "Дідові правила")
    expect(line).to_contain_text("Дідові правила 13/150")
    family.fill_in_party(limit="50")
    expect(line).to_contain_text("Свої правила 13/50")


def test_numbers_from_paper_are_typed_in_the_columns_of_points(family, edition):
    family.fill_in_party(shown="points")
    start(family)
    family.tap("Меню партії", "Рахунок з паперу")
    family.page.locator("#seat-0").fill("90")
    family.click(family.answer("Зберегти"))
    family.save("Оля", "20")
    expect_it_lasts(family, edition, 110, 0)
    expect(family.page.locator(".goat-name")).to_have_text("Ґанна + Євген")


def test_numbers_from_paper_have_none_remembered_where_the_rules_remember_nothing(family, edition):
    choose_preset(family, "Флотський")
    start(family)
    family.tap("Меню партії", "Рахунок з паперу")
    expect(family.page.locator("#panel input")).to_have_count(3)
    family.page.locator("#seat-0").fill("40")
    family.page.locator("#seat-2").fill("10")
    family.click(family.answer("Зберегти"))
    family.save("Ми", "30")
    expect_it_lasts(family, edition, 80, 0)


def test_the_settings_for_two_sides_are_hidden_from_three(family):
    family.fill_in_party("Оля", "Іван", alone=True, limit="50")
    expect(family.page.locator("[name=wiping]")).to_be_visible()
    family.page.get_by_label("Гравець 3").fill("Ґанна")
    expect(family.page.locator("[name=wiping]")).to_be_hidden()
