"""On a weak signal a form is in sight, and can be filled in, before its scripts have come."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tools.client import league_of


@contextmanager
def before_the_scripts(phone, address):
    page, held = phone.page, []
    with page.expect_request("**/js/app.*"):  # The modules run in order, and this is the first.
        page.route("**/js/app.*", lambda route: held.append(route), times=1)
        page.goto(address, wait_until="commit")
    yield
    expect(page.locator("html.modules")).to_have_count(0)
    held[0].continue_()
    page.wait_for_load_state()


def test_a_preset_that_was_tapped_early_holds(phone):
    with before_the_scripts(phone, f"{phone.address}/new/"):
        phone.page.locator("#rule-choices > summary").click()
        phone.page.get_by_label("Морський козел").check()
    phone.fill_in_party()
    phone.tap("Почати")
    expect(phone.page.locator(".rules-chip")).to_contain_text("/125")


def test_what_was_typed_early_outlasts_its_preset_and_a_change_of_language(phone):
    page = phone.page
    with before_the_scripts(phone, f"{phone.address}/new/"):
        phone.page.locator("#rule-choices > summary").click()
        page.get_by_label("Морський козел").check()
        phone.fill_in_party(limit="150")
    expect(page.get_by_label("Свої правила")).to_be_checked()
    phone.tap("English")
    expect(page.get_by_label("Player 1")).to_have_value("Оля")
    expect(page.locator("[name=limit]")).to_have_value("150")


def test_entrants_who_were_ticked_and_typed_early_are_counted(phone):
    phone.start_party()
    with before_the_scripts(phone, f"{league_of(phone.page.url)}tournaments/new/"):
        phone.page.locator("[name=here]").first.check()
        phone.page.get_by_label("Впишіть або вставте інші імена").fill("Марія\nПетро")
    expect(phone.page.locator(".head-count b")).to_have_text("3")
