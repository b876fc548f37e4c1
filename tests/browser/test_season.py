"""A season in the pocket: the table, its picture, a player, and History."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.pocket.conftest import built, host, new_pocket  # noqa: F401
from tests.transfer.pocket import copy_of, party

LONG = "Анастасія-Вероніка Білокінь-Задніпровська & <Ко>"


@pytest.fixture
def pocket(new_pocket):  # noqa: F811
    """It is Saturday, 9 May. Оля won twice last week, and Іван three times in this one."""
    pocket = new_pocket()
    pocket.page.clock.set_system_time(datetime.fromisoformat("2026-05-09T22:00:00+03:00"))
    last_week = [party(101, number=number, started=f"2026-05-01T18:0{number}:00+03:00") for number in (1, 2)]
    this_week = [party(101, number=number, sides=[["Іван", "Ґанна"], ["Оля", LONG]]) for number in (3, 4, 5)]
    pocket.open_copy(copy_of(*last_week, *this_week))
    pocket.tap("Закрити", "Історія")
    return pocket


def test_the_weeks_table_becomes_a_picture_in_two_taps(pocket):
    page = pocket.page
    pocket.tap("Таблиця")
    expect(page.locator(".season-player .name")).to_have_text(["Ґанна", "Іван", "Оля", "Євген", LONG])
    inspect(pocket)
    pocket.tap("Цей місяць", "Цей тиждень")
    pocket.reload()
    expect(page.locator(".season-place")).to_have_text(["1", "1", "3", "3"])
    pocket.tap("Картинка для чату")
    assert "1. Іван: 3 перемоги, 0 козлів ▲2" in page.locator(".card-offer img").get_attribute("alt")
    expect(pocket.control("Зберегти картинку")).to_be_in_viewport(ratio=1)
    with page.expect_download() as download:
        pocket.tap("Зберегти картинку")
    assert download.value.suggested_filename == "kozel-table-week-2026-05-09.png"
    pocket.tap("Закрити", "Історія", "Таблиця")
    expect(page.locator(".chip[aria-current]")).to_have_text("Цей тиждень")
    pocket.tap("Закрити")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_name_leads_to_how_two_people_stand_and_to_their_parties(pocket):
    page = pocket.page
    pocket.tap("Таблиця", "3 Оля")
    expect(page.locator("dd")).to_have_text(["5", "2", "3", "60,6", "40%", "2"])
    inspect(pocket)
    pocket.tap(LONG)
    expect(page.locator("#panel h2")).to_have_text(f"Оля · {LONG}")
    pocket.tap("Закрити", "Ґанна")
    expect(page.locator("#panel .table-card")).to_have_text(
        ["Оля0 Ґанна3 Між собою 3 партії", "Перемог2 Поразок0 У парі 2 партії"]
    )
    inspect(pocket)
    pocket.tap("Цей тиждень")
    expect(page.locator(".result")).to_have_count(3)
    pocket.click(page.locator(".result").first)
    pocket.expect_records(0, 101)


def test_an_evening_and_its_picture_open_with_no_party(pocket):
    pocket.click(pocket.page.locator(".evening-brief").last)
    expect(pocket.page.locator(".evening-when")).to_contain_text("1 травня 2026")
    pocket.tap("Картинка для чату")
    assert "1 травня 2026 · 2 партії" in pocket.page.locator(".card-offer img").get_attribute("alt")
    assert "p/" not in pocket.page.url
