"""Save a copy and Open a copy."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.pocket.in_hand import penalties_in
from tests.cast import kozel
from tests.prepared import migrated
from tests.transfer.pocket import copy_of, party
from tools.server import ROOT

SHARE_SHEET = """
navigator.canShare = ({ files }) => files.every(({ name }) => name.endsWith(".txt"));
navigator.share = async ({ files }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = await files[0].text();
};
"""


def test_a_servers_export_opens_whole_and_goes_back_the_same(pocket, tmp_path):
    data, exported = migrated(tmp_path / "data"), tmp_path / "exported.json"
    league = json.loads(kozel(data, "import", ROOT / "tests/examples/rules.json", "--json").stdout)["league"]
    kozel(data, "export", league, "--output", exported)
    file = json.loads(exported.read_bytes())
    tallies = json.loads(kozel(data, "tally", exported, "--json").stdout)["parties"]

    pocket.open_copy(exported.read_bytes())
    pocket.expect_report(f"Додано партій: {len(tallies)}.")
    pocket.open_copy(exported.read_bytes())
    pocket.expect_report(f"Додано партій: 0. Уже були тут: {len(tallies)}.")
    saved = json.loads(pocket.save_copy(tmp_path).read_bytes())
    del saved["pocket"]
    for each in (saved, file):
        each["parties"].sort(key=lambda one: one["id"])
    assert saved == file

    for stored, tally in zip(json.loads(exported.read_bytes())["parties"], tallies, strict=True):
        pocket.page.evaluate(
            "(id) => { history.pushState(null, '', `?p/${id}/`); dispatchEvent(new Event('popstate')); }",
            stored["id"],
        )
        pocket.expect_records(*tally["written"])


def test_keys_that_it_does_not_know_outlast_a_correction(pocket, tmp_path):
    known = party(20, 30, table=4)
    known["rounds"][0]["lead"] = "Оля"
    pocket.open_copy(copy_of(known) | {"tournaments": [{"name": "Кубок"}]})
    pocket.open(f"?p/{known['id']}/")
    pocket.act_on_round(1, "Виправити")
    pocket.retype(25)
    saved = json.loads(pocket.save_copy(tmp_path).read_bytes())
    known["rounds"][0]["hands"] = [None, 25]
    assert (saved["parties"], saved["tournaments"], saved["name"]) == ([known], [{"name": "Кубок"}], "Двір")


def test_a_time_zone_that_a_server_would_refuse_is_not_passed_on(pocket, tmp_path):
    for given, saved in [("Asia/Tokyo", "Asia/Tokyo"), ("Mars/Olympus", "Europe/K"), ("+03:00", "Europe/K")]:
        pocket.open_copy(copy_of(party()) | {"time_zone": given})
        assert json.loads(pocket.save_copy(tmp_path).read_bytes())["time_zone"].startswith(saved)


def test_a_party_that_differs_is_shown_both_ways_and_nothing_is_lost(pocket):
    pocket.open_copy(copy_of(party(20), party(20, 30, number=2), party(20, number=3)))
    later = copy_of(party(20, 40), party(20, 35, number=2), party(15, number=3), party(number=4))
    pocket.open_copy(later)
    expect(pocket.answer("Лишити, як тут")).to_contain_text("Кон 2: —")
    expect(pocket.answer("Взяти з файлу")).to_contain_text("Кон 2: Вихід: Оля + Ґанна")
    expect(pocket.answer("Взяти з файлу")).to_contain_text("0 : 60")
    inspect(pocket)
    pocket.answer("Лишити, як тут").click()
    pocket.tap("Закрити", "Порівняти ті, що різняться: 2")
    pocket.answer("Взяти всі з файлу (2)").click()
    pocket.expect_report("Додано партій: 1. Оновлено")
    pocket.expect_report(": 2.")

    held = [(penalties_in(each["party"]), bool(each.get("deleted"))) for each in pocket.stored()]
    assert sorted(pips for pips, is_deleted in held if not is_deleted) == [[], [15], [20], [20, 35]]
    assert sorted(pips for pips, is_deleted in held if is_deleted) == [[20], [20, 30], [20, 40]]


def test_a_party_is_known_again_without_its_id(pocket):
    nameless = [party(20, id=None), party(20, id=None), party(30, number=2, id=None, started="2026-05-10")]
    pocket.open_copy(copy_of(*nameless))
    pocket.expect_report("Додано партій: 3.")
    pocket.open_copy(copy_of(*nameless[1:], party(20, id=party(number=9)["id"])))
    pocket.expect_report("Додано партій: 0. Уже були тут: 3.")

    pocket.open(f"?p/{pocket.stored()[-1]['party']['id']}/")
    pocket.enter("Оля", "15")
    pocket.open_copy(copy_of(*nameless))
    pocket.expect_report("Додано партій: 0. Уже були тут: 3.")
    assert [penalties_in(each["party"]) for each in pocket.stored()] == [[20], [20], [30, 15]]


def test_two_phones_agree_once_copies_have_gone_both_ways_and_a_league_deletes_nothing(new_pocket, tmp_path):
    keeper, deputy = new_pocket(), new_pocket()
    first = copy_of(party(20), party(101, number=2))
    for pocket in (keeper, deputy):
        pocket.open_copy(first)
    deputy.open(f"?p/{party()['id']}/")
    deputy.play(90)
    deputy.open(f"?p/{party(number=2)['id']}/")
    deputy.tap("Меню партії", "Видалити партію")
    handed = deputy.save_copy(tmp_path).rename(tmp_path / "handed.json")
    keeper.rename("Оля", "Ольга")
    keeper.open("#copies")
    keeper.open_copy(handed.read_bytes())
    keeper.expect_report("Оновлено партій із файлу: 1. Видалено партій, як на іншому телефоні: 1.")
    keeper.tap("Видалені партії")
    inspect(keeper)
    keeper.click(keeper.page.locator(".result"))
    keeper.tap("Меню партії", "Відновити партію")
    back = json.loads(keeper.save_copy(tmp_path).read_bytes())
    deputy.open_copy(back)
    deputy.expect_report("Додано партій: 1. Уже були тут: 1. Змінено імен гравців: 1.")
    assert json.loads(deputy.save_copy(tmp_path).read_bytes()) == back
    assert [(each["sides"][0][0], penalties_in(each)) for each in back["parties"]] == [
        ("Ольга", [20, 90]),
        ("Ольга", [101]),
    ]

    data = migrated(tmp_path / "data")
    assert (
        json.loads(kozel(data, "import", handed, "--json").stdout).items()
        >= {"added": 1, "ignored": []}.items()
    )
    (tmp_path / "first.json").write_text(json.dumps(first))
    league = json.loads(kozel(data, "import", tmp_path / "first.json", "--json").stdout)["league"]
    kozel(data, "import", handed, "--league", league)
    assert len(json.loads(kozel(data, "export", league).stdout)["parties"]) == 2


def test_a_party_deleted_here_and_changed_in_the_file_comes_back_only_if_asked_for(pocket):
    pocket.open_copy(copy_of(party(20)))
    pocket.open(f"?p/{party()['id']}/")
    pocket.tap("Меню партії", "Видалити партію")
    pocket.open()
    pocket.tap("Видалені партії", "Стерти назавжди")
    pocket.answer("Стерти назавжди").click()
    pocket.open("#copies")
    pocket.open_copy(copy_of(party(20)))
    assert pocket.stored() == []
    pocket.open_copy(copy_of(party(25)))
    expect(pocket.answer("Лишити, як тут")).to_contain_text("Видалено")
    pocket.answer("Взяти з файлу").click()
    assert [each.get("deleted") for each in pocket.stored()] == [None]


def test_a_wrong_file_is_refused_with_its_cause(pocket):
    sound = json.dumps(copy_of(party(20)), ensure_ascii=False)
    wrong = [
        (b"", "Файл порожній"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "зображення або PDF"),
        (b"PK\x03\x04" + bytes(range(256)), "Таблиці й резервні копії"),
        ("Дата;Оля\n1.5;101".encode(), "Це не файл ліги"),
        (sound.encode()[:-20], "пошкоджений або обірваний"),
        (sound.encode().replace("Ґ".encode(), b"\xd2"), "кодування"),
        (b"[1]", "kozel-league"),
        (b" " * (100 * 1024 * 1024 + 1), "100 МБ"),
        (copy_of(party(20)) | {"pocket": [{"kind": "party", "id": 1}]}, "pocket: "),
        (copy_of() | {"version": 2}, "новішу версію 2"),
        (copy_of(party(20), party(20, 169, number=2)), "Партія 2: Кон 2"),
        (copy_of(party(rules={"<i>": 1})), "«<i>»"),
    ]
    for content, cause in wrong:
        pocket.open_copy(content)
        pocket.expect_report(cause)
    inspect(pocket)
    assert pocket.stored() == []


def test_a_file_saved_again_in_another_encoding_opens(pocket):
    for number, encoding in enumerate(["utf-8-sig", "utf-16", "utf-16-be", "cp1251"], 1):
        text = json.dumps(copy_of(party(20, number=number)), ensure_ascii=False, indent=1)
        pocket.open_copy(text.replace("\n", "\r\n").encode(encoding), "copy.txt")
        assert pocket.stored()[-1]["party"] == party(20, number=number), encoding


@pytest.mark.parametrize("can_share", [True, False])
def test_the_copy_is_offered_beside_the_evenings_picture(new_pocket, can_share):
    pocket = new_pocket(script=SHARE_SHEET if can_share else "navigator.canShare = undefined;")
    pocket.start()
    pocket.play(101)
    pocket.open(f"{pocket.page.url}#evening-card")
    inspect(pocket)
    pocket.tap("Надіслати копію" if can_share else "Зберегти копію")
    if not can_share:
        pocket.tap("Так, файл є", "Закрити")
    expect(pocket.page.locator("#card-copy")).to_contain_text("В останній копії є всі партії")


def test_the_share_sheet_gets_a_file_that_a_league_imports(new_pocket, tmp_path):
    pocket = new_pocket(script=SHARE_SHEET)
    pocket.start()
    pocket.go_to_copies()
    for refusal in ("AbortError", "NotAllowedError"):
        pocket.page.evaluate("(name) => (window.refusal = name)", refusal)
        pocket.tap("Надіслати копію")
    pocket.expect_report("Копію не надіслано")
    expect(pocket.page.locator("#panel")).to_contain_text("змінених партій: 1")

    pocket.page.evaluate("window.refusal = ''")
    pocket.tap("Надіслати копію")
    expect(pocket.page.locator("#panel")).to_contain_text("Остання копія")
    expect(pocket.page.locator("#panel")).not_to_contain_text("Копію не надіслано")
    (tmp_path / "copy.txt").write_text(pocket.page.evaluate("shared"), encoding="utf-8")
    imported = kozel(migrated(tmp_path / "data"), "import", tmp_path / "copy.txt", "--json")
    assert json.loads(imported.stdout)["added"] == 1


@pytest.mark.parametrize(("zone", "offset"), [("America/St_Johns", "-02:30"), ("UTC", "+00:00")])
def test_a_party_is_dated_by_the_phones_clock_and_never_before_the_last(new_pocket, zone, offset):
    pocket = new_pocket(timezone_id=zone)
    pocket.page.clock.set_system_time("2026-07-01T12:00:00Z")
    pocket.start()
    pocket.play(101)
    pocket.page.clock.set_system_time("2026-06-01T12:00:00Z")
    pocket.tap("Реванш")
    first, second = (each["party"] for each in pocket.stored())
    assert second["follows"] == first["id"]
    assert (
        first["started"][:16] + first["started"][19:]
        == f"2026-07-01T{'12:00' if zone == 'UTC' else '09:30'}{offset}"
    )


def test_a_tournament_that_it_passes_on_keeps_up_with_its_parties_and_names(pocket, tmp_path):
    kept, deleted = party(101), party(102, number=2)
    fixture = {"sides": [[0], [1]], "parties": [kept["id"], deleted["id"]]}
    cup = {"name": "Кубок", "format": "knockout", "entrants": kept["sides"], "stages": [[fixture]]}
    pocket.open_copy(copy_of(kept, deleted) | {"tournaments": [cup]})
    pocket.open(f"?p/{deleted['id']}/")
    pocket.tap("Меню партії", "Видалити партію")
    pocket.rename("Оля", "Ольга")
    pocket.open("#copies")
    [saved] = json.loads(pocket.save_copy(tmp_path).read_bytes())["tournaments"]
    assert saved["stages"] == [[fixture | {"parties": [kept["id"]]}]]
    assert saved["entrants"] == [["Ольга", *kept["sides"][0][1:]], kept["sides"][1]]


def from_paper(number, sides, **ending):
    return {"id": party(number=number)["id"], "started": "2026-05-02", "sides": sides, **ending}


@pytest.mark.parametrize(("answer", "count"), [("Це та сама партія", 1), ("Це інша партія", 2)])
def test_two_parties_with_only_a_day_and_a_goat_in_common_are_asked_about_once(pocket, answer, count):
    pocket.open_copy(copy_of(from_paper(1, [["Оля"], ["Іван"]], goat=1)))
    theirs = copy_of(from_paper(2, [["Іван"], ["Оля"]], goat=0))
    pocket.open_copy(theirs)
    pocket.click(pocket.answer(answer))
    pocket.open_copy(theirs)
    pocket.expect_report("Уже були тут: 1")
    assert len(pocket.stored()) == count


def test_one_result_copied_from_paper_in_another_order_is_no_question(pocket):
    pocket.open_copy(copy_of(from_paper(1, [["Оля", "Іван"], ["Ґанна", "Євген"]], result=[3, 110])))
    pocket.open_copy(copy_of(from_paper(2, [["Євген", "Ґанна"], ["Іван", "Оля"]], result=[110, 3])))
    pocket.expect_report("Уже були тут: 1")


def test_a_date_is_corrected_and_an_older_copy_says_what_stays_deleted(pocket):
    old = copy_of(from_paper(1, [["Оля"], ["Іван"]], result=[3, 110]))
    pocket.open_copy(old)
    pocket.open(f"?p/{old['parties'][0]['id']}/#setup")
    pocket.page.get_by_label("Дата").fill("2026-04-02")
    pocket.tap("Зберегти")
    assert pocket.stored()[0]["party"]["started"] == "2026-04-02"
    pocket.tap("Меню партії", "Видалити партію")
    pocket.open_copy(old)
    pocket.expect_report("залишилися видаленими: 1")


def test_a_copy_that_is_cut_in_the_middle_of_a_letter_is_called_cut_short(pocket):
    whole = json.dumps(copy_of(party(101)), ensure_ascii=False).encode()
    pocket.open_copy(whole[: whole.index("Іван".encode()) + 1])
    pocket.expect_report("обірваний")
