"""A results table in a league that is shown as points."""

import pytest

from scoring.models import League
from tests.transfer.in_and_out import bring_in, take_out
from tests.transfer.tables.pages import answer, choose, step, stored, tap_main
from tests.transfer.tables.tables import HEADER, OTHER_ROW, ROW, asked, content_of, questions, warnings

NOTEBOOK = f"{HEADER} | 2026-05-09;{ROW}"
QUESTION = "numbers: points penalties"


@pytest.fixture
def league(db):
    return League.objects.create(name="Yard", settings={"shown": "points"})


def imported(notebook, league, **answers):
    bring_in(content_of(notebook), league, **answers)
    return [line.removeprefix("2026-05-09 ") for line in stored(league)]


@pytest.mark.parametrize(
    ("notebook", "numbers", "party"),
    [
        (NOTEBOOK, "penalties", "A+C B+D 104:57"),
        (NOTEBOOK, "points", "A+C B+D 57:104"),
        (f"{HEADER};Козел | 2026-05-09;{ROW};B + D", "points", "A+C B+D 57:104"),
        ("Дата;Пара 1;Пара 2;Рахунок | 2026-05-09;A + C;B + D;104:57", "points", "A+C B+D 57:104"),
        ("Дата;Переможці;Козли;Рахунок | 2026-05-09;A + C;B + D;104:57", "points", "A+C B+D 57:104"),
        ("Дата;Переможці;Козли;Рахунок | 2026-05-09;A + C;B + D;57:104", "points", "A+C B+D 57:104"),
        ("Дата;Оля;Іван;Зоя;Гнат | 2026-05-09;104;57;104;57", "points", "Оля+Зоя Іван+Гнат 57:104"),
        (f"{HEADER};Козел | 2026-05-09;A + C;104;B + D;;B + D", "points", "A+C B+D goat 1"),
    ],
)
def test_it_is_asked_what_it_holds_and_is_stored_in_penalties(league, notebook, numbers, party):
    assert asked(notebook, league) == [QUESTION]
    assert imported(notebook, league, numbers=numbers) == [party]


@pytest.mark.parametrize(
    ("notebook", "party"),
    [
        ("Дата;Переможці;Козли | 2026-05-09;A + C;B + D", "A+C B+D goat 1"),
        ("Дата;Оля;Іван;Зоя | 2026-05-09;104;57;20", "Оля Іван Зоя 104:57:20"),
    ],
)
def test_no_numbers_and_three_sides_need_no_question(league, notebook, party):
    assert imported(notebook, league) == [party]


def test_the_answer_is_kept_for_the_notebook_as_it_grows(league):
    imported(NOTEBOOK, league, numbers="points")
    assert imported(f"{NOTEBOOK} | 2026-05-09;{OTHER_ROW}", league) == ["A+C B+D 57:104", "A+C B+D 110:33"]


def test_a_row_that_the_league_has_as_penalties_settles_nothing(league):
    imported(NOTEBOOK, league, numbers="points")
    exported = take_out(league, "csv")
    assert asked(exported, league) == [QUESTION]
    assert imported(exported, league, numbers="penalties") == ["A+C B+D 57:104"]


def test_a_score_that_became_a_time_is_asked_about_once_its_goat_can_be_named(league):
    notebook = "Дата;Пара 1;Пара 2;Рахунок | 2026-05-09;A + C;B + D;34:50:00"
    assert asked(notebook, league) == [QUESTION]
    [question] = questions(notebook, league, numbers="points")
    assert question.choices["33:110"] == "33:110, and the goat is A + C"


def test_a_warning_speaks_of_points(league):
    [warning] = warnings(f"{HEADER} | 2026-05-09;A + C;90;B + D;57", league, numbers="points")
    assert warning.endswith("so the side with more points wins.")


def test_the_preview_asks_and_then_shows_the_points_as_they_were_written(league, owner):
    page = choose(owner, content_of(NOTEBOOK), league)
    assert step(page) == "questions"
    page = answer(page, "points")
    [party] = page.context["parties"]
    assert [(side.record, side.is_goat) for side in party.sides] == [("104", False), ("57", True)]
    tap_main(page)
    assert stored(league) == ["2026-05-09 A+C B+D 57:104"]
