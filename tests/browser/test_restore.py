"""Open pages, when the server goes back to a backup."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import expect_answers, expect_on_the_sheet, save_hands


@pytest.fixture
def restore(phone, server, tmp_path):
    """The backup has two of the phone's three rounds."""
    backup = str(tmp_path / "backup")
    phone.forgive("409", "503")
    phone.start_party()
    phone.enter("Оля", "21")
    phone.enter("Оля", "17")
    server.command("backup", backup)
    phone.enter("Оля", "14")
    return lambda: server.command("restore", backup)


def test_the_page_blames_no_other_phone(phone, restore):
    restore()
    expect(phone.page.locator(".toast")).to_contain_text("Сервер відновлено з резервної копії")
    expect_on_the_sheet(phone, 21, 17)


def test_a_round_that_waited_is_no_rival_of_those_in_the_backup(phone, restore):
    phone.lose_signal()
    save_hands(phone, 16)
    restore()
    phone.regain_signal()
    expect_answers(phone, {"Стерти моє": "0:38", "Правильно в мене": "0:54"})
    phone.answer("Правильно в мене").click()
    expect_on_the_sheet(phone, 21, 17, 16)
