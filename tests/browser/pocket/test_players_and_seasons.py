"""The panels Players, Seasons and Give it to a friend."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.transfer.pocket import copy_of, party
from tools.server import ROOT

DECODER = ROOT / "node_modules/jsqr/dist/jsQR.js"
DECODE = """(picture) => {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return jsQR(canvas.getImageData(0, 0, width, height).data, width, height).data;
}"""
SUMMER = {"name": "Літо", "from": "2026-06-01", "to": "2026-08-31"}


def saved(pocket, folder):
    pocket.open("#copies")
    return json.loads(pocket.save_copy(folder).read_bytes())


def row(pocket, name):
    return pocket.page.locator(f'[data-name="{name}"]')


@pytest.fixture
def misspelt(pocket):
    named = [{"ending": "out", "side": 0, "player": "Ола", "hands": [None, 101]}]
    second = party(number=2, sides=[["Ола", "Ґанна"], ["Іван", "Євген"]], rounds=named)
    pocket.open_copy(copy_of(party(101), second))
    return pocket


def test_a_player_is_renamed_in_every_party_unless_two_would_share_a_seat(misspelt, tmp_path):
    misspelt.rename("Ола", "іван")
    misspelt.expect_toast("інший гравець")
    misspelt.page.get_by_label("Ім’я").fill("Ольга")
    misspelt.click(misspelt.answer("Зберегти"))
    expect(row(misspelt, "Ольга")).to_contain_text("1")
    _first, second = saved(misspelt, tmp_path)["parties"]
    assert (second["sides"][0][0], second["rounds"][0]["player"]) == ("Ольга", "Ольга")


def test_a_merge_is_asked_about_and_can_be_taken_back_after_more_play(misspelt, tmp_path):
    misspelt.rename("Ола", "оля")
    expect(misspelt.page.locator("#panel")).to_contain_text("один рядок: Оля. Усього партій: 2.")
    misspelt.click(misspelt.answer("Нічого не змінювати"))
    misspelt.click(row(misspelt, "Ола"))
    misspelt.click(misspelt.answer("Об’єднати з іншим гравцем"))
    expect(misspelt.page.locator("[data-name] b")).to_have_text(["Оля"])
    misspelt.click(row(misspelt, "Оля"))
    misspelt.click(misspelt.answer("Об’єднати"))
    expect(row(misspelt, "Оля")).to_contain_text("2")
    inspect(misspelt)

    misspelt.open(f"?p/{party(number=2)['id']}/")
    misspelt.act_on_round(1, "Виправити")
    misspelt.retype(102)
    misspelt.tap("Реванш")
    misspelt.open("#players")
    misspelt.tap("Роз’єднати")
    assert [each["sides"][0][0] for each in saved(misspelt, tmp_path)["parties"]] == ["Оля", "Ола", "Оля"]


def test_a_renaming_reaches_the_queue_and_another_tab(pocket):
    pocket.open_copy(copy_of(party(101, sides=[["Соня"], ["Петро"]])))
    pocket.open()
    pocket.start()
    [*_, playing] = pocket.stored()
    queue = {"waiting": ["Соня"], "leaving": [], "way": "winners"}
    kept = json.dumps({"version": 1, "party": playing["party"], "roundIds": [], "queue": queue})
    pocket.page.evaluate(
        "([id, kept]) => (localStorage[`kozel:pocket:party:${id}`] = kept)", [playing["id"], kept]
    )
    pocket.another_tab().rename("Соня", "Софія")
    expect(pocket.page.locator(".queue-line .name")).to_have_text("Далі: Софія")


def test_a_season_is_named_changed_and_removed(pocket, tmp_path):
    pocket.open_copy(copy_of(party(101)) | {"seasons": [SUMMER]})
    pocket.open("#seasons")
    inspect(pocket)
    pocket.tap("Новий сезон")
    for label, typed in [
        ("Назва сезону", "літо"),
        ("Перший день", "2026-09-01"),
        ("Останній день", "2026-08-01"),
    ]:
        pocket.page.get_by_label(label).fill(typed)
    pocket.tap("Зберегти")
    expect(pocket.page.locator("#panel [aria-invalid=true]")).to_have_count(2)
    inspect(pocket)
    pocket.page.get_by_label("Назва сезону").fill("Осінь")
    pocket.page.get_by_label("Останній день").fill("2026-11-30")
    pocket.tap("Зберегти")
    seasons = pocket.page.locator("[data-season] b")
    expect(seasons).to_have_text(["Осінь", "Літо"])

    pocket.click(seasons.first)
    pocket.page.get_by_label("Назва сезону").fill("Осінь 2026")
    pocket.tap("Зберегти")
    pocket.click(seasons.last)
    pocket.tap("Видалити сезон")
    expect(seasons).to_have_text(["Осінь 2026"])
    pocket.tap("Скасувати")
    expect(seasons).to_have_count(2)
    autumn = {"name": "Осінь 2026", "from": "2026-09-01", "to": "2026-11-30"}
    assert saved(pocket, tmp_path)["seasons"] == [SUMMER, autumn]


def test_the_table_has_an_opened_leagues_seasons_and_leads_to_the_rest(pocket):
    pocket.open_copy(copy_of(party(101)) | {"seasons": [SUMMER]})
    for screen, panel in [("Гравці", "players"), ("Сезони", "seasons")]:
        pocket.open("#standings")
        expect(pocket.page.locator("#panel")).to_contain_text("Літо")
        pocket.tap(screen)
        assert pocket.page.url.endswith(f"#{panel}")


@pytest.mark.parametrize(
    ("places", "first"),
    [({}, "Оля"), ({"places_by": "rating"}, "Оля"), ({"places_by": "share", "least_parties": 1}, "Соня")],
)
def test_places_go_by_share_where_an_opened_leagues_do(pocket, places, first):
    sides = [("Оля", "Іван"), ("Оля", "Іван"), ("Соня", "Оля")]
    played = [
        party(101, number=number, sides=[[one], [other]]) for number, (one, other) in enumerate(sides, 1)
    ]
    pocket.open_copy(copy_of(*played) | places)
    pocket.open("#standings")
    expect(pocket.page.locator("tbody tr").first).to_contain_text(first)


def test_a_season_that_a_release_passed_on_is_kept_and_one_that_differs_is_a_question(pocket):
    note = json.dumps({"version": 1, "top": {"seasons": [SUMMER]}})
    pocket.page.evaluate("(note) => (localStorage['kozel:pocket:league'] = note)", note)
    pocket.reload()
    pocket.open_copy(copy_of() | {"seasons": [SUMMER | {"to": "2026-09-15"}]})
    expect(pocket.answer("Лишити, як тут")).to_contain_text("31 серпня")
    pocket.click(pocket.answer("Взяти з файлу"))
    pocket.expect_report("Змінено сезонів: 1.")
    pocket.open("#seasons")
    expect(pocket.page.locator("[data-season] .hint")).to_contain_text("15 вересня")


@pytest.mark.skipif(not DECODER.exists(), reason="Reading a QR code needs `npm ci`.")
def test_a_friend_is_given_the_pockets_own_address_and_nothing_else(new_pocket):
    pocket = new_pocket(script="navigator.share = async ({ url }) => (window.shared = url);")
    pocket.open_copy(copy_of(party(101)))
    pocket.open(f"index.html?p/{party()['id']}/#copies")
    pocket.tap("Поділитися застосунком", "Надіслати посилання")
    inspect(pocket)
    pocket.page.evaluate(DECODER.read_text("utf-8"))
    assert pocket.page.locator("#give img").evaluate(DECODE) == pocket.address
    assert pocket.page.evaluate("shared") == pocket.address
    expect(pocket.page.locator("#give [data-copy]")).to_have_attribute("data-copy", pocket.address)
