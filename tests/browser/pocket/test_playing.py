"""Keeping score in the pocket edition."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import check_fit, inspect
from tests.browser.old_phone import make_old
from tests.browser.pocket.in_hand import penalties_in
from tests.cast import kozel
from tests.prepared import migrated
from tests.transfer.pocket import copy_of, party
from tools.phone import HOST


def test_two_parties_with_no_host_reach_a_league(pocket, host, tmp_path):
    pocket.wait_until_kept()
    host.stop()
    pocket.reload()
    pocket.start()
    pocket.enter("Оля", "7")
    pocket.enter("Риба", "20", "20")
    pocket.reload()
    pocket.type_round("Ґанна", "1")
    pocket.reload()
    pocket.retype("5")
    pocket.expect_records(55, 0)
    pocket.enter("Іван", "94")
    expect(pocket.page.locator(".goat-name")).to_have_text("Ґанна + Євген")
    pocket.reload()
    pocket.tap("Нова партія")
    pocket.start("Оля", "Іван", "Марʼяна", alone=True, limit="50", fish_writes="all")
    pocket.enter("Риба", "4", "10", "30")
    pocket.open()
    pocket.page.locator(".table-card").click()
    pocket.expect_records(0, 14, 34)
    pocket.enter("Іван", "13", "16")
    pocket.expect_records(13, 14, 50)

    copy = pocket.save_copy(tmp_path)
    imported = json.loads(kozel(migrated(tmp_path / "data"), "import", copy, "--json").stdout)
    exported = tmp_path / "exported.json"
    kozel(tmp_path / "data", "export", imported["league"], "--output", exported)
    tallies = json.loads(kozel(tmp_path / "data", "tally", exported, "--json").stdout)["parties"]
    assert [(each["written"], each["goats"]) for each in tallies] == [([55, 101], [1]), ([13, 14, 50], [2])]
    first, second = json.loads(exported.read_bytes())["parties"]
    assert second["follows"] == first["id"]

    pocket.open_copy(exported.read_bytes())
    pocket.expect_report("Додано партій: 0. Уже були тут: 2.")


def test_any_round_is_corrected_inserted_or_deleted_and_taken_back(pocket):
    pocket.start()
    pocket.play(20, 30)
    pocket.act_on_round(1, "Виправити")
    pocket.retype(15)
    pocket.expect_records(0, 45)
    pocket.act_on_round(1, "Вставити вище")
    pocket.page.get_by_label("Чим закінчився кон").select_option(label="Вихід: Ґанна")
    pocket.reload()
    pocket.retype(18)
    pocket.expect_records(18, 45)
    pocket.act_on_round(2, "Стерти")
    pocket.expect_records(18, 30)
    pocket.tap("Скасувати")
    pocket.undo()
    pocket.reload()
    pocket.expect_records(18, 15)
    assert penalties_in(pocket.stored()[0]["party"]) == [18, 15]


def test_a_correction_that_changes_the_goat_asks_and_may_keep_the_result(pocket):
    pocket.start()
    pocket.play(50, 60)
    for answer, records in [("Нічого не змінювати", (0, 110)), ("Застосувати", (0, 80))]:
        pocket.act_on_round(1, "Виправити")
        pocket.retype(20)
        expect(pocket.answer("Застосувати")).to_contain_text("0 : 80")
        pocket.answer(answer).click()
        pocket.expect_records(*records)
    pocket.tap("Скасувати")
    pocket.act_on_round(1, "Стерти")
    check_fit(pocket)
    pocket.page.locator(".answer").nth(1).click()
    pocket.expect_records(0, 110)
    stored = pocket.stored()[0]["party"]
    assert (stored["result"], penalties_in(stored)) == ([0, 110], [60])

    pocket.tap("Виправити результат")
    pocket.click(pocket.answer("Рахувати результат за конами"))
    pocket.answer("Застосувати").click()
    pocket.expect_records(0, 60)


def test_names_and_rules_change_in_play(pocket):
    pocket.start()
    pocket.play(20)
    pocket.tap("Меню партії", "Імена, правила й дата")
    pocket.page.get_by_label("Кожен за себе").check()
    pocket.tap("Зберегти")
    expect(pocket.page.locator("#new-party .error")).to_contain_text("Кількість гравців і сторін")
    pocket.page.get_by_label("Пара на пару").check()
    pocket.page.get_by_label("Гравець 1").fill("<b>Ольга")
    pocket.open_rules()
    pocket.page.get_by_text("Інші правила", exact=True).click()
    pocket.set_rule("partner_pips", "added")
    pocket.tap("Зберегти")
    pocket.page.locator(".answer").click()
    pocket.expect_toast("Кон 1")
    pocket.page.locator("#seat-1").fill("6")
    inspect(pocket)
    pocket.page.locator(".answer").click()
    pocket.answer("Застосувати").click()
    pocket.expect_records(0, 26)
    expect(pocket.page.locator(".controls .key").first).to_have_text("<b>Ольга")
    assert pocket.stored()[0]["party"]["rounds"] == [
        {"ending": "out", "side": 0, "player": "<b>Ольга", "hands": [6, 20]}
    ]


def test_a_party_continues_from_paper(pocket):
    pocket.start()
    pocket.tap("Продовжити з паперу")
    for number, typed in enumerate(["40", "-5", "", "6", "10"]):
        pocket.page.locator(f"#seat-{number}").fill(typed)
    pocket.answer("Зберегти").click()
    pocket.expect_toast("Ґанна + Євген")
    check_fit(pocket)
    pocket.page.locator("#seat-1").fill("50")
    pocket.answer("Зберегти").click()
    pocket.play(4)
    pocket.expect_records(40, 70)
    assert pocket.stored()[0]["party"]["start"] == {"written": [40, 50], "remembered": [0, 6], "carried": 10}


def test_a_party_is_known_only_by_its_goat_until_its_records_turn_up(pocket):
    pocket.start()
    pocket.tap("Меню партії", "Назвати козла")
    pocket.answer("Оля + Іван").click()
    pocket.expect_records("—", "—")
    assert pocket.stored()[0]["party"]["goat"] == 0
    assert "rounds" not in pocket.stored()[0]["party"]
    pocket.page.reload()
    pocket.tap("Внести записи")
    pocket.page.locator("#seat-0").fill("104")
    pocket.answer("Зберегти").click()
    pocket.expect_toast("Ґанна + Євген")
    pocket.page.locator("#seat-1").fill("57")
    pocket.answer("Зберегти").click()
    pocket.expect_records(104, 57)
    assert "goat" not in pocket.stored()[0]["party"]


def test_a_rematch_is_cancelled_and_a_party_abandoned_deleted_and_erased(pocket):
    pocket.start()
    pocket.play(101)
    pocket.tap("Реванш", "Скасувати партію")
    pocket.expect_records(0, 101)
    pocket.tap("Реванш")
    pocket.play(20)
    pocket.tap("Меню партії", "Припинити партію", "Продовжити партію", "Меню партії", "Видалити партію")
    expect(pocket.page.locator(".verdict")).to_contain_text("видалено")
    pocket.tap("Меню партії", "Історія")
    expect(pocket.page.locator(".result")).to_have_count(1)
    pocket.tap("Видалені партії")
    expect(pocket.page.locator(".result")).to_have_count(1)
    pocket.tap("Стерти назавжди")
    pocket.answer("Стерти назавжди").click()
    assert [penalties_in(each["party"]) for each in pocket.stored()] == [[101]]


def test_the_history_and_the_table_of_wins(pocket):
    alone = {"sides": [["оля"], ["Іван"], ["Ґанна"]], "rounds": [], "result": [101, 0, 50]}
    finished = [party(101, number=number) for number in range(1, 32)]
    others = [party(number=40, **alone), party(20, number=41), party(101, number=42, abandoned=True)]
    pocket.open_copy(copy_of(*finished, *others))
    pocket.tap("Закрити", "Історія")
    expect(pocket.page.locator(".result")).to_have_count(30)
    pocket.tap("Давніші")
    expect(pocket.page.locator(".result")).to_have_count(34)
    pocket.tap("Таблиця")
    rows = [row.split() for row in pocket.page.locator("tbody tr").all_inner_texts()]
    assert rows == [
        ["1", "Ґанна", "32", "31", "0"],
        ["2", "Оля", "32", "31", "1"],
        ["3", "Іван", "32", "1", "31"],
        ["4", "Євген", "31", "0", "31"],
    ]
    pocket.tap("Історія")
    pocket.page.locator(".result").last.click()
    expect(pocket.page.locator(".round")).to_have_count(1)


def test_take_back_goes_when_its_party_is_out_of_sight(pocket):
    pocket.start()
    pocket.play(105)
    for leave in (lambda: pocket.tap("Реванш"), pocket.page.go_forward):
        pocket.act_on_round(1, "Виправити")
        pocket.retype(107)
        pocket.expect_toast("Скасувати")
        leave()
        pocket.expect_records(0, 0)
        assert pocket.page.locator(".toast").count() == 0
        pocket.page.go_back()


def test_every_screen_is_accessible_and_fits(pocket):
    inspect(pocket)
    pocket.start("Анастасія-Вероніка Білокінь-Задніпровська", "Іван", "Оля", "Євген")
    pocket.play(50)
    inspect(pocket)
    for steps in [("Назад",), ("Копії",), ("Закрити", "Історія")]:
        pocket.tap(*steps)
        inspect(pocket)
    pocket.page.locator(".result").click()
    pocket.play(60)
    for steps in [("Меню партії",), ("Пам’ятка правил",), ("Меню партії", "Історія", "Таблиця")]:
        pocket.tap(*steps)
        inspect(pocket)


def test_an_old_phone_on_plain_http(new_pocket, tmp_path):
    pocket = new_pocket(HOST, prepare=make_old)
    expect(pocket.page.locator("#below-form")).to_contain_text("адреса без HTTPS")
    pocket.start()
    pocket.play(50, 60)
    pocket.tap("Реванш")
    copy = pocket.save_copy(tmp_path)
    other = new_pocket(HOST, prepare=make_old)
    other.open_copy(copy.read_bytes())
    other.expect_report("Додано партій: 2.")


def test_the_address_of_a_party_that_is_elsewhere_leads_to_the_start(pocket):
    pocket.open(f"?p/{party()['id']}/")
    pocket.expect_toast("Цієї партії немає в цьому браузері")
    pocket.start()


def test_a_likely_slip_from_paper_gets_a_note_and_a_result_can_be_corrected(pocket):
    pocket.start("Оля", "Іван", alone=True)
    pocket.tap("Продовжити з паперу")
    pocket.page.get_by_label("У пам’яті: Оля").fill("50")
    pocket.answer("Зберегти").click()
    pocket.expect_toast("50 у пам’яті бути не може")
    pocket.tap("Закрити", "Меню партії", "Назвати козла")
    pocket.answer("Оля").click()

    pocket.tap("Внести записи")
    for name, record in [("Оля", "11"), ("Іван", "45")]:
        pocket.page.get_by_label(f"Запис: {name}").fill(record)
    pocket.answer("Зберегти").click()
    pocket.expect_toast("Козел: Іван")
    pocket.answer("Зберегти").click()
    pocket.answer("Застосувати").click()
    pocket.expect_records(11, 45)

    pocket.tap("Виправити результат")
    pocket.page.get_by_label("Запис: Оля").fill("110")
    pocket.answer("Зберегти").click()
    pocket.answer("Застосувати").click()
    pocket.expect_records(110, 45)
