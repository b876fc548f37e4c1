import re

from tests.browser.inspection import check_fit, inspect
from tests.browser.test_party_screens import LONG_NAMES
from tools.client import league_of

LISTS = ["", "standings/", "standings/?of=pairs", "history/", "records/", "players/"]
FORMS = ["share/", "settings/", "settings/rules/", "seasons/", "files/", "import/"]


def tour(phone, league, pages, check=inspect):
    for page in pages:
        phone.open(league + page)
        phone.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        check(phone)


def tour_profiles(phone, league, check):
    for table in ["standings/?of=pairs", "standings/"]:
        phone.open(league + table)
        phone.page.locator("tbody a").first.click()
        check(phone)


def open_demo(phone, server, parties):
    printed = server.command("demo", "--parties", str(parties))
    phone.open(re.findall(r"/join/\w+/", printed)[-1])
    return phone.page.url


def test_an_empty_league(phone, server):
    tour(phone, open_demo(phone, server, 0), LISTS)


def test_one_party_with_long_names_on_a_narrow_phone(new_phone, server):
    phone = new_phone(viewport={"width": 320, "height": 640})
    phone.start_party(*LONG_NAMES)
    phone.enter(LONG_NAMES[0], "101")
    league = league_of(phone.page.url)
    phone.open(league + "settings/")
    phone.page.get_by_label("Назва ліги").fill("Ш" * 60)
    phone.tap("Зберегти")
    tour(phone, league, LISTS, check_fit)
    tour(phone, league, FORMS)
    tour_profiles(phone, league, check_fit)
    phone.tap("Перейменувати, об’єднати, сховати")
    inspect(phone)
    phone.tap("Об’єднати")
    inspect(phone)
    tour(phone, "", ["/join/", re.search(r"/host/\w+/", server.log.read_text(encoding="utf-8"))[0]])


def test_the_demo_league_on_a_phone_and_a_laptop(new_phone, server):
    phone, laptop = new_phone(), new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False)
    league = open_demo(phone, server, 40)
    laptop.context.add_cookies(phone.context.cookies())
    for screen, check in [(phone, inspect), (laptop, check_fit)]:
        tour(screen, league, LISTS, check)
        tour_profiles(screen, league, check)


def test_with_text_at_double_size_names_and_wins_are_whole(phone):
    phone.start_party()
    phone.enter("Оля", "101")
    league = league_of(phone.page.url)
    for page in ["", "standings/"]:
        phone.open(league + page)
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        row = phone.page.locator("tbody tr", has_text="Ґанна")
        card, wins = (
            each.first.bounding_box() for each in (phone.page.locator(".card:has(table)"), row.locator("td"))
        )
        assert wins["x"] + wins["width"] <= card["x"] + card["width"]
        assert row.locator(".name").evaluate("name => name.scrollWidth <= name.clientWidth")
