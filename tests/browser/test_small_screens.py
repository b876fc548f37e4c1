import pytest
from playwright.sync_api import expect

SMALL, SIDEWAYS, USUAL = (320, 568), (640, 360), (360, 640)
ALIKE = ("Олександр", "Олександра", "Олександр К.", "Олександр П.")
ENDS = "Цей кон завершує партію."
ENTRY = ".written, .entry-title, .entry select, [data-close], .hand, #preview > *, #entry button"
BOARD = ".record, .carried, .stale-note, #unsent > *, .sheet, .controls .key"

# What is drawn but reaches past the screen, or past a parent that clips or scrolls.
_OUT_OF_VIEW = """selector => {
  const holds = (outer, inner) =>
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const isWithin = (parent, box) =>
    parent === document.body ||
    ((getComputedStyle(parent).overflow === "visible" || holds(parent.getBoundingClientRect(), box)) &&
      isWithin(parent.parentElement, box));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return [...document.querySelectorAll(selector)]
    .filter((each) => each.offsetHeight)
    .filter((each) => {
      const box = each.getBoundingClientRect();
      return !holds(screen, box) || !isWithin(each.parentElement, box);
    })
    .map((each) => each.outerHTML.slice(0, 120));
}"""

_AS_DRAWN = """labels => labels.map((label) => {
  const short = label.querySelector("[data-short]");
  const text = short ? JSON.parse(getComputedStyle(short, "::before").content) : label.textContent;
  return label.scrollWidth > label.clientWidth ? "cut by the browser" : text;
})"""

_BROKEN_NUMBERS = """cells => cells.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/[0-9]+/g)].filter(({ 0: number, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + number.length);
    return range.getClientRects().length > 1;
  }).map(String))"""

# The first number of each tile, row by row.
_ROWS_OF_TILES = """() => {
  const rows = {};
  for (const tile of document.querySelectorAll("[data-tile]")) {
    rows[tile.offsetTop] = (rows[tile.offsetTop] ?? "") + tile.dataset.tile[0];
  }
  return Object.values(rows);
}"""

_TILES_UNDER_THE_PREVIEW = """() => {
  const preview = document.getElementById("preview").getBoundingClientRect();
  const isUnder = ({ top, right }) => top < preview.bottom - 1 && right > preview.left + 1;
  const tiles = [...document.querySelectorAll("[data-tile]")];
  return tiles.filter((each) => isUnder(each.getBoundingClientRect())).map((each) => each.dataset.tile);
}"""


@pytest.fixture(scope="module", autouse=True)
def _needs_roboto(chromium):
    with chromium.new_page() as page:
        if not page.evaluate("new FontFace('probe', 'local(Roboto)').load().then(() => true, () => false)"):
            pytest.skip("skipped the small screens: they are measured in Android’s font, Roboto")


def resize(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def on_each_screen(phone, sizes=(SMALL, SIDEWAYS, USUAL)):
    for size in sizes:
        resize(phone, size)
        yield size


def out_of_view(phone, selector):
    return phone.page.evaluate(_OUT_OF_VIEW, selector)


def page_scroll(phone):
    return phone.page.evaluate("document.documentElement.scrollHeight - innerHeight")


def smallest_side(phone, selector):
    boxes = phone.page.locator(selector).filter(visible=True)
    return min(boxes.evaluate_all("all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])"))


def names_as_drawn(phone, part):
    return phone.page.locator(f"{part} .name:visible").evaluate_all(_AS_DRAWN)


def check_entry(phone, *preview):
    """On every screen the whole entry is in view, with a preview that says these things."""
    for words in preview:
        expect(phone.page.locator("#preview")).to_contain_text(words)
    for size in on_each_screen(phone):
        assert out_of_view(phone, ENTRY) == [], size
        assert page_scroll(phone) == 0, size
        assert smallest_side(phone, ".entry .key, .hand, .entry select, [data-close]") >= 48, size


def check_board(phone):
    for size in on_each_screen(phone):
        assert out_of_view(phone, BOARD) == [], size
        assert page_scroll(phone) == 0, size
        assert smallest_side(phone, ".sheet, .controls .key") >= 48, size
        mark, eggs = (phone.page.locator(each).bounding_box() for each in ("#unsent > *", ".carried"))
        assert mark["y"] + mark["height"] <= eggs["y"], size


def check_told_apart(drawn):
    """Each is a beginning and an end that only its own player's name has."""
    for name, text in zip(ALIKE, drawn, strict=True):
        head, _, tail = text.partition("…")
        meant = [each for each in ALIKE if each.startswith(head) and each.endswith(tail)] if tail else [text]
        assert meant == [name], text


def test_a_fish_of_four_is_in_view_with_its_notes(phone):
    phone.start_party(*ALIKE, alone=True)
    phone.type_round("Риба", "2", "5", "102", "6")
    check_entry(phone, "завжди парна", "майже неможливо", ENDS, "6 запам’ятовуємо")

    # Where not all can fit, it is the working that gives way.
    resize(phone, (320, 480))
    assert out_of_view(phone, "#preview .sum") != []
    assert out_of_view(phone, "#preview > :not(.sum), #entry button") == []


def test_the_tile_picker_leaves_room_for_a_fish_of_four(phone):
    phone.start_party(*ALIKE, alone=True)
    phone.type_round("Риба", "2", "20", "31", "")
    phone.tap("Кісточки", "6-4", "3-2")
    check_entry(phone, "15 у запис")
    for size, least in zip(on_each_screen(phone), (44, 48, 48), strict=True):
        assert smallest_side(phone, ".picker button") >= least, size

    phone.tap("1-0")
    expect(phone.page.locator("#preview")).to_contain_text("завжди парна")
    for size in on_each_screen(phone):
        assert out_of_view(phone, "#preview > :not(.sum), #entry button") == [], size


def test_each_number_has_its_row_of_tiles_and_nothing_covers_them(phone):
    phone.start_party()
    phone.type_round("Риба", "21", "")
    phone.tap("Кісточки", "6-4")
    for size in on_each_screen(phone, (USUAL, SMALL, (375, 553))):
        assert phone.page.evaluate(_ROWS_OF_TILES) == [str(number) * (number + 1) for number in range(7)]
        assert phone.page.evaluate(_TILES_UNDER_THE_PREVIEW) == [], size
        assert page_scroll(phone) == 0, size
    resize(phone, SIDEWAYS)
    assert phone.page.evaluate(_ROWS_OF_TILES) == ["2223333", "1144444", "0555555", "6666666"]


def test_a_refusal_does_not_push_save_from_under_the_tiles(phone):
    resize(phone, (375, 553))
    phone.start_party()
    phone.type_round("Оля", "250")
    phone.tap("Кісточки", "Зберегти")
    expect(phone.page.locator("#entry-error")).to_contain_text("забагато")
    assert out_of_view(phone, "#entry-error, #entry button") == []
    assert page_scroll(phone) == 0


def test_two_keys_take_the_room_of_four(phone):
    phone.start_party()
    four = phone.page.locator(".players").first.bounding_box()
    phone.start_party("Ми", "Вони", alone=True)
    assert phone.control("Ми").bounding_box()["height"] == pytest.approx(four["height"], abs=4)


def test_a_fish_between_pairs_is_in_view_with_its_notes(phone):
    phone.start_party(*ALIKE)
    phone.type_round("Риба", "21", "102")
    check_entry(phone, "завжди парна", "майже неможливо", ENDS)


def test_four_fields_the_partner_and_the_lone_six_are_in_view(phone):
    phone.start_party(*ALIKE, lone_six="50", partner_pips="added", fish_writes="all")
    phone.type_round("Риба", "2", "5", "100", "6")
    check_entry(phone, "завжди парна", "майже неможливо", ENDS, "з найлегшої руки")
    phone.tap("Закрити")
    phone.type_round(ALIKE[0], "12", "")
    expect(phone.control("Лише 6-6")).to_be_visible()
    check_entry(phone)
    phone.tap("Лише 6-6", "Далі", "4", "7", "Далі", "5")
    check_entry(phone, "від партнера переможця", ENDS)


def test_the_correction_page_is_in_view(phone):
    phone.start_party(*ALIKE, alone=True)
    phone.enter("Риба", "10", "5", "20", "2")
    phone.open_round(1)
    phone.tap("Виправити")
    expect(phone.page.locator("#preview")).to_contain_text("20 у запис")
    phone.tap("1", "0", "2")
    check_entry(phone, "завжди парна", "майже неможливо", ENDS)


@pytest.mark.parametrize("tied_fish", [("3", "3"), ("3", "3", "5", "5")], ids=["pairs", "four"])
def test_the_board_needs_no_scroll_with_no_signal(phone, tied_fish):
    phone.start_party(*ALIKE, alone=len(tied_fish) == 4)
    phone.enter("Риба", *tied_fish)
    phone.forgive("net::ERR")
    phone.context.set_offline(True)
    phone.type_round("Риба", *tied_fish)
    phone.tap("Зберегти")
    expect(phone.page.locator("#unsent > *")).to_be_visible()
    expect(phone.page.locator(".stale-note")).to_contain_text("Немає зв’язку")
    expect(phone.page.locator(".carried")).to_be_visible()
    check_board(phone)


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS], ids=["small", "sideways"])
def test_the_end_is_in_view_and_undo_is_never_where_save_was(phone, size):
    resize(phone, size)
    phone.start_party(*ALIKE)
    undo = phone.page.locator("#undo").bounding_box()
    phone.type_round(ALIKE[0], "102")
    save = phone.control("Зберегти").bounding_box()
    assert save["x"] >= undo["x"] + undo["width"]

    phone.tap("Зберегти")
    expect(phone.control("Реванш")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".goat-name")).to_be_visible()
    assert out_of_view(phone, ".verdict, .record") == []
    assert phone.page.locator("#undo").bounding_box()["y"] >= save["y"] + save["height"]

    phone.tap("Переможці лишаються")
    expect(phone.control("Почати")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("#board")).to_be_hidden()


def test_names_that_begin_alike_are_cut_in_the_middle(phone):
    resize(phone, SMALL)
    phone.start_party(*ALIKE, alone=True)
    assert names_as_drawn(phone, ".controls") == list(ALIKE)
    check_told_apart(names_as_drawn(phone, ".records"))
    phone.type_round("Риба")
    check_told_apart(names_as_drawn(phone, ".records"))
    check_told_apart(names_as_drawn(phone, ".hands"))
    expect(phone.page.get_by_role("textbox", name=ALIKE[3], exact=True)).to_be_visible()

    resize(phone, (900, 700))
    assert names_as_drawn(phone, ".hands") == list(ALIKE)


def test_names_that_differ_in_the_middle_show_it_on_the_keys_and_in_the_preview(phone):
    resize(phone, SMALL)
    names = [f"Олександрівський-{number}-Коваленко" for number in "789"]
    phone.start_party(*names, alone=True)
    for number, key in zip("789", names_as_drawn(phone, ".controls"), strict=True):
        assert number in key

    phone.type_round(names[0], "20", "30")
    expect(phone.page.locator("#preview")).to_contain_text("30 у запис")
    for number, label in zip("89", names_as_drawn(phone, "#preview"), strict=True):
        assert number in label


def test_a_name_is_cut_between_whole_characters(phone):
    resize(phone, SMALL)
    flags = ("🇺🇦", "🇵🇱", "🇱🇹")
    phone.start_party(*("Олександрівський" + flag * 6 for flag in flags), alone=True)
    for flag, key in zip(flags, names_as_drawn(phone, ".controls"), strict=True):
        assert key.partition("…")[2] in (flag, flag * 2, flag * 3)


def test_a_name_that_fits_in_a_smaller_font_or_begins_unlike_keeps_its_beginning(phone):
    resize(phone, SMALL)
    phone.start_party("Олександр", "Олександра", "Костянтинопольський", alone=True)
    assert names_as_drawn(phone, ".controls") == ["Олександр", "Олександра", "cut by the browser"]


@pytest.mark.parametrize("hands", [("10", "17"), ("10", "17", "20", "8")], ids=["pairs", "four"])
def test_an_opened_fish_shows_correct_and_delete(phone, hands):
    phone.start_party(*ALIKE, alone=len(hands) == 4)
    for _ in range(2):
        phone.enter("Риба", *hands)
    for size in on_each_screen(phone):
        for number in (1, 2):
            phone.open_round(number)
            expect(phone.page.locator(".round[open] summary")).to_be_in_viewport(ratio=0.9)
            for action in ("Виправити", "Стерти"):
                expect(phone.control(action), f"{action} at {size}").to_be_in_viewport(ratio=0.9)


def test_a_number_stays_whole_beside_a_long_name_in_the_line_up(new_phone):
    first, second = new_phone(), new_phone()
    first.start_party("Олександрівна", "Костянтинович", alone=True)
    second.context.add_cookies(first.context.cookies())
    second.open(first.page.url)
    second.forgive("409")
    second.lose_signal()
    second.save("Олександрівна", "16")
    first.enter("Костянтинович", "16")
    second.regain_signal()
    expect(second.page.locator(".line-up")).to_be_visible()
    for width in range(320, 400, 5):
        resize(second, (width, 640))
        assert second.page.locator(".line-up td").evaluate_all(_BROKEN_NUMBERS) == [], width
