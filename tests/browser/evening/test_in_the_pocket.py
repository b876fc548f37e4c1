"""What the pocket does for an evening in place of a server."""

from playwright.sync_api import expect

from tests.browser.evening.yard import arrive, close_panel
from tests.browser.inspection import inspect
from tests.transfer.pocket import copy_of, party


def test_history_goes_by_evening_and_steps_over_a_deleted_party(new_pocket):
    pocket = new_pocket(timezone_id="Europe/Kyiv")
    first = party(101, number=1, started="2026-05-09T23:30:00+03:00")
    second = party(102, number=2, started="2026-05-09T23:50:00+03:00", follows=first["id"])
    third = party(103, number=3, started="2026-05-10T00:20:00+03:00", follows=second["id"])
    pocket.open_copy(copy_of(party(104, number=4, started="2026-05-02"), first, second, third))
    pocket.open(f"?p/{second['id']}/")
    pocket.tap("Меню партії", "Видалити партію")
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
    pocket.tap("Меню партії", "Історія", "Перемоги й козли", "Євген")
    pocket.page.get_by_label("Ім’я").fill("Женя")
    pocket.page.locator(".answer").click()
    pocket.expect_toast("Збережено")
    close_panel(pocket)
    expect(pocket.page.locator(".queue-line .name")).to_have_text("Далі: Ґанна, Женя")
