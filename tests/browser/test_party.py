import re

from playwright.sync_api import expect

from tests.site.test_installed_app import IPHONE
from tools.phone import PLAYERS


def test_two_pairs_from_the_home_page_to_the_goat(phone):
    page = phone.page
    phone.start_party_from_home()
    assert page.evaluate("isSecureContext") is False

    phone.enter("Оля", "7")
    phone.expect_records(0, 0)
    expect(page.locator(".records")).to_contain_text("+7 у пам’яті")
    phone.enter("Риба", "3+20", "17")
    phone.expect_records(23, 0)
    phone.enter("Риба", "11", "11")
    expect(page.get_by_text("Яйця: 22")).to_be_visible()

    phone.type_round("Іван")
    phone.tap("Кісточки", "6-4", "5-5", "2-1", "2-1")
    expect(page.locator("#preview")).to_contain_text("20 + 7 у пам’яті + 22 за яйця = 49 у запис")
    phone.tap("Зберегти")
    phone.expect_records(23, 49)

    phone.open_round(1)
    phone.tap("Виправити", "9", "Зберегти")
    phone.expect_records(23, 51)
    phone.open_round(4)
    expect(page.locator(".round[open]")).to_contain_text("20 + 9 у пам’яті + 22 за яйця = 51")
    expect(page.locator(".round[open] .tile")).to_have_count(2)

    phone.enter("Оля", "49")
    phone.expect_records(23, 100)
    phone.enter("Оля", "13")
    expect(page.get_by_role("heading", name="Козел: Ґанна + Євген")).to_be_visible()
    phone.expect_records(23, 113)
    phone.tap("Скопіювати результат")
    expect(page.get_by_text("Скопійовано")).to_be_visible()
    phone.tap("Змінити партнерів")
    expect(page.locator(".records .name")).to_have_text(["Оля", "Ґанна", "Євген", "Іван"])


def test_three_lone_players(phone):
    phone.start_party(*PLAYERS[:3], alone=True)
    phone.enter("Оля", "9", "21")
    phone.enter("Риба", "6", "6", "20")
    phone.expect_records(0, 0, 41)
    phone.enter("Оля", "5", "60")
    phone.expect_records(0, 14, 113)
    expect(phone.page.locator(".records")).to_contain_text("Всуху")
    phone.tap("Стерти останній кон")
    phone.expect_records(0, 0, 41)


def test_without_javascript(new_phone):
    phone = new_phone(java_script_enabled=False)
    page = phone.page
    phone.start_party_from_home()
    for ending, hands in [("Оля", ["8"]), ("Риба", ["10", "30"]), ("Євген", ["99"])]:
        phone.tap(ending)
        for field, hand in zip(page.get_by_role("textbox").all(), hands, strict=True):
            field.fill(hand)
        phone.tap("Зберегти")
    phone.expect_records(99, 38)
    phone.undo()
    phone.expect_records(0, 38)
    phone.tap("Іван")
    page.get_by_role("textbox").fill("63")
    phone.tap("Розрахунок")
    expect(page.locator("#preview")).to_contain_text("Цей кон завершує партію")
    phone.tap("Зберегти")
    expect(page.get_by_role("heading", name="Козел: Ґанна + Євген")).to_be_visible()


def test_the_sea_goat_preset_fills_in_its_numbers(phone):
    phone.open("/new/")
    phone.open_rules()
    phone.page.get_by_label("Морський козел").check()
    expect(phone.page.locator("[name=limit]")).to_have_value("125")
    phone.page.get_by_text("Інші правила", exact=True).click()
    phone.page.locator("[name=limit]").fill("150")
    expect(phone.page.get_by_label("Свої правила")).to_be_checked()


def test_the_first_load_is_all_ours(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.start_party_from_home()
    phone.enter("Ґанна", "7")
    assert any(address.endswith("/outbox/") for address in asked)
    assert [address for address in asked if not address.startswith(phone.address)] == []


def test_a_round_left_open_hides_neither_the_next_one_nor_the_goat(new_phone):
    scorer, watcher = (new_phone(viewport={"width": 320, "height": 568}) for _ in range(2))
    scorer.start_party()
    for _ in range(4):
        scorer.enter("Оля", "20")
    watcher.open(scorer.page.url)
    for hand, newest in [("5", "#board .round:nth-of-type(5)"), ("30", ".verdict")]:
        for phone in (scorer, watcher):
            phone.open_round(1)
        scorer.enter("Оля", hand)
        for phone in (scorer, watcher):
            expect(phone.page.locator(newest)).to_be_attached()
            phone.page.wait_for_timeout(200)  # A round that opens scrolls a moment later.
            expect(phone.page.locator(newest)).to_be_in_viewport(ratio=0.9)


def test_a_working_taller_than_the_sheet_opens_at_its_top(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.start_party()
    phone.enter("Риба", "21", "18")
    phone.open_round(1)
    expect(phone.page.locator(".round .doubt")).to_be_visible()
    phone.page.wait_for_timeout(200)
    expect(phone.page.locator(".round summary")).to_be_in_viewport(ratio=0.9)


def test_the_page_runs_one_bundle(new_phone):
    """A second one would bring its own copies of the modules that they share."""
    phone = new_phone(user_agent=IPHONE)  # Its page has the most parts.
    phone.start_party()
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    scripts = {script for address in fetched for script in re.findall(r"/js/(.*)\.\w+\.js$", address)}
    assert scripts == {"party/all", "theme", "plain/loader"}
