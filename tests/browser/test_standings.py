"""The standings on a phone: nothing slides sideways, and every figure is a tap away."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.transfer.in_and_out import league_file

NAMES = [
    "Володимир Степанович",
    "Олександра Костянтинівна Нечипоренко-Задунайська з п’ятого",
    "Ш" * 60,
    "Оля",
    "Дід Панас",
    "Гість",
]
VIEWS = ["", "?of=pairs", "?sort=form", "?sort=average", "?sort=-share", "?sort=rating&period=today"]
# Whatever scrolls sideways, is cut off, or reaches out of its cell.
_NOT_WHOLE = """() => {
  const boxes = [document.documentElement, ...document.querySelectorAll(".card, .card *, .periods")];
  const isWider = (box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1;
  const sticksOut = (cell) => {
    const content = document.createRange();
    content.selectNodeContents(cell);
    const [inner, outer] = [content.getBoundingClientRect(), cell.getBoundingClientRect()];
    return inner.left < outer.left - 1 || inner.right > outer.right + 1;
  };
  const cells = [...document.querySelectorAll("th, td")].filter((cell) => cell.offsetWidth);
  return [...boxes.filter(isWider), ...cells.filter(sticksOut)].map((box) => box.outerHTML.slice(0, 120));
}"""


def yard(places_by):
    """A hundred and twenty parties with long names, a guest, a retired player and thirty seasons."""
    started = datetime.now(UTC).isoformat()
    regulars = [NAMES[turn % 5 : 5] + NAMES[: turn % 5] for turn in range(119)]
    seatings = [*regulars, [NAMES[5], *NAMES[:3]]]
    parties = [
        {"started": started, "sides": [seats[:2], seats[2:4]], "result": [number % 90, 101 + number]}
        for number, seats in enumerate(seatings)
    ]
    return league_file(
        *parties,
        name="Двір на Садовій",
        places_by=places_by,
        players=[{"name": "Дід Панас", "retired": True}],
        seasons=[
            {"name": f"Великий літній сезон {year} року", "from": f"{year}-05-01", "to": f"{year}-09-30"}
            for year in range(1990, 2020)
        ],
    )


@pytest.fixture(scope="module")
def leagues(server, tmp_path_factory):
    """The address of a league for each way of giving places."""
    addresses = {}
    for places_by in ("wins", "share", "rating"):
        file = tmp_path_factory.mktemp("league") / "yard.json"
        file.write_text(json.dumps(yard(places_by)), encoding="utf-8")
        addresses[places_by] = re.search(r"/l/\w+/", server.command("import", str(file)))[0]
    return addresses


def unfold(page):
    page.locator("label[for=all-figures]").click()


def figures_in_sight(page):
    return page.locator(".standings tbody tr").first.locator("td:visible")


def test_nothing_slides_sideways(phone, leagues):
    def check_each_size(case):
        for width, text_size in [(360, "100%"), (360, "130%"), (320, "100%"), (320, "200%")]:
            phone.page.set_viewport_size({"width": width, "height": 640})
            phone.page.evaluate("size => (document.documentElement.style.fontSize = size)", text_size)
            assert phone.page.evaluate(_NOT_WHOLE) == [], (case, width, text_size)

    pages = [f"{leagues['wins']}standings/{view}" for view in VIEWS]
    for address in [*pages, f"{leagues['share']}standings/", f"{leagues['rating']}standings/"]:
        phone.open(address)
        check_each_size(address)
        unfold(phone.page)
        phone.page.locator(".periods summary").click()
        check_each_size(f"{address}, unfolded")


@pytest.mark.parametrize("width", [320, 360])
def test_many_seasons_take_one_line_and_leave_the_table_in_sight(new_phone, leagues, width):
    phone = new_phone(viewport={"width": width, "height": 640})
    phone.open(leagues["share"] + "standings/?period=year")
    assert phone.page.locator(".periods").bounding_box()["height"] < 60
    expect(phone.page.locator("tbody tr").first).to_be_in_viewport(ratio=1)


def test_periods_figures_and_sorting_need_no_script(new_phone, leagues):
    phone = new_phone(java_script_enabled=False)
    page = phone.page
    phone.open(leagues["share"] + "standings/")
    expect(figures_in_sight(page)).to_have_text([re.compile("%"), re.compile(r"\d+")])
    unfold(page)
    expect(figures_in_sight(page)).to_have_count(8)

    page.get_by_role("link", name="Козлів").click()
    expect(figures_in_sight(page).last).to_have_attribute("data-label", "Козлів")

    page.locator(".periods summary").click()
    page.get_by_role("link", name="Минулий місяць").click()
    expect(page.locator("h1")).to_contain_text("за минулий місяць")


def test_one_tap_hides_the_retired(phone, leagues):
    phone.open(leagues["wins"] + "standings/")
    row = phone.page.locator("tbody tr", has_text="Дід Панас")
    expect(row).to_contain_text("Не грає")
    phone.tap("Сховати тих, хто не грає (1)")
    expect(phone.control("Показати тих, хто не грає (1)")).to_be_visible()
    expect(row).to_have_count(0)


def test_paper_has_every_figure(phone, leagues):
    phone.open(leagues["wins"] + "standings/")
    phone.page.emulate_media(media="print")
    expect(figures_in_sight(phone.page)).to_have_count(8)


@pytest.mark.parametrize("width", [840, 1280])
def test_a_wide_screen_has_every_figure(new_phone, leagues, width):
    laptop = new_phone(viewport={"width": width, "height": 800}, is_mobile=False)
    laptop.open(leagues["share"] + "standings/")
    expect(figures_in_sight(laptop.page)).to_have_count(8)
    assert laptop.page.evaluate(_NOT_WHOLE) == []


def test_it_passes_inspection_folded_and_unfolded(phone, leagues):
    phone.open(leagues["share"] + "standings/")
    inspect(phone)
    unfold(phone.page)
    inspect(phone)
