"""A stage's results on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect

_FURNISH = """
import json
from datetime import timedelta
from scoring.models import League
from tests import cast
league = League.objects.create(name="Клуб")
line = " ".join(f"Вишневецька-Острозька{pair}+Костянтин{pair}" for pair in range(12))
days = (league.today - timedelta(days=7),) * 2
cup = cast.tournament(league, "round_robin", line, name="Кубок", groups=((),) * 2, days=days, best_of=%d)
print(json.dumps([league.links["owner"], cup.get_absolute_url()]))
"""


def open_screen(phone, server, best_of):
    link, home = json.loads(server.command("shell", "-v", "0", "-c", _FURNISH % best_of))
    phone.forgive("422")
    phone.open(link)
    phone.open(f"{home}stages/1/")
    phone.tap("Результати з паперу")
    return phone.page.locator(".result-row")


def fill(row, *texts):
    for field, text in zip(row.locator("[inputmode=numeric]").all(), texts, strict=False):
        field.fill(text)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_refused_screen_shows_its_first_slip_and_how_many_were_saved(new_phone, server, has_scripts):
    phone = new_phone(java_script_enabled=has_scripts)
    page, rows = phone.page, open_screen(phone, server, 1)
    fill(rows.nth(0), "101", "5")
    fill(rows.nth(4), "101")
    fill(rows.nth(5), "40", "5")
    phone.control("Зберегти").click()
    expect(page.get_by_text("Збережено результатів: 1. Не збережено: 2.")).to_be_in_viewport()
    expect(rows.nth(4).get_by_text("Бракує одного числа")).to_be_in_viewport()
    rows.nth(5).get_by_label("Результат правильний").check()
    fill(rows.nth(4), "101", "0")
    page.keyboard.press("Enter")  # It saves, although a button that takes back stands before Save.
    expect(page.locator(".toast")).to_have_text("Тур 1. Збережено результатів: 2.")
    expect(page.locator("h1")).to_contain_text("Тур 2")


def test_a_best_of_three_fits_and_a_party_is_taken_back(new_phone, server):
    phone = new_phone(viewport={"width": 320, "height": 640})
    rows = open_screen(phone, server, 3)
    fill(rows.nth(0), "101", "5")
    fill(rows.nth(1), "101", "5", "101", "6", "7", "101")
    phone.tap("Зберегти")
    expect(rows.nth(1).get_by_text("Партія 2 вирішує зустріч")).to_be_in_viewport()
    inspect(phone)
    phone.tap("Скасувати")
    expect(rows.nth(0).locator("[inputmode=numeric]")).to_have_count(6)
    expect(rows.nth(1).locator("[inputmode=numeric]").last).to_have_value("101")
