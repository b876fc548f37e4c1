from fractions import Fraction

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.tournament.hall import LIMIT, Hall, card, go_out, sit_down

OTHERS = ["Марія", "Петро", "Софія", "Тарас", "Богдан", "Леся", "Микола", "Ніна", "Юрко"]


def counted(results):
    """By name: fixtures played and won, and the difference."""
    totals = {}
    for sides, winner, margin in results:
        for side, names in enumerate(sides):
            for name in names:
                played, won, difference = totals.get(name, (0, 0, 0))
                totals[name] = (
                    played + 1,
                    won + (side == winner),
                    difference + (margin if side == winner else -margin),
                )
    return totals


def test_an_organiser_and_three_tables_play_a_mixer_of_thirteen(new_phone, server):
    hall, results = Hall(new_phone, server, tables=3), []
    organiser, offline = hall.organiser, hall.tables[2]
    hall.begin_setup("Вечір у дворі", OTHERS)
    expect(organiser.page.locator(".format").first).to_contain_text("13 гравців: 13 турів, 39 партій.")
    organiser.page.get_by_label("Скільки турів").select_option("4")
    expect(organiser.page.locator(".format").first).to_contain_text("4 тури, 12 партій.")
    hall.draw("Вечір у дворі")

    def play(stage, number, phone):
        expect(phone.page.locator("#present h2")).to_have_text(f"Тур {stage} з 4")
        sides = sit_down(phone, card(phone, f"Стіл {number}"))
        winner, margin = (stage + number) % 2, LIMIT + 3 * stage + number
        if stage == 3 and phone is offline:
            phone.lose_signal()
        go_out(phone, winner, margin)
        results.append([sides, winner, margin])
        expect(phone.control("До турніру")).to_be_visible()
        expect(phone.control("Реванш")).to_have_count(0)
        if stage != 3 or phone is not offline:
            phone.expect_all_sent()
            phone.tap("До турніру")

    def play_stage(stage):
        for number, phone in enumerate(hall.tables, 1):
            play(stage, number, phone)

    organiser.tap("Почати турнір")
    play_stage(1)
    organiser.tap("Хто запізнився, хто пішов")
    organiser.page.get_by_label("Ім’я").fill("Ярина")
    organiser.tap("Додати", "Почати тур 2")
    play_stage(2)

    # The first table's result in the first stage was the other way round.
    organiser.tap("Тур 1")
    organiser.page.locator(".fixture > a").first.click()
    organiser.page.get_by_role("link", name="Партія 1").click()
    organiser.open(f"{organiser.page.url}result/")
    organiser.page.locator("[name=result0]").fill("5")
    organiser.page.locator("[name=result1]").fill("45")
    organiser.tap("Зберегти", "До турніру")
    results[0][1:] = 0, 40

    organiser.tap("Хто запізнився, хто пішов")
    organiser.page.get_by_role("listitem").filter(has_text="Тарас").get_by_role("button").click()
    organiser.tap("Почати тур 3")
    play_stage(3)
    expect(organiser.page.locator(".still-playing b")).to_have_text("3")
    organiser.tap("Почати тур 4, не чекаючи")
    expect(card(organiser, "Тур 3", "Грають")).to_have_count(1)
    offline.regain_signal()
    offline.expect_all_sent()
    offline.tap("До турніру")
    expect(card(organiser)).to_have_count(3)
    play_stage(4)

    stages = [
        [name for sides, *_ in results[first : first + 3] for side in sides for name in side]
        for first in (0, 3, 6, 9)
    ]
    assert ["Ярина" in names for names in stages[:2]] == [False, True]
    assert "Тарас" not in stages[2] + stages[3]
    partners = [frozenset(side) for sides, *_ in results for side in sides]
    assert len(set(partners)) == 24
    totals, rows = counted(results), hall.standings("Вечір у дворі")
    assert {row["names"][0]: (row["played"], row["won"], row["difference"]) for row in rows} == totals
    merits = {
        name: (played >= 2, Fraction(won, played), Fraction(difference, played))
        for name, (played, won, difference) in totals.items()
    }
    best = sorted(name for name in merits if merits[name] == max(merits.values()))
    expect(organiser.page.locator(".champions b")).to_have_count(len(best))
    assert sorted(organiser.page.locator(".champions b").all_text_contents()) == best
    expect(offline.page.locator(".placings tbody th")).to_have_text([row["names"][0] for row in rows])


def test_a_knockout_of_six_pairs_best_of_three_is_played_to_the_final(new_phone, server):
    hall = Hall(new_phone, server, tables=2)
    organiser, (first, second) = hall.organiser, hall.tables
    hall.begin_setup("Кубок", OTHERS[:8])
    for choice in ("format-knockout", "pairing-hand", "best_of-3"):
        hall.choose(choice)
    names = ["Оля", "Іван", "Ґанна", "Євген", *OTHERS[:8]]
    for name in names:
        organiser.page.locator("#partners").get_by_role("button", name=name).click()
    organiser.page.get_by_label("Скільки столів").fill("1")
    inspect(organiser)
    hall.draw("Кубок")
    organiser.tap("Почати турнір")
    expect(card(organiser, "Чекають на вільний стіл")).to_have_count(1)

    def play_fixture(winners, *, has_signal=True):
        """At the one table. Returns the names of those who won it."""
        sides = sit_down(first, card(first).filter(has=first.page.get_by_role("button")))
        if not has_signal:
            first.lose_signal()
        for number, winner in enumerate(winners):
            if number:
                first.tap("Наступна партія зустрічі")
            go_out(first, winner, LIMIT)
        expect(first.page.locator(".series b")).to_have_text(f"{winners.count(0)}:{winners.count(1)}")
        expect(first.control("Наступна партія зустрічі")).to_have_count(0)
        first.regain_signal()
        first.expect_all_sent()
        first.tap("До турніру")
        return sides[winners[-1]]

    # A second phone at the table finds a player's name, and gets the same party.
    player = card(second, "Стіл 1").locator(".name").first.text_content().split(" + ")[0]
    second.page.get_by_text("Де я граю?").click()
    second.tap(player)
    inspect(second)
    second.page.locator("#own").get_by_role("button").click()
    second.wait_until_ready()
    play_fixture([0, 0])
    expect(second.control("До наступної партії")).to_be_visible()

    play_fixture([0, 1, 1], has_signal=False)
    finalists = [play_fixture([1, 1]), play_fixture([0, 0])]
    expect(organiser.page.locator("#present h2")).to_have_text("Фінал")
    champions = play_fixture([1, 1])
    play_fixture([0, 0])

    assert champions in finalists
    expect(organiser.page.locator(".champions b")).to_have_text(" + ".join(champions))
    [cup] = hall.exported()["tournaments"]
    assert sorted(cup["entrants"]) == sorted(names[index : index + 2] for index in range(0, 12, 2))
    played = [len(fixture["parties"]) for stage in cup["stages"] for fixture in stage if "parties" in fixture]
    assert played == [2, 3, 2, 2, 2, 2]
    inspect(organiser)
    organiser.page.locator(".champions").click()
    expect(organiser.page.locator(".card-offer img")).to_be_visible()
