"""The standings as a picture. It is Saturday, 9 May 2026."""

from datetime import date

import pytest

from scoring.league.services.leagues import update_league
from tests.standings.contest import play_contest, wins

pytestmark = pytest.mark.usefixtures("server_clock")


@pytest.fixture
def picture(league, watcher):
    update_league(league, places_by="wins")
    return lambda **query: watcher.get(f"{league.get_absolute_url()}standings/picture/", query)


def moves(answer):
    return [(row["name"], row["moved"]) for row in answer.context["card"]["standings"]]


def test_the_standings_lead_to_the_picture_of_what_they_show(league, watcher, picture):
    wins(league, "A+B C+D")
    address = f"{league.get_absolute_url()}standings/"
    page = watcher.get(address, {"period": "week", "of": "pairs"}).text
    assert f'href="{address}picture/?period=week&amp;of=pairs"' in page
    assert "card-data" not in page
    answer = picture(period="week", of="pairs")
    assert f'href="{address}?period=week&amp;of=pairs"' in answer.text
    assert answer.context["card"]["text"].splitlines() == [
        "Yard",
        "This week · 9 May 2026",
        "1. A + B: 1 win, 0 goats",
        "2. C + D: 0 wins, 1 goat",
        "Places by wins",
    ]


def test_movement_leaves_out_the_last_seven_days(league, picture):
    wins(league, "A B", day=date(2026, 5, 2))
    wins(league, "B C", 2, day=date(2026, 5, 3))
    assert moves(picture()) == [("B", 1), ("A", -1), ("C", None)]
    assert "1. B: 2 wins, 1 goat ▲1\n2. A: 1 win, 0 goats ▼1" in picture().context["card"]["text"]


def test_this_week_is_compared_with_the_whole_of_last_week(league, picture):
    wins(league, "B A", 5, day=date(2026, 4, 26))
    wins(league, "A B", day=date(2026, 5, 3))
    wins(league, "B A", day=date(2026, 5, 4))
    assert moves(picture(period="week")) == [("B", 1), ("A", -1)]


def test_a_period_that_is_long_over_has_not_moved(league, picture):
    wins(league, "A B", day=date(2026, 4, 1))
    wins(league, "B A", 2, day=date(2026, 4, 30))
    answer = picture(period="last-month")
    assert moves(answer) == [("B", 0), ("A", 0)]
    assert answer.context["card"]["notes"] == ["Places by wins"]


def test_movement_by_rating_is_from_the_ratings_of_a_week_ago(league, picture):
    update_league(league, places_by="rating")
    wins(league, "A B", day=date(2026, 4, 1))
    wins(league, "B A", 2)
    answer = picture()
    assert moves(answer) == [("B", 1), ("A", -1)]
    first, second = (int(row["figure"]) for row in answer.context["card"]["standings"])
    assert first > 1000 > second


def test_a_long_table_keeps_its_top_and_the_text_has_the_rest(league, picture):
    for number in range(5):
        wins(league, f"A{number}+B{number} C{number}+D{number}")
    card = picture().context["card"]
    assert (len(card["standings"]), card["notes"][0]) == (16, "And 4 more")
    assert card["text"].endswith("11. D4: 0 wins, 1 goat\nPlaces by wins")


def test_a_long_table_of_pairs_keeps_twelve(league, picture):
    for number in range(7):
        wins(league, f"A{number}+B{number} C{number}+D{number}")
    card = picture(of="pairs").context["card"]
    assert (len(card["standings"]), card["notes"][0]) == (12, "And 2 more")


def test_it_says_why_the_best_share_has_no_place(league, picture):
    play_contest(league, "share")
    assert picture().context["card"]["text"].splitlines()[-3:] == [
        "– Guest: 100%, 1 win, 0 goats",
        "Places by win share",
        "No place: fewer than 3 parties",
    ]


def test_the_retired_are_hidden_as_on_the_page(league, picture):
    wins(league, "A B")
    league.players.filter(name="A").update(retired=True)
    assert [(row["place"], row["name"]) for row in picture(retired="hide").context["card"]["standings"]] == [
        (2, "B")
    ]


def test_an_empty_or_unknown_period_says_so(league, picture):
    wins(league, "A B", day=date(2026, 4, 1))
    assert "No party was finished in this period." in picture(period="week").text
    assert "There is no such period." in picture(period="junk").text
    assert picture(**{"from": "0001-01-01", "to": "0001-01-02"}).status_code == 200
