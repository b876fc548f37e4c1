"""What the pocket does for an evening in place of a server."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.evening.yard import arrive, sides_on
from tests.browser.inspection import inspect
from tests.browser.pocket.in_hand import PARTY
from tests.transfer.pocket import copy_of, party


def test_history_goes_by_evening_though_a_copy_lacks_a_deleted_party(new_pocket):
    pocket = new_pocket(timezone_id="Europe/Kyiv")
    first = party(101, number=1, started="2026-05-09T23:30:00+03:00")
    third = party(103, number=3, started="2026-05-10T00:20:00+03:00", follows=party(number=2)["id"])
    pocket.open_copy(copy_of(party(104, number=4, started="2026-05-02"), first, third))
    pocket.open()
    pocket.tap("Історія")
    expect(pocket.page.locator("#panel h3")).to_have_text(["9 травня 2026", "2 травня 2026"])
    expect(pocket.page.locator(".evening-brief").first).to_have_css("display", "flex")
    inspect(pocket)
    pocket.page.locator(".evening-brief").first.click()
    expect(pocket.page.locator(".evening .result .goat b")).to_have_text(["101", "103"])


def test_a_renamed_player_is_so_in_the_queue(new_pocket):
    pocket = new_pocket()
    pocket.start()
    arrive(pocket, "Марія", "Петро")
    pocket.save("Оля", "101")
    pocket.page.locator(".offer", has_text="Переможці лишаються").click()
    party_page = pocket.page.url
    pocket.rename("Євген", "Женя")
    pocket.expect_toast("Збережено")
    pocket.open(party_page)
    expect(pocket.page.locator(".queue-line .name")).to_have_text("Далі: Ґанна, Женя")


def test_the_first_screen_goes_on_with_the_evenings_series_and_queue(pocket):
    pocket.start()
    arrive(pocket, "Марія")
    pocket.save("Оля", "101")
    pocket.open()
    pocket.start()
    expect(pocket.page.locator("#board")).to_contain_text("1:0")
    expect(pocket.page.locator(".queue-line")).to_contain_text("Марія")


def test_the_first_screen_asks_about_a_party_that_the_same_sides_are_playing(pocket):
    pocket.start()
    pocket.play(21)
    pocket.open()
    pocket.fill_in_party()
    pocket.tap("Почати")
    pocket.answer("Це та сама партія").click()
    pocket.expect_records(0, 21)
    assert len(pocket.stored()) == 1


def test_last_nights_end_screen_lends_only_its_seats(pocket):
    pocket.start()
    arrive(pocket, "Марія")
    pocket.save("Оля", "101")
    pocket.page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    pocket.reload()
    pocket.tap("Реванш")
    pocket.expect_records(0, 0)
    assert {"follows", "queue"}.isdisjoint([*pocket.stored()[1], *pocket.stored()[1]["party"]])


def test_a_latecomer_still_waits_after_the_party_is_cancelled(pocket):
    pocket.start()
    pocket.save("Оля", "101")
    pocket.tap("Реванш")
    arrive(pocket, "Марія")
    pocket.tap("Скасувати партію")
    expect(pocket.page.locator(".queue-line")).to_contain_text("Марія")


def test_one_from_the_queue_who_replaces_a_player_is_seated_once(pocket):
    pocket.start()
    arrive(pocket, "Марія", "Петро")
    pocket.tap("Меню партії", "Імена, правила й дата")
    pocket.page.get_by_label("Гравець 2").fill("марія")
    pocket.tap("Зберегти")
    pocket.save("Оля", "101")
    pocket.click(pocket.page.locator(".offer", has_text="Переможці лишаються"))
    assert sides_on(pocket) == [["Оля", "марія"], ["Петро", "Євген"]]


def test_a_stored_party_with_one_name_in_two_seats_opens(pocket):
    stored = party(sides=[["Оля", "Марія"], ["Марія", "Євген"]])
    kept = json.dumps({"version": 1, "party": stored, "roundIds": []})
    pocket.page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [PARTY + stored["id"], kept])
    pocket.open(f"?p/{stored['id']}/")
    pocket.play(21)
    assert pocket.stored()[0]["party"]["sides"] == [["Оля", "Марія"], ["Марія 3", "Євген"]]


def test_an_early_finish_that_is_stored_as_a_result_follows_its_rounds(pocket):
    stored = party(41, result=[20, 41])
    stored["rounds"].append({"ending": "out", "side": 1, "hands": [20, None]})
    kept = json.dumps({"version": 1, "party": stored, "roundIds": ["a", "b"]})
    pocket.page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [PARTY + stored["id"], kept])
    pocket.open(f"?p/{stored['id']}/")
    pocket.act_on_round(1, "Виправити")
    pocket.retype(14)
    pocket.answer("Застосувати").click()
    pocket.expect_records(20, 14)
    expect(pocket.page.locator(".goat-name")).to_have_text("Оля + Ґанна")
    assert (pocket.stored()[0]["party"]["finished"], "result" in pocket.stored()[0]["party"]) == (True, False)
