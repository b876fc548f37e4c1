"""What a refused file is answered with."""

import io

import pytest
from openpyxl import load_workbook

from scoring.models import League
from tests import cast
from tests.transfer.in_and_out import bring_in, workbook
from tests.transfer.tables.pages import answer, choose, step, stored, tap_main
from tests.transfer.tables.tables import HEADER, PARTY, questions, refusal

pytestmark = pytest.mark.django_db

ODD_HEADER = ["Було", "Ліві", "Набрали", "Праві", "Отримали"]
ROLES = ["date", "names-1", "score-1", "names-2", "score-2"]


def sheet(day, header=ODD_HEADER):
    return [header, [day, "A + C", 104, "B + D", 57]]


@pytest.mark.parametrize(
    ("notebook", "words"),
    [
        ("Дата;Пара 1;Пара 2 | 09.05.2026;A;B", "Could not find: a column with the score of each side."),
        ("Дата;Пара 1;Очки 1;Очки 2 | 09.05.2026;A;104;5", "the column with the names of the other side"),
        ("Дата;Дата;Ми;Вони;Очки | 09.05.2026;10.05.2026;A;B;104:5", "which column has the date"),
    ],
)
def test_it_says_which_column_is_missing_or_unclear(notebook, words):
    assert words in questions(notebook)[0].text


def test_it_shows_the_first_rows_as_text_and_offers_a_sample():
    page = choose(cast.visitor(), f"{HEADER}\n09.05.2026;<b>;many;B;5")
    assert page.status_code == 422
    assert "<td>09.05.2026</td><td>&lt;b&gt;</td><td>many</td>" in page.text
    assert 'href="/import/sample.csv"' in page.text


@pytest.mark.parametrize("language", ["uk", "en"])
def test_the_sample_table_imports(language):
    sample = cast.visitor().get("/import/sample.csv", headers={"Accept-Language": language})
    plan = bring_in(sample.getvalue())[1]
    assert (len(plan.additions.parties), plan.warnings, plan.ignored) == (3, [], [])


def test_columns_assigned_by_hand_serve_every_sheet_with_that_header():
    page = choose(cast.visitor(), workbook(May=sheet("09.05.2026"), June=[["June"], *sheet("06.06.2026")]))
    tap_main(answer(page, ROLES))
    assert stored(League.objects.get()) == [f"2026-05-09 {PARTY}", f"2026-06-06 {PARTY}"]


@pytest.mark.parametrize(("june", "count"), [(ROLES, 2), ("skip", 1)])
def test_each_unclear_header_is_asked_about_on_one_page(june, count):
    book = workbook(May=sheet("09.05.2026"), June=sheet("06.06.2026", [*ODD_HEADER[:4], "Решта"]))
    tap_main(answer(choose(cast.visitor(), book), ROLES, june))
    assert stored(League.objects.get()) == [f"2026-05-09 {PARTY}", f"2026-06-06 {PARTY}"][:count]


@pytest.mark.parametrize("wrong", [["date", "score-1", "names-1", "names-2", "score-2"], ["date", "names-1"]])
def test_columns_that_were_assigned_wrongly_can_be_changed(wrong):
    page = answer(choose(cast.visitor(), workbook(May=sheet("09.05.2026"))), wrong)
    assert (page.status_code, step(page)) == (422, "questions")
    assert [role for _cells, role in page.context["cards"][0].columns][: len(wrong)] == wrong
    assert step(answer(page, ROLES)) == "preview"


def test_a_hidden_sheet_is_named_and_hidden_rows_are_said_to_be_read():
    header = HEADER.split(";")
    book = load_workbook(
        io.BytesIO(workbook(May=sheet("09.05.2026", header), Old=sheet("06.06.2020", header)))
    )
    book["Old"].sheet_state, book["May"].row_dimensions[2].hidden = "hidden", True
    book.save(saved := io.BytesIO())
    page = choose(cast.visitor(), saved.getvalue())
    assert all(words in page.text for words in ("Parties to add: 1<", "hidden sheet “Old”", "like any other"))


def test_a_first_row_with_a_blank_name_is_a_fault():
    assert refusal(f"{HEADER} | 09.05.2026;;104;B;57") == "Row 2, column “Пара 1”: Enter a name."
