"""One page asks all that is unclear, and what was answered once is not asked again."""

import pytest

from scoring.models import League
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.page_forms import form_in
from tests.transfer.in_and_out import bring_in, workbook
from tests.transfer.tables.pages import answer, choose, step, stored, tap_main
from tests.transfer.tables.tables import HEADER, OTHER_ROW, ROW, asked, content_of

ONE_CELL = "Дата;Пара 1;Пара 2;Рахунок"
BEERS = "Дата;Оля;Іван;Пиво | 09.05.2026;104;57;3"
PENALTIES = f"{ONE_CELL} | 09.05.2026;A;B;60-0 | ;A;B;0-31 | ;A;B;45-0"
WINTER = f"{HEADER} | 20.09;{ROW} | 18.10;{OTHER_ROW}"

# A notebook, the owner's answers, and a row that it gains later.
ANSWERED = {
    "order of dates": (f"{HEADER} | 03/04/2026;{ROW}", {"dates": "mdy"}, f"03/11/2026;{ROW}"),
    "year": (WINTER, {"year": 2025}, f"11.04;{ROW}"),
    "new year": (f"{HEADER} | 18.10.2025;{ROW} | 11.04;{ROW}", {"new_year": "yes"}, f"18.04;{ROW}"),
    "sub-heading": (
        f"{HEADER} | 09.05.2026;{ROW} | Later | ;{ROW}",
        {"day_of": "2026-05-16"},
        f";{OTHER_ROW}",
    ),
    "columns": (
        "09.05.2026;A;104;B;57",
        {"columns": "date,names-1,score-1,names-2,score-2"},
        "16.05.2026;A;0;B;101",
    ),
    "no player": (BEERS, {"column": "ignore"}, "16.05.2026;0;101;2"),
    "a player": (BEERS, {"column": "player"}, "16.05.2026;0;101;2"),
    "rounds": (PENALTIES, {"rows": "rounds"}, "16.05.2026;A;B;0-60 | ;A;B;0-60"),
    "parties": (PENALTIES, {"rows": "parties"}, "16.05.2026;A;B;0-60"),
    "row": (f"{HEADER} | 09.05.2026;{ROW} | ;;104;;57", {"row": "skip"}, f"16.05.2026;{ROW}"),
    "time": (f"{ONE_CELL} | 09.05.2026;A;B;101:45:00", {"score": "100:105"}, ";A;B;104-0"),
    "pairs": (
        f"{ONE_CELL} | 09.05.2026;Кум Сват;Дід Баба;104-57",
        {"pairs": "yes"},
        ";Кум Дід;Сват Баба;0-101",
    ),
    "no pairs": (
        f"{ONE_CELL} | 09.05.2026;Кум Сват;Дід Баба;104-57",
        {"pairs": "no"},
        ";Кум Сват;Дід Баба;0-101",
    ),
    "one person": (
        f"{ONE_CELL} | 09.05.2026;Пётр;A;104-57 | ;Петр;B;104-5",
        {"name": "same"},
        ";Петр;C;0-101",
    ),
    "two people": (
        f"{ONE_CELL} | 09.05.2026;Пётр;A;104-57 | ;Петр;B;104-5",
        {"name": "new"},
        ";Петр;C;0-101",
    ),
}


@pytest.mark.parametrize(("notebook", "answers", "row"), ANSWERED.values(), ids=ANSWERED)
def test_a_grown_notebook_is_not_asked_about_again(league, notebook, answers, row):
    assert asked(notebook, league)
    bring_in(content_of(notebook), league, **answers)
    bring_in(grown := content_of(f"{notebook} | {row}"), league)
    assert stored(league) == stored(bring_in(grown, **answers)[0])


@pytest.mark.parametrize("kind", ANSWERED)
def test_undoing_an_import_forgets_its_answers(league, kind):
    notebook, answers, _row = ANSWERED[kind]
    at_first = asked(notebook, league)
    for _time in range(2):
        bring_in(content_of(notebook), league, **answers)
    undo_import(league.imports.get())
    assert asked(notebook, league) == at_first


def test_a_year_is_not_lent_to_another_notebook(league):
    bring_in(content_of(WINTER), league, year=2025)
    assert asked(f"{HEADER} | 19.09;{ROW} | 17.10;{OTHER_ROW}", league) == ["year: YYYY"]


def test_a_year_is_asked_again_when_the_first_row_is_past_new_year(league):
    autumn = f"25.10;{ROW} | 18.10;{ROW} | 11.10;{ROW}"
    bring_in(content_of(f"{HEADER} | {autumn}"), league, year=2025)
    assert bring_in(content_of(f"{HEADER} | 01.11;{ROW} | {autumn}"), league)[1].skipped == 3
    assert asked(f"{HEADER} | 11.04;{ROW} | {autumn}", league) == ["year: YYYY"]


def test_a_day_holds_only_for_the_same_rows(league):
    notebook = f"{HEADER.removeprefix('Дата;')} | {ROW}"
    bring_in(content_of(notebook), league, day="2026-05-09")
    assert bring_in(content_of(notebook), league)[1].skipped == 1
    assert asked(f"{notebook} | {OTHER_ROW}", league) == ["day: YYYY-MM-DD"]


def test_an_import_that_only_answers_is_kept_and_holds_nothing(league):
    results = [HEADER.split(";"), ["09.05.2026", *ROW.split(";")]]
    bring_in(workbook(a=results), league)
    book = workbook(a=results, b=[["Дата", "E", "F"], ["16.05.2026", 104, 57]])
    bring_in(book, league, sheet="skip")
    assert bring_in(book, league)[1].skipped == 1
    first, _second = league.imports.order_by("pk")
    undo_import(first)
    assert stored(league) == []


@pytest.mark.parametrize(
    ("notebook", "as_read"),
    [
        (PENALTIES, {"rows": "rounds"}),
        (f"{HEADER} | 09.05.2026;A;60;B;0 | ;A;0;B;31 | ;A;45;B;0", {"rows": "parties"}),
        (f"{ONE_CELL} | 09.05.2026;A;B;101:45:00", {"score": "101:45"}),
        (f"{HEADER} | 09.05.2026;{ROW} | Later | ;{OTHER_ROW}", {"day_of": "above"}),
        (f"{HEADER} | 18.10.2025;{ROW} | 11.04;{OTHER_ROW}", {"new_year": "no"}),
    ],
)
def test_a_league_that_has_the_rows_shows_their_reading(league, notebook, as_read):
    """As one does that imported them before there were such questions."""
    added = len(bring_in(content_of(notebook), league, **as_read)[1].additions.parties)
    league.imports.update(answers=[])
    plan = bring_in(content_of(notebook), league)[1]
    assert (plan.skipped, plan.additions.parties) == (added, [])


def test_one_page_asks_everything_and_keeps_what_is_answered(db):
    notebook = "Дата;Пётр;Петр;Оля;Пиво | 09.05;104;;57;3 | 16.05;;101;0;2"
    page = choose(cast.visitor(), content_of(notebook))
    assert [card.question.topic for card in page.context["cards"]] == ["column", "year", "name"]
    assert (
        "<span>09.05</span><span>Пётр\xa0104</span><span>Оля\xa057</span><span>Пиво\xa03</span>" in page.text
    )
    page = tap_main(page, {"answer-column:пиво": "ignore", "typed-year": "2025"})
    assert "Questions to answer: 1" in page.text
    tap_main(tap_main(page, {"answer-name:петр": "same"}))
    assert stored(League.objects.get()) == ["2025-05-09 Пётр Оля 104:57", "2025-05-16 Пётр Оля 101:0"]


def test_a_kept_answer_can_be_changed_from_the_preview(league, owner):
    notebook = content_of(f"{HEADER} | 09.05.2026;{ROW} | ;;104;;57")
    bring_in(notebook, league, row="skip")
    page = choose(owner, notebook, league)
    assert "Your answers from an earlier import are used." in page.text
    page = form_in(page).typed(**{"import": None, "review": ""}).send(owner)
    assert (step(page), form_in(page).fields["answer-row:3"]) == ("questions", "skip")
    tap_main(answer(page, "party"))
    assert len(stored(league)) == 2
