"""The lead, the queue, Finish now and the pictures, in both editions and with no signal."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import facts_on_the_server
from tests.browser.evening.yard import (
    arrive,
    close_panel,
    go_home,
    lose_signal,
    names_waiting,
    open_queue,
    sides_on,
)
from tests.browser.inspection import check_fit, inspect

LONG_NAMES = ("Олександра Костянтинівна Вишневецька-Острозька", "В’ячеслав Максиміліанович Голобородько")
# For what the page does alike, whoever keeps its parties.
with_a_server = pytest.mark.parametrize("sit_down", ["server"], indirect=True)
in_the_pocket = pytest.mark.parametrize("sit_down", ["pocket"], indirect=True)


@pytest.fixture
def table(sit_down):
    phone = sit_down()
    lose_signal(phone)
    return phone


def in_line(phone):
    return phone.page.locator(".queue-line .name")


@in_the_pocket
def test_a_table_of_four_sees_nothing_of_the_queue(table):
    expect(table.page.locator(".queue-line, .series")).to_have_count(0)
    table.save("Оля", "101")
    expect(table.control("Реванш")).to_be_visible()
    expect(table.page.locator(".queue-line, .series, .offer")).to_have_count(0)


@in_the_pocket
def test_the_board_says_who_leads(table):
    lead = table.page.locator(".lead")
    expect(lead).to_have_text("Захід: найменший дубль")
    table.save("Євген", "20")
    expect(lead).to_have_text("Захід: Євген")
    table.save("Риба", "4", "20")
    expect(lead).to_have_text("Захід: Оля + Іван")
    table.undo()
    expect(lead).to_have_text("Захід: Євген")


@with_a_server
def test_a_leaver_and_a_latecomer_take_two_taps_each(table):
    arrive(table, "Марія", "Петро", "Софія")
    table.save("Оля", "101")
    table.page.locator(".offer.accent").click()
    expect(in_line(table)).to_have_text("Далі: Софія, Ґанна")

    for second_tap, next_up in (("Іде додому: Ґанна", "Софія, Євген"), ("Іде додому: Євген", "Софія")):
        in_line(table).click()
        table.tap(second_tap)
        expect(in_line(table)).to_have_text(f"Далі: {next_up}")
        close_panel(table)
    in_line(table).click()
    table.tap("Ґанна")
    expect(in_line(table)).to_have_text("Далі: Софія, Ґанна")


def test_dropping_can_be_taken_back_and_the_line_reordered(table):
    arrive(table, "Марія", "Петро", "Софія")
    open_queue(table)
    table.tap("Іде додому: Марія", "Скасувати", "Вище в черзі: Софія")
    expect(names_waiting(table)).to_have_text(["Марія", "Софія", "Петро"])


@in_the_pocket
def test_a_name_that_cannot_wait_is_kept_with_the_cause(table):
    arrive(table, "Марія")
    open_queue(table)
    causes = {"оля": "Оля вже за столом", "МАРІЯ": "Марія вже в черзі", "я" * 61: "60", " ": "ім’я"}
    for typed, cause in causes.items():
        table.page.locator("#latecomer-name").fill(typed)
        table.tap("Додати")
        expect(table.page.locator("#panel .error")).to_contain_text(cause)
        expect(table.page.locator("#latecomer-name")).to_have_value(typed)


@in_the_pocket
def test_the_offer_can_be_changed(table):
    arrive(table, "Марія", "Петро", "Софія")
    table.save("Оля", "101")
    table.tap("Сісти інакше")
    expect(table.page.get_by_label("Гравець 3")).to_have_value("Марія")
    table.page.get_by_label("Гравець 3").fill("софія")
    table.tap("Почати")
    assert sides_on(table) == [["Оля", "Іван"], ["Софія", "Петро"]]
    expect(in_line(table)).to_have_text("Далі: Марія, Ґанна")


@with_a_server
def test_each_offer_shows_its_sides_whole_and_in_sight(table):
    arrive(table, "В’ячеслав", "Олександра", "Софія")
    table.save("Оля", "101")
    names = table.page.locator(".offer .name")
    expect(names).to_have_count(4)
    for name in names.all():
        expect(name).to_be_in_viewport(ratio=1)
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


@in_the_pocket
def test_one_who_goes_home_is_not_seated_again(table):
    go_home(table, "Іван")
    table.save("Оля", "101")
    expect(table.control("Реванш")).to_have_count(0)
    table.tap("Нова партія")
    for chair, name in enumerate(["Оля", "Ґанна", "Євген", ""], 1):
        expect(table.page.get_by_label(f"Гравець {chair}")).to_have_value(name)


def test_the_evening_goes_on_from_the_first_screen_with_its_queue(sit_down):
    phone = sit_down()
    arrive(phone, "Марія", "Петро")
    phone.save("Оля", "101")
    phone.expect_all_sent()
    phone.page.locator(".bar-title").click()
    phone.tap("Продовжити вечір")
    phone.page.locator(".offer", has_text="Переможці лишаються").click()
    assert sides_on(phone) == [["Оля", "Іван"], ["Марія", "Петро"]]


def test_a_cancelled_party_gives_the_queue_back(table):
    arrive(table, "Марія", "Петро")
    table.save("Оля", "101")
    table.page.locator(".offer.accent").click()
    table.page.locator("[data-act=cancel]").click()
    expect(table.page.locator(".offer.accent .name")).to_have_text(["Оля + Іван", "Марія + Петро"])


def test_a_party_is_finished_by_its_records_and_played_on(table):
    table.save("Оля", "40")
    table.save("Ґанна", "15")
    table.tap("Меню партії", "Завершити зараз")
    expect(table.answer("Завершити за рахунком")).to_contain_text("Козел: Ґанна + Євген")
    table.answer("Завершити за рахунком").click()
    expect(table.page.locator(".goat-name")).to_have_text("Ґанна + Євген")
    table.tap("Скасувати")
    table.save("Ґанна", "30")
    table.tap("Меню партії", "Завершити зараз")
    table.answer("Завершити за рахунком").click()
    expect(table.page.locator(".goat-name")).to_have_text("Оля + Іван")

    table.regain_signal()
    table.expect_all_sent()
    table.page.reload()
    expect(table.page.locator(".goat-name")).to_have_text("Оля + Іван")
    lose_signal(table)
    table.page.locator("[data-act=resume]").click()
    table.save("Оля", "20")
    table.regain_signal()
    table.expect_all_sent()
    table.page.reload()
    table.expect_records(45, 60)
    expect(table.page.locator(".controls")).to_be_visible()


@in_the_pocket
def test_a_party_with_nothing_written_is_not_finished_by_its_records(table):
    table.tap("Меню партії", "Завершити зараз")
    expect(table.page.locator(".answer-head")).to_have_text(["Назвати козла", "Припинити партію"])
    table.answer("Припинити партію").click()
    expect(table.page.locator(".verdict")).to_contain_text("припинено")
    table.page.locator("[data-act=resume]").click()
    expect(table.page.locator(".controls")).to_be_visible()


def test_an_end_that_another_phone_has_overtaken_is_refused_aloud(two_phones):
    first, second = two_phones
    first.enter("Оля", "40")
    second.expect_records(0, 40)
    second.lose_signal()
    second.tap("Меню партії", "Завершити зараз")
    second.answer("Завершити за рахунком").click()
    first.enter("Ґанна", "50")
    second.regain_signal()
    expect(second.page.locator("#panel")).to_contain_text("рахунок став 50 : 40")
    expect(second.page.locator(".waiting-item .lines")).to_have_text("Завершити за рахунком")
    second.tap("Зрозуміло")
    close_panel(second)
    second.expect_records(50, 40)
    assert facts_on_the_server(first)["result"] is None


def test_two_phones_share_one_queue_and_one_next_party(two_phones):
    first, second = two_phones
    arrive(first, "Марія", "Петро")
    first.enter("Оля", "101")
    expect(second.page.locator(".offer")).to_have_count(2)
    second.lose_signal()
    arrive(first, "Софія")
    arrive(second, "Тарас")
    for phone in two_phones:
        phone.page.locator(".offer.accent").click()
    first.expect_all_sent()
    second.regain_signal()
    for phone in two_phones:
        open_queue(phone)
        expect(names_waiting(phone)).to_have_text(["Софія", "Ґанна", "Євген", "Тарас"])
    assert first.page.url == second.page.url


def test_the_end_screen_has_the_news_until_a_correction_reopens_the_party(phone):
    phone.start_party()
    phone.enter("Оля", "101")
    expect(phone.page.locator(".party-news")).to_contain_text("Оля")
    phone.tap("Стерти останній кон")
    phone.enter("Ґанна", "101")
    expect(phone.page.locator(".party-news .news-move", has_text="Ґанна")).to_contain_text("+")


@pytest.mark.parametrize(
    ("sit_down", "check"), [("server", inspect), ("pocket", check_fit)], indirect=["sit_down"]
)
def test_each_screen_is_sound_and_each_picture_is_saved(table, check):
    arrive(table, *LONG_NAMES, "Софія")
    go_home(table, "Іван")
    check(table)
    for path in (["Черга: хто ще тут"], ["Завершити зараз"], ["Підсумок вечора"], []):
        table.tap("Меню партії", *path)
        check(table)
        close_panel(table)
    table.save("Оля", "101")
    check(table)
    for path, words in (
        (["Картинка для чату"], "Ґанна + Євген: 101"),
        (["Підсумок вечора", "Картинка для чату"], "Козли вечора"),
    ):
        table.tap(*path)
        picture = table.page.locator("#card img")
        assert words in picture.get_attribute("alt")
        with table.page.expect_download() as download:
            table.tap("Зберегти картинку")
        assert download.value.path().read_bytes().startswith(b"\x89PNG")
        check(table)
        close_panel(table)


@pytest.mark.parametrize("size", [(360, 640), (320, 568)])
@with_a_server
def test_with_a_queue_a_series_and_eggs_a_round_is_four_taps_and_nothing_scrolls(sit_down, size):
    phone = sit_down(viewport=dict(zip(("width", "height"), size, strict=True)))
    arrive(phone, *LONG_NAMES)
    phone.save("Оля", "101")
    phone.tap("Реванш")
    phone.save("Риба", "8", "8")
    expect(phone.page.locator(".carried, .lead, .series, .queue-line")).to_have_count(4)
    for label in ("Ґанна", "2", "5", "Зберегти"):
        expect(phone.control(label)).to_be_in_viewport(ratio=1)
        assert phone.page.evaluate("document.documentElement.scrollHeight") <= size[1]
        phone.tap(label)
    phone.expect_records(41, 0)


def test_an_offer_that_was_drawn_last_night_seats_nobody(sit_down):
    phone = sit_down()
    arrive(phone, "Марія", "Петро")
    phone.enter("Оля", "101")
    phone.page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    phone.page.evaluate("document.querySelector('.offer')?.click()")
    expect(phone.control("Реванш")).to_be_visible()
