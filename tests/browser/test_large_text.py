"""The screens at the table with text at 200%, and with first names that only a patronymic tells apart."""

import pytest
from playwright.sync_api import expect

from tests.browser.evening.yard import arrive, close_panel, open_queue
from tests.browser.inspection import check_fit
from tests.browser.test_small_screens import (  # noqa: F401
    SMALL,
    USUAL,
    _needs_roboto,
    check_entry,
    names_as_drawn,
    on_each_screen,
    out_of_view,
    page_scroll,
)

NAMES = ("Олександр Петрович", "Олександр Іванович", "Олександра Петрівна", "Валентина Миколаївна")
WAITING = ("Олександр Павлович", "Валентина Михайлівна")
# The words that are drawn on two lines, or cut off by the box that holds them.
_DAMAGED_WORDS = """(root) => {
  const damaged = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen")) continue;
    const box = (text.parentElement.closest(".name, .goat-name, .evening-names, td") ?? document.body)
      .getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}0-9]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      const isCut = first && (first.right > Math.min(box.right, innerWidth) + 1 ||
        (text.parentElement.matches(".name, .goat-name, .evening-names") && first.bottom > box.bottom + 6));
      if (second || isCut) damaged.push(word);
    }
  }
  return damaged;
}"""


def with_text(phone, size):
    phone.page.add_init_script(f"localStorage.setItem('kozel:text', '{size}')")
    return phone


@pytest.fixture
def large(phone):
    return with_text(phone, "largest")


def check_words(phone, *parts):
    check_fit(phone)
    for part in parts:
        shown = phone.page.locator(part).filter(visible=True).first
        assert shown.evaluate(_DAMAGED_WORDS) == [], part


def test_the_banner_stays_a_strip(large):
    large.open()
    assert large.page.locator(".hero").bounding_box()["height"] < 100
    check_words(large, ".hero", ".foot")


@pytest.mark.parametrize(("size", "least_px"), [("usual", 19), ("largest", 27)])
def test_namesakes_are_told_apart_on_the_board(phone, size, least_px):
    with_text(phone, size).start_party(*NAMES)
    arrive(phone, *WAITING)
    phone.enter(NAMES[0], "25")
    check_words(phone, ".controls", ".queue-line")
    assert names_as_drawn(phone, ".controls") == list(NAMES)
    assert names_as_drawn(phone, ".records")[:3] == ["О. Петрович", "О. Іванович", "О. Петрівна"]
    key = phone.page.locator(".controls .name").first
    assert key.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= least_px
    assert page_scroll(phone) == 0
    for screen in on_each_screen(phone):
        assert out_of_view(phone, ".record, .controls .key") == [], screen


def test_a_short_form_is_never_another_players_name(large):
    large.start_party("Олександр Петрович", "Олександр Іванович", "Петро", "Олексій Іванович", alone=True)
    first, second, *_others = names_as_drawn(large, ".records")
    assert not "Петро".startswith(first.rstrip("…"))
    assert not second.startswith(("Іва", "О. Іва"))


def test_three_sides_keep_their_names_whole(large):
    large.start_party(*NAMES[:3], alone=True)
    assert names_as_drawn(large, ".controls") == list(NAMES[:3])
    check_words(large, ".controls")


def test_the_entry_is_in_view_with_either_pad(large):
    large.start_party(*NAMES)
    large.type_round("Риба", "20", "12")
    check_entry(large, "20 у запис")
    large.tap("Кісточки", "6-4")
    check_entry(large, "20 у запис")


def test_no_word_breaks_from_the_queue_to_the_standings(large):
    large.start_party(*NAMES)
    league = large.page.url.partition("/p/")[0]
    arrive(large, *WAITING)
    open_queue(large)
    check_words(large, ".panel")
    close_panel(large)
    large.enter(NAMES[0], "105")
    expect(large.page.locator(".news-moves")).to_be_visible()
    check_words(large, ".verdict", ".afterwards")
    large.tap("Підсумок вечора")
    check_words(large, ".evening")
    close_panel(large)
    large.tap("Меню партії")
    check_words(large, ".panel")
    large.tap("Таблиця")
    expect(large.page.locator(".season-player")).to_have_count(4)
    check_words(large, ".panel")
    large.click(large.page.locator(".season-player").first)
    expect(large.page.locator(".season-totals")).to_be_visible()
    check_words(large, ".panel")
    large.open(f"{league}/standings/")
    for _screen in on_each_screen(large, (SMALL, USUAL, (844, 390), (1024, 768))):
        check_words(large, "main")


def test_a_name_stays_whole_beside_the_five_columns_of_the_phones_table(phone):
    phone.start_party("Костянтин Володимирович", *NAMES[1:])
    phone.enter(NAMES[1], "105")
    phone.tap("Меню партії", "Таблиця")
    expect(phone.page.locator(".season-table thead th")).to_have_count(5)
    for _screen in on_each_screen(phone):
        check_words(phone, ".season-table")
