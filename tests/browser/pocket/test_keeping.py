"""The phone is the only record: two tabs, a browser that will not store, reminders and later versions."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.pocket.in_hand import PARTY, penalties_in
from tests.test_released import as_written_now, assert_holds
from tests.transfer.pocket import copy_of, party
from tools.server import ROOT

FORBID = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""
FILL_UP = """() => {
  for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size); } catch {}
  }
}"""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
RELEASED = ["0.2.0.dev2", "0.2.0.dev4", "0.2.0.dev6", "0.2.0", "0.3.0"]


def advice(pocket):
    return pocket.page.locator("#advice")


def test_two_tabs_show_each_others_rounds_and_count_the_same_one_once(pocket):
    pocket.start()
    tab = pocket.another_tab()
    pocket.play(20)
    tab.expect_records(0, 20)
    for mine, theirs, said in [("15", "15", "уже було внесено"), ("16", "17", "На аркуші обидва")]:
        pocket.type_round("Оля", mine)
        tab.enter("Оля", theirs)
        expect(pocket.page.locator("#preview")).to_contain_text(theirs)
        pocket.tap("Зберегти")
        pocket.expect_toast(said)
    tab.expect_records(0, 68)

    pocket.undo()
    tab.expect_records(0, 52)
    tab.play(30)
    pocket.expect_records(0, 82)
    pocket.tap("Скасувати")
    pocket.expect_toast("скасувати це не можна")
    assert penalties_in(pocket.stored()[0]["party"]) == [20, 15, 17, 30]


def test_a_tab_that_missed_the_news_overwrites_nothing(new_pocket):
    pocket = new_pocket(script=DEAF)
    pocket.start()
    tab = pocket.another_tab()
    pocket.play(20)
    tab.save("Оля", "90")
    tab.expect_records(0, 110)
    pocket.reload()
    pocket.tap("Реванш")
    pocket.play(15)
    tab.tap("Реванш")
    tab.expect_records(0, 15)
    assert [penalties_in(each["party"]) for each in tab.stored()] == [[20, 90], [15]]


def test_a_browser_that_stores_nothing_says_so_and_still_gives_a_copy(new_pocket, tmp_path):
    pocket = new_pocket(script=FORBID)
    expect(advice(pocket)).to_contain_text("нічого не зберігає")
    pocket.open_copy(copy_of(party(101)))
    pocket.expect_report("Не збережено")
    expect(pocket.page.locator("#report")).not_to_contain_text("Додано")
    pocket.tap("Закрити")
    pocket.start()
    pocket.play(20)
    expect(advice(pocket)).to_contain_text("нічого не зберігає")
    inspect(pocket)
    saved = json.loads(pocket.save_copy(tmp_path).read_bytes())
    assert list(map(penalties_in, saved["parties"])) == [[101], [20]]
    with pocket.page.expect_event("dialog") as asked:
        pocket.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_a_full_browser_says_so_and_catches_up_once_there_is_room(pocket):
    pocket.start()
    pocket.page.evaluate(FILL_UP)
    pocket.play(20)
    expect(advice(pocket)).to_contain_text("заповнена")
    pocket.open_copy(copy_of(party(101), party(101, number=2)))
    pocket.expect_report("Додано партій: 0. У браузері немає місця для решти: 2.")
    assert [penalties_in(each["party"]) for each in pocket.stored()] == [[]]

    pocket.page.evaluate("localStorage.removeItem('other')")
    pocket.tap("Закрити", "Закрити")
    pocket.play(30)
    expect(advice(pocket)).to_be_empty()
    assert [penalties_in(each["party"]) for each in pocket.stored()] == [[20, 30]]


def test_it_asks_for_lasting_storage_once_there_is_a_party(new_pocket):
    pocket = new_pocket(script="navigator.storage.persist = async () => (window.asked = true);")
    assert pocket.page.evaluate("window.asked") is None
    pocket.start()
    assert pocket.page.evaluate("window.asked") is True


def test_it_reminds_of_a_copy_now_and_then_but_not_in_play(pocket, tmp_path):
    def days_later(days):
        pocket.page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=days))
        pocket.reload()

    pocket.start()
    pocket.play(20)
    days_later(8)
    expect(advice(pocket)).to_be_empty()
    pocket.tap("Назад")
    expect(advice(pocket)).to_contain_text("лише на цьому телефоні: 1")
    inspect(pocket)
    pocket.tap("Пізніше")
    days_later(10)
    expect(advice(pocket)).to_be_empty()
    days_later(16)
    expect(advice(pocket)).to_contain_text("лише на цьому телефоні: 1")
    pocket.save_copy(tmp_path)
    pocket.tap("Закрити")
    expect(pocket.page.locator(".table-card")).to_be_visible()
    expect(advice(pocket)).to_be_empty()


def test_safari_is_told_of_the_home_screen_and_to_copy_first(new_pocket):
    safari = new_pocket(script="navigator.standalone = false;")
    expect(advice(safari)).to_contain_text("На Початковий екран")
    safari.start()
    safari.play(101)
    expect(advice(safari)).to_contain_text("спершу збережіть копію")
    inspect(safari)
    installed = new_pocket(script="navigator.standalone = true;")
    expect(advice(installed)).to_contain_text("Уже грали в Safari?")


def test_what_a_later_version_stored_is_left_alone_and_told_of(pocket):
    later = {
        PARTY + party()["id"]: json.dumps({"version": 3, "party": party(20), "roundIds": ["a"]}),
        PARTY + party(number=2)["id"]: json.dumps(
            {"version": 1, "party": party(number=2, rules={"new": 1}), "roundIds": []}
        ),
    }
    pocket.page.evaluate("(stored) => Object.assign(localStorage, stored)", later)
    pocket.reload()
    pocket.open_copy(copy_of(party(30), party(30, number=2)))
    expect(pocket.page.locator("#panel .bad")).to_contain_text("не додає до копій: 2")
    assert pocket.page.evaluate("({ ...localStorage })").items() >= later.items()


def put_back(pocket, release):
    stored = ROOT / "tests/released" / release / "pocket-storage.json"
    pocket.page.evaluate("(stored) => Object.assign(localStorage, stored)", json.loads(stored.read_bytes()))
    return stored


def with_rows_by_id(copy):
    """The order of the versions' rows means nothing, and differs from one pocket to another."""
    if "pocket" in copy:
        copy["pocket"].sort(key=lambda row: (row["kind"], row["id"]))
    return copy


def test_a_released_queue_and_theme_hold(pocket):
    stored = put_back(pocket, "0.2.0.dev4")
    _finished, in_play = json.loads(stored.with_name("pocket-expected.json").read_bytes())
    pocket.open(f"?p/{in_play}/")
    expect(pocket.page.locator(".queue-line .name")).to_have_text("Далі: Софія, Ґанна")
    expect(pocket.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_released_text_size_named_rules_and_deleted_party_hold(pocket):
    put_back(pocket, "0.3.0")
    pocket.reload()
    expect(pocket.page.locator("html")).to_have_attribute("data-text", "largest")
    pocket.open_rules()
    pocket.page.get_by_label("Дідові правила", exact=True).check()
    expect(pocket.page.locator("#rule-choices > summary")).to_contain_text("Дідові правила 13/150")
    pocket.open("#deleted")
    expect(pocket.page.locator("#panel [data-party]")).to_contain_text(["Соня"])


@pytest.mark.parametrize("release", RELEASED)
def test_what_a_release_stored_opens_whole(pocket, release, tmp_path):
    stored = put_back(pocket, release)
    expected = json.loads(stored.with_name("pocket-expected.json").read_bytes())
    for uid, records in expected.items():
        pocket.open(f"?p/{uid}/")
        pocket.expect_records(*records)
    pocket.open()
    saved = json.loads(pocket.save_copy(tmp_path).read_bytes())
    copy = json.loads(stored.with_name("pocket-copy.json").read_bytes())
    assert_holds(with_rows_by_id(saved), with_rows_by_id(as_written_now(copy)))


@pytest.mark.parametrize("release", RELEASED)
def test_a_released_copy_opens_whole_and_asks_nothing_of_the_pocket_that_saved_it(
    new_pocket, release, tmp_path
):
    empty, upgraded = new_pocket(), new_pocket()
    copy = json.loads(put_back(upgraded, release).with_name("pocket-copy.json").read_bytes())
    upgraded.reload()
    empty.open_copy(copy)
    saved = json.loads(empty.save_copy(tmp_path).read_bytes())
    for file in (copy, saved):
        upgraded.open_copy(file)
        expect(upgraded.page.locator("#report")).to_have_text(
            f"Додано партій: 0. Уже були тут: {len(copy['parties'])}."
        )
    assert_holds(with_rows_by_id(saved), with_rows_by_id(as_written_now(copy)))
