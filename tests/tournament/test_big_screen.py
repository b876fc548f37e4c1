from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.paging import even_pages, line_count
from scoring.tournament.views.slides import slides
from tests.tournament import halls
from tests.tournament.organiser import Organiser


def test_pages_are_even_and_what_is_too_tall_has_one_of_its_own():
    assert list(map(len, even_pages(range(14), 13))) == [7, 7]
    assert even_pages([1, 9, 1], 5, float) == [[1], [9], [1]]


def test_a_line_breaks_between_words():
    assert [line_count("Олександр + Валентина", width) for width in (20, 8)] == [1, 2]


def test_long_names_stay_whole(league, watcher):
    long = halls.hall(
        league, "round_robin", " ".join(f"Олександра_Вишневецька-Острозька_{each}" for each in "ABCDEF")
    )
    text = watcher.get(f"{long.get_absolute_url()}screen/").text
    assert all(f"Олександра Вишневецька-Острозька {each}" in text for each in "ABCDEF")


def test_the_groups_tables_give_way_to_the_play_offs_bracket(league, server_clock):
    settings = {"groups": ((),) * 2, "playoff": PlayOff(4), "days": halls.weekly(league, 5, gone=2)}
    cup = Organiser(league, "round_robin", "A B C D E F", **settings)
    halls.play(cup.tournament, range(2))
    tables = {
        table.heading: len(table.rows) for each in slides(cup.shown) for table in each.get("tables", [])
    }
    assert tables == {"Group 1": 3, "Group 2": 3}
    assert "Monday, 11 May" in cup.client.get(f"{cup.home}screen/").text
    halls.play(cup.tournament, [2])
    assert [column.name for column in slides(cup.shown)[-1]["bracket"]] == ["Semi-final", "Final"]


def test_those_who_sit_out_follow_the_fixtures_if_one_line_is_too_short(league):
    shown = ShownTournament(halls.hall(league, "round_robin", halls.pairs(9), groups=((),) * 3))
    cards = {card.sides[0].label: card.heading for each in slides(shown) for card in each.get("fixtures", [])}
    assert [cards[label] for label in shown.resting.labels] == ["Sitting out"] * 3
