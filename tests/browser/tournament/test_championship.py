from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.tournament.hall import LIMIT, Hall, card, go_out, sit_down

NAMES = ["Марія", "Петро", "Софія", "Тарас", "Богдан", "Леся", "Микола", "Ніна", "Юрко", "Василь", "Галина"]
NAMES += ["Дмитро", "Олена", "Степан", "Ярина", "Остап", "Роман", "Зоряна", "Назар", "Люба", "Павло", "Ірина"]
NAMES += ["Семен", "Уляна"]


def enter_stage(page, name):
    """Whoever is earlier in the list wins."""
    expect(page.locator("h1")).to_contain_text(name)
    for row in page.locator(".result-row").all():
        fields = row.locator("[inputmode=numeric]").all()
        ranks = [NAMES.index(field.get_attribute("aria-label")) for field in fields]
        for field, rank in zip(fields, ranks, strict=True):
            field.fill(str(LIMIT if rank == max(ranks) else 0))


def test_twenty_four_names_pasted_once_reach_a_final(new_phone, server):
    hall = Hall(new_phone, server, tables=1)
    organiser, [table], page = hall.organiser, hall.tables, hall.organiser.page
    hall.begin_setup("Відкрита першість", NAMES, with_own_players=False)
    hall.choose("format-round_robin")
    hall.choose("entry-alone")
    expect(page.locator(".format").nth(1)).to_contain_text("24 гравці")
    page.get_by_label("Групи", exact=True).select_option("4")
    expect(page.locator("#meaning")).to_have_text("4 групи по 6, далі йдуть 8 найкращих: 68 партій, 8 турів.")
    hall.draw("Відкрита першість")
    expect(card(table)).to_have_count(12)
    expect(card(table, "Група 4 · Стіл 12")).to_have_count(1)
    inspect(organiser)

    organiser.tap("Почати турнір", "Результати з паперу: Тур 1")
    for name in [*(f"Тур {number}" for number in range(1, 6)), "Чвертьфінал", "Півфінал"]:
        enter_stage(page, name)
        organiser.tap("Зберегти")
    organiser.tap("До турніру")

    expect(table.page.locator("#present h2")).to_have_text("Фінал")
    [winner], [_other] = sit_down(table, card(table).first)
    go_out(table, 0, LIMIT)
    table.expect_all_sent()
    expect(page.locator(".champions b")).to_have_text(winner)
    inspect(organiser)
    best, *others = hall.standings("Відкрита першість")
    assert (best["names"], best["played"], len(others)) == ([winner], 8, 23)
    assert len(hall.exported()["parties"]) == 1 + 67  # Third place is still to be played.
