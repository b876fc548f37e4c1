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
    assert pocket.page.locator("#season-name-error").bounding_box()["height"] == 0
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
    pocket.tap("Дати другові", "Надіслати посилання")
    inspect(pocket)
    pocket.page.evaluate(DECODER.read_text("utf-8"))
    assert pocket.page.locator("#give img").evaluate(DECODE) == pocket.address
    assert pocket.page.evaluate("shared") == pocket.address
    expect(pocket.page.locator("#give [data-copy]")).to_have_attribute("data-copy", pocket.address)


def names_listed(pocket):
    pocket.open("#players")
    return pocket.page.locator("[data-name] b").all_text_contents()


def merge(pocket, old, name):
    pocket.rename(old, name)
    pocket.click(pocket.answer("Об’єднати"))


@pytest.fixture
def two_pockets(new_pocket):
    """Петя and Петро have each played Люба."""
    both = [party(101, number=n, sides=[[name], ["Люба"]]) for n, name in enumerate(["Петя", "Петро"], 1)]
    pockets = new_pocket(), new_pocket()
    for each in pockets:
        each.open_copy(copy_of(*both))
    return pockets


def test_a_merge_can_be_taken_back_after_a_leagues_export_of_it(two_pockets, tmp_path):
    pocket, _other = two_pockets
    merge(pocket, "Петя", "Петро")
    exported = copy_of(*saved(pocket, tmp_path)["parties"])
    pocket.rename("Люба", "Любов")
    pocket.open("#copies")
    pocket.open_copy(exported)
    pocket.open("#players")
    pocket.tap("Роз’єднати")
    assert names_listed(pocket) == ["Любов", "Петро", "Петя"]


def test_opposite_merges_are_taken_back_in_one_tap(two_pockets, tmp_path):
    pocket, other = two_pockets
    merge(pocket, "Петя", "Петро")
    merge(other, "Петро", "Петя")
    pocket.open("#copies")
    pocket.open_copy(saved(other, tmp_path))
    pocket.open("#players")
    pocket.tap("Роз’єднати")
    assert names_listed(pocket) == ["Люба", "Петро", "Петя"]


def test_two_people_who_get_one_name_on_two_phones_are_told_of_and_can_be_separated(two_pockets, tmp_path):
    pocket, other = two_pockets
    pocket.rename("Петя", "Петро Іванович")
    other.rename("Петро", "Петро Іванович")
    pocket.open("#copies")
    pocket.open_copy(saved(other, tmp_path))
    pocket.expect_report("Петя → Петро Іванович")
    pocket.open("#players")
    pocket.click(pocket.page.locator('[data-unmerge^="Петя"]'))
    assert names_listed(pocket) == ["Люба", "Петро Іванович", "Петя"]


def test_a_merged_player_who_met_the_other_elsewhere_can_be_renamed(two_pockets):
    pocket, _other = two_pockets
    merge(pocket, "Петя", "Петро")
    pocket.open("#copies")
    pocket.open_copy(copy_of(party(101, number=3, sides=[["Петя"], ["Петро"]])))
    pocket.rename("Петя", "Петро Малий")
    assert names_listed(pocket) == ["Люба", "Петро", "Петро Малий"]


def test_a_name_that_was_given_up_is_asked_about(two_pockets):
    pocket, _other = two_pockets
    pocket.rename("Люба", "Любов")
    pocket.open()
    pocket.fill_in_party("Люба", "Петя", alone=True)
    pocket.tap("Почати")
    expect(pocket.page.locator("#who-is-meant")).to_contain_text("«Люба» — колишнє ім’я гравця «Любов»")
    pocket.page.locator("#who-is-meant [value=same]").click()
    expect(pocket.page.locator(".records .name")).to_have_text(["Любов", "Петя"])


def test_a_renaming_in_the_league_is_no_question_about_each_party(two_pockets, tmp_path):
    pocket, _other = two_pockets
    parties = [each | {"sides": [each["sides"][0], ["Любов"]]} for each in saved(pocket, tmp_path)["parties"]]
    pocket.open_copy(copy_of(*parties) | {"players": [{"name": "Любов", "former_names": ["Люба"]}]})
    pocket.expect_report("Уже були тут: 2")
    assert names_listed(pocket) == ["Любов", "Петро", "Петя"]
