"""The switches for light, dark or automatic, and for the text's size."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL
from tests.browser.inspection import inspect
from tests.browser.test_service_worker import switched_off, wait_until_kept

INK = {"light": "rgb(27, 26, 23)", "dark": "rgb(243, 239, 226)"}
LABELS = {"light": "Світла", "dark": "Темна", "auto": "Авто"}
NOTE_THEME_BEFORE_THE_BODY = """new MutationObserver(() => {
  if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
}).observe(document, { childList: true, subtree: true })"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", { get() { throw new DOMException("") } })"""
DARK_RULES = """() => [...document.styleSheets[0].cssRules]
  .flatMap(({ cssRules }) => [...cssRules])
  .filter(({ style }) => style.colorScheme === "dark")
  .map(({ style }) => style.cssText)"""


def choose(page, theme):
    page.locator(".themes:visible").get_by_role("button", name=LABELS[theme]).click()


def expect_theme(page, theme):
    expect(page.locator("body")).to_have_css("color", INK[theme])
    # Native controls and scrollbars follow this.
    expect(page.locator("html")).to_have_css("color-scheme", "dark" if theme == "dark" else "light only")


@pytest.mark.parametrize(("phones", "other"), [("dark", "light"), ("light", "dark")])
def test_a_choice_overrules_the_phone_until_it_is_automatic_again(new_phone, phones, other):
    phone = new_phone(color_scheme=phones)
    phone.open()
    expect_theme(phone.page, phones)
    expect(phone.control("✓ Авто")).to_be_visible()
    choose(phone.page, other)
    expect_theme(phone.page, other)
    phone.start_party()
    expect_theme(phone.page, other)
    phone.open("/how-to-play/")
    expect(phone.control(f"✓ {LABELS[other]}")).to_be_visible()
    choose(phone.page, "auto")
    expect_theme(phone.page, phones)
    phone.page.emulate_media(color_scheme=other)
    expect_theme(phone.page, other)


def test_the_chosen_dark_is_the_automatic_dark(phone):
    phone.open()
    automatic, chosen = phone.page.evaluate(DARK_RULES)
    assert chosen == automatic
    choose(phone.page, "dark")
    inspect(phone)


def test_the_choice_is_in_force_before_there_is_anything_to_paint(phone):
    phone.page.add_init_script(NOTE_THEME_BEFORE_THE_BODY)
    phone.open()
    choose(phone.page, "dark")
    phone.open("/how-to-play/")
    assert phone.page.evaluate("firstTheme") == "dark"


def test_larger_text_is_kept_and_in_force_before_there_is_anything_to_paint(phone):
    phone.page.add_init_script(NOTE_THEME_BEFORE_THE_BODY.replace("dataset.theme", "dataset.text"))
    phone.open()
    choose(phone.page, "dark")
    for label, size in [("150%", "24px"), ("100%", "16px"), ("200%", "32px")]:
        phone.tap(label)
        expect(phone.page.locator("html")).to_have_css("font-size", size)
        expect(phone.control(f"✓ {label}")).to_be_in_viewport()
    phone.open("/how-to-play/")
    assert phone.page.evaluate("firstTheme") == "largest"
    expect_theme(phone.page, "dark")


def test_another_tab_follows(phone):
    phone.open()
    tab = phone.context.new_page()
    tab.goto(phone.page.url)
    choose(phone.page, "dark")
    expect_theme(tab, "dark")


def test_paper_stays_light(phone):
    phone.open()
    choose(phone.page, "dark")
    phone.page.emulate_media(media="print", color_scheme="dark")
    expect_theme(phone.page, "light")


def test_a_switch_that_is_inserted_later_works(phone):
    phone.open()
    phone.page.evaluate("document.body.innerHTML = document.querySelector('.themes').outerHTML")
    choose(phone.page, "dark")
    expect_theme(phone.page, "dark")
    expect(phone.control("✓ Темна")).to_be_visible()


def test_it_works_for_the_page_where_nothing_can_be_stored(phone):
    phone.page.add_init_script(NO_STORAGE)
    phone.open("/how-to-play/")
    choose(phone.page, "dark")
    expect_theme(phone.page, "dark")


def test_without_scripts_the_switch_is_hidden_and_the_phone_decides(new_phone):
    phone = new_phone(java_script_enabled=False, color_scheme="dark")
    phone.open()
    expect(phone.page.locator(".themes")).to_have_count(2)
    expect(phone.page.locator(".themes:visible")).to_have_count(0)
    expect_theme(phone.page, "dark")


def test_a_kept_page_takes_a_choice_made_later_with_no_signal(new_phone, server):
    phone = new_phone(host="localhost", color_scheme="dark")
    phone.forgive(NO_SIGNAL)
    phone.open()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.start_party_from_home()
    party = phone.page.url
    wait_until_kept(phone, "Оля")
    wait_until_kept(phone, "table-card", "/")
    with switched_off(server):
        phone.open()
        choose(phone.page, "light")
        phone.open(party)
        expect(phone.page.locator("body[data-kept]")).to_be_attached()
        expect_theme(phone.page, "light")
