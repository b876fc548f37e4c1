"""A form that is opened afresh holds nothing of an earlier party. Back still shows what was typed."""

import pytest
from playwright.sync_api import expect

from tools.client import league_of

PAPER, FINISHED = "Продовжити з паперу", "Внести зіграну партію"
NAMES = {"name1": "Ґанна", "name2": "Євген"}
TYPED = {
    PAPER: {"name3": "Степан", "written1": "90", "written2": "45", "written3": "20", "carried": "10"},
    FINISHED: {"name3": "Степан", "written1": "101", "written2": "45", "written3": "20", "note": "У дворі"},
}


def fill_in(phone, values):
    for name, value in values.items():
        phone.page.locator(f"#new-party [name={name}]").fill(value)


def held(phone, names):
    phone.page.wait_for_load_state()
    return {name: phone.page.locator(f"#new-party [name={name}]").input_value() for name in names}


def open_from_new_party(phone, kind):
    phone.open(f"{league_of(phone.page.url)}new/")
    phone.page.get_by_label("Кожен за себе").check()
    fill_in(phone, NAMES)
    phone.tap(kind)
    expect(phone.page.get_by_role("heading", name=kind)).to_be_visible()


def send(phone, kind):
    fill_in(phone, TYPED[kind])
    phone.tap("Почати" if kind == PAPER else "Зберегти")
    expect(phone.page.locator("#board")).to_be_visible()


@pytest.fixture
def ended(phone):
    phone.start_party("Оля", "Іван", alone=True, limit="100")
    phone.enter("Оля", "100")
    return phone


@pytest.mark.parametrize("kind", [PAPER, FINISHED], ids=["paper", "finished"])
def test_a_form_has_nothing_of_the_party_that_it_last_made(ended, kind):
    open_from_new_party(ended, kind)
    send(ended, kind)
    if kind == PAPER:
        ended.enter("Євген", "30", "20")
    open_from_new_party(ended, kind)
    clean = NAMES | dict.fromkeys(TYPED[kind], "")
    assert held(ended, clean) == clean
    ended.page.reload()
    assert held(ended, clean) == clean


def test_a_party_from_paper_is_asked_for_remembered_points_only_by_rules_that_have_them(phone):
    phone.open("/?kind=paper")
    fields = phone.page.locator("[name^=remembered]:visible")
    phone.open_rules()
    for preset, count in [("Флотський", 0), ("Класичний", 2)]:
        phone.page.get_by_label(preset, exact=True).check()
        expect(fields).to_have_count(count)


def test_back_shows_the_form_that_was_just_sent(ended):
    open_from_new_party(ended, PAPER)
    send(ended, PAPER)
    ended.page.go_back()
    typed = NAMES | TYPED[PAPER]
    assert held(ended, typed) == typed


def test_back_from_another_kind_of_party_shows_what_was_typed(ended):
    ended.open(f"{league_of(ended.page.url)}new/?kind=paper")
    typed = NAMES | {"written1": "40"}
    fill_in(ended, typed)
    ended.tap(FINISHED)
    fill_in(ended, {"note": "У дворі"})
    ended.page.go_back()
    assert held(ended, typed) == typed


def test_a_correction_outlasts_a_reload(ended):
    ended.open_round(1)
    ended.tap("Виправити", "7", "0")
    ended.page.reload()
    expect(ended.page.get_by_role("textbox")).to_have_value("70")


def test_back_and_a_mended_number_correct_the_finished_party(ended):
    open_from_new_party(ended, FINISHED)
    send(ended, FINISHED)
    ended.page.go_back()
    expect(ended.page.locator("[name=written2]")).to_have_value("45")
    fill_in(ended, {"written2": "54"})
    ended.tap("Зберегти", "Та сама: виправити, як у мене")
    ended.expect_records(101, 54, 20)


def test_a_form_that_was_given_up_does_not_come_back(ended):
    party = ended.page.url
    form = f"{league_of(party)}new/?kind=paper"
    blank = dict.fromkeys(TYPED[PAPER], "")

    def open_by_link():
        ended.open(form)
        ended.page.reload()

    for open_again in (open_by_link, lambda: open_from_new_party(ended, PAPER)):
        ended.open(form)
        ended.page.get_by_label("Кожен за себе").check()
        fill_in(ended, TYPED[PAPER])
        ended.open(party)
        open_again()
        assert held(ended, blank) == blank
