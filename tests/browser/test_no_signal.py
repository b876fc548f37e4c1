"""An evening on plain HTTP with the network cut."""

from playwright.sync_api import expect

from tests.browser.at_the_table import expect_on_the_sheet, exported, save_hands
from tests.browser.inspection import inspect


def play(phone, *rounds):
    for ending, hands, records in rounds:
        phone.save(ending, *hands.split())
        phone.expect_records(*records)


def play_an_evening(phone):
    page = phone.page
    play(phone, ("Оля", "7", (0, 0)), ("Риба", "23 18", (23, 0)), ("Риба", "11 11", (23, 0)))
    expect(page.locator(".records")).to_contain_text("+7 у пам’яті")
    expect(page.get_by_text("Яйця: 22")).to_be_visible()
    phone.type_round("Іван", "20")
    expect(page.locator("#preview")).to_contain_text("20 + 7 у пам’яті + 22 за яйця = 49 у запис")
    phone.tap("Зберегти")
    phone.expect_records(23, 49)
    phone.open_round(2)
    expect(page.locator(".round[open] .doubt")).to_be_visible()
    play(phone, ("Євген", "90", (113, 49)))
    expect(page.get_by_role("heading", name="Козел: Оля + Іван")).to_be_visible()

    phone.tap("Змінити партнерів")
    expect(page.locator(".records .name")).to_have_text(["Оля", "Ґанна", "Євген", "Іван"])
    play(phone, ("Іван", "14", (14, 0)), ("Ґанна", "60", (14, 60)), ("Оля", "41", (14, 101)))

    phone.tap("Переможці лишаються")
    expect(page.get_by_label("Гравець 2")).to_have_value("Ґанна")
    phone.fill_in_party("Оля", "Ґанна", "Мар’яна", "іван", limit="60")
    phone.tap("Почати")
    expect(page.locator(".records .name")).to_have_text(["Оля", "Ґанна", "Мар’яна", "Іван"])
    play(phone, ("Мар’яна", "35", (35, 0)), ("Оля", "13", (35, 13)), ("Іван", "25", (60, 13)))
    expect(page.get_by_role("heading", name="Козел: Оля + Ґанна")).to_be_visible()


def without_ids_and_times(value):
    if isinstance(value, dict):
        differing = {"id", "follows", "started", "exported"}
        return {key: without_ids_and_times(each) for key, each in value.items() if key not in differing}
    return [without_ids_and_times(each) for each in value] if isinstance(value, list) else value


def test_an_evening_with_no_signal_gives_the_league_that_a_signal_gives(new_phone):
    online, offline = new_phone(), new_phone()
    online.start_party()
    play_an_evening(online)
    online.expect_all_sent()

    offline.start_party()
    assert offline.page.evaluate("isSecureContext") is False
    offline.lose_signal()
    play_an_evening(offline)
    expect(offline.control("Не надіслано: 13")).to_be_visible()
    inspect(offline)
    offline.regain_signal()
    offline.expect_all_sent()

    league = exported(offline)
    assert [len(party["rounds"]) for party in league["parties"]] == [5, 3, 3]
    assert len(league["players"]) == 5
    assert without_ids_and_times(league) == without_ids_and_times(exported(online))
    offline.page.reload()
    offline.expect_records(60, 13)


def test_a_new_party_takes_any_table_and_rules(phone):
    phone.start_party()
    phone.lose_signal()
    save_hands(phone, 101)
    phone.tap("Нова партія")
    phone.fill_in_party("Петро", "Оля", "петро", alone=True, threshold="20")
    phone.tap("Почати")
    expect(phone.page.locator("#new-party .error")).to_contain_text("петро")
    inspect(phone)
    phone.page.get_by_label("Гравець 3").fill("Тарас")
    phone.tap("Почати")
    play(phone, ("Оля", "19 20", (0, 0, 20)))
    phone.regain_signal()
    phone.expect_all_sent()
    phone.page.reload()
    phone.expect_records(0, 0, 20)


def test_an_undo_can_be_taken_back(phone):
    phone.start_party()
    phone.enter("Оля", "21")
    phone.lose_signal()
    phone.undo()
    phone.expect_records(0, 0)
    phone.tap("Скасувати")
    phone.expect_records(0, 21)
    phone.regain_signal()
    expect_on_the_sheet(phone, 21)


def test_an_unsent_round_can_be_corrected_or_deleted(phone):
    phone.start_party()
    phone.lose_signal()
    save_hands(phone, 21, 14, 15)
    phone.open_round(1)
    inspect(phone)
    phone.tap("Виправити", "3", "0")
    expect(phone.page.locator("#preview")).to_contain_text("30")
    phone.tap("Зберегти")
    phone.expect_records(0, 59)
    phone.open_round(2)
    phone.tap("Стерти")
    phone.expect_records(0, 45)
    phone.regain_signal()
    expect_on_the_sheet(phone, 30, 15)


def test_what_needs_a_signal_says_so_and_the_page_stays(phone):
    phone.start_party()
    phone.enter("Оля", "21")
    party, toast = phone.page.url, phone.page.locator(".toast")
    phone.lose_signal()
    for way_out in ["Меню партії/Дата й примітка", "Журнал змін"]:
        toast.evaluate_all("(all) => all.forEach((each) => each.remove())")
        phone.tap(*way_out.split("/"))
        expect(toast).to_contain_text("Для цього потрібен зв’язок")
        assert phone.page.url.partition("#")[0] == party
        phone.expect_records(0, 21)


def test_the_browser_asks_before_a_reload_that_would_lose_the_page(phone):
    phone.start_party()
    asked = []
    phone.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    phone.enter("Оля", "21")
    phone.page.reload()
    phone.lose_signal()
    save_hands(phone, 14)
    with phone.page.expect_event("dialog"):
        phone.page.evaluate("void setTimeout(() => location.reload())")
    assert asked == ["beforeunload"]
    phone.expect_records(0, 35)


def test_the_rules_card_opens(phone):
    phone.start_party(limit="125")
    phone.lose_signal()
    phone.page.locator(".rules-chip").click()
    expect(phone.page.locator("#panel")).to_contain_text("125")
    inspect(phone)
    phone.page.go_back()
    expect(phone.control("Риба")).to_be_visible()
