import json
import re

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.inspection import inspect

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False, "has_touch": False}
LONG = "Олександра Вишневецька-Острозька"
# What a slide holds that is cut off, or is smaller than reads across a room.
_UNREADABLE = """() => [...document.querySelectorAll(".slide")].flatMap((slide) => {
  slide.hidden = false;
  const texts = [...slide.querySelectorAll("*")].filter((each) => !each.children.length && each.offsetHeight);
  const floor = slide.getBoundingClientRect().bottom + 1;
  const isCut = (each) => !each.matches(".slide-number") && each.getBoundingClientRect().bottom > floor;
  const isSmall = (each) => each.textContent.trim() && parseFloat(getComputedStyle(each).fontSize) < 27;
  const isClipped = (each) => each.matches(".name, th") && each.scrollWidth > each.clientWidth + 1;
  const bad = texts.filter((each) => isCut(each) || isClipped(each) || isSmall(each));
  return bad.map((each) => each.outerHTML);
})"""


@pytest.fixture(scope="module")
def example(server, tmp_path_factory):
    """The example file with long names, and the fullest bracket and table that a slide can hold."""
    file = json.loads(
        (cast.EXAMPLES / "tournaments.json").read_text(encoding="utf-8").replace("Гравець", LONG)
    )
    entrants = [[f"{LONG} {number}"] for number in range(1, 33)]
    stage = [{"sides": [[first], [first + 1]]} for first in range(0, 32, 2)]
    decided = [fixture | {"walkover": 0} for fixture in stage[:12]]
    file["tournaments"] += [
        {"name": "Сітка", "format": "knockout", "entrants": entrants[:16], "stages": [stage[:8]]},
        {"name": "Ш" * 60, "format": "swiss", "entrants": entrants, "stages": [decided + stage[12:]]},
    ]
    path = tmp_path_factory.mktemp("files") / "league.json"
    path.write_text(json.dumps(file), encoding="utf-8")
    return json.loads(server.command("import", str(path), "--json"))["links"]


@pytest.fixture(scope="module")
def seasons(server):
    code = "import json, tests.tournament.halls as halls; print(json.dumps(halls.seasons()))"
    return json.loads(server.command("shell", "--no-imports", "--command", code))


def homes(phone, links, role):
    """By the tournament's name."""
    phone.open(links[role])
    phone.open(f"{links['watch']}tournaments/")
    listed = phone.page.locator("main .menu a").all()
    return {each.locator("b").text_content(): each.get_attribute("href") for each in listed}


def test_the_owners_pages_on_a_narrow_phone(new_phone, example):
    phone = new_phone(viewport={"width": 320, "height": 640})
    found = homes(phone, example, "owner")
    inspect(phone)
    running, knockout, mixer = found["Сітка"], found["Турнір 2"], found["Турнір 4"]
    for page in (f"{knockout}grid/", f"{mixer}grid/", f"{mixer}entrants/", f"{mixer}settings/", running):
        phone.open(page)
        inspect(phone)
    phone.page.locator(".fixture > a").first.click()
    phone.page.get_by_text("Результат із паперу").click()
    inspect(phone)


def test_the_big_screen_cuts_nothing_off_and_turns_its_slides_with_no_touch(new_phone, example):
    television = new_phone(**TELEVISION)
    found = homes(television, example, "watch")
    for name, home in found.items():
        television.open(f"{home}screen/")
        assert television.page.evaluate(_UNREADABLE) == [], name
    television.page.clock.install()
    television.open(f"{found['Турнір 2']}screen/")
    expect(television.page.locator(".qr")).to_be_in_viewport(ratio=1)
    second = television.page.locator(".slide").nth(1)
    expect(second).to_be_hidden()
    television.page.clock.fast_forward(12_500)
    expect(second).to_be_visible()


def test_the_big_screen_has_whole_names_of_pairs_and_scrolls_on_a_phone(new_phone, phone, seasons):
    television = new_phone(**TELEVISION)
    for name in ("double", "groups", "knock-out of 16"):
        television.open(f"{seasons[name]}screen/")
        assert television.page.evaluate(_UNREADABLE) == [], name
    phone.open(f"{seasons['groups']}screen/")
    for group in range(4):
        expect(phone.page.locator(".panel-table:visible h2").nth(group)).to_contain_text(str(group + 1))
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def pages_of_a4(phone, page):
    phone.open(page)
    return len(re.findall(rb"/MediaBox \[0 0 59[45]\S* 84[12]", phone.page.pdf(prefer_css_page_size=True)))


def test_the_notice_board_takes_one_sheet_in_mid_season(phone, seasons):
    assert [pages_of_a4(phone, f"{seasons[name]}print/table/") for name in ("double", "groups")] == [1, 1]


def test_a_bracket_takes_a_sheet_for_each_branch(phone, seasons):
    for count, sheets in {2: 1, 5: 1, 16: 1, 32: 3, 128: 9}.items():
        assert pages_of_a4(phone, f"{seasons[f'knock-out of {count}']}print/draw/") == sheets, count


def test_the_papers_fill_whole_sheets_of_a4(phone, example):
    found = homes(phone, example, "watch")
    for page, sheets in [(f"{found['Сітка']}print/sheets/", 2), (f"{found['Турнір 1']}print/draw/", 1)]:
        assert pages_of_a4(phone, page) == sheets


def test_with_no_signal_a_tap_leaves_the_draw_on_the_screen(phone, example):
    phone.open(homes(phone, example, "score")["Сітка"])
    phone.forgive("net::ERR")
    phone.context.set_offline(True)
    phone.tap("Почати партію")
    expect(phone.page.locator(".toast")).to_contain_text("зв’язку")
    expect(phone.page.locator("#present")).to_be_visible()
