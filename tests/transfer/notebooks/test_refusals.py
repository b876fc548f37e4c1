"""What a refused file is answered with."""

import pytest

from scoring.models import League
from tests import cast
from tests.transfer.files import bring_in, workbook
from tests.transfer.notebooks.pages import choose, step, stored, tap_main
from tests.transfer.notebooks.tables import HEADER, PARTY, refusal

pytestmark = pytest.mark.django_db

ODD_HEADER = ["Було", "Ліві", "Набрали", "Праві", "Отримали"]
ROLES = ["date", "names-1", "score-1", "names-2", "score-2"]


def sheet(day, header=ODD_HEADER):
    return [header, [day, "A + C", 104, "B + D", 57]]


def columns(roles, prefix="column"):
    return {f"{prefix}-{column}": role for column, role in enumerate(roles)}


@pytest.mark.parametrize(
    ("notebook", "words"),
    [
        ("Дата;Пара 1;Пара 2 | 09.05.2026;A;B", "Could not find: a column with the score of each side."),
        ("Дата;Пара 1;Очки 1;Очки 2 | 09.05.2026;A;104;5", "the column with the names of the other side"),
        ("Дата;Дата;Ми;Вони;Очки | 09.05.2026;10.05.2026;A;B;104:5", "which column has the date"),
    ],
)
def test_it_says_which_column_is_missing_or_unclear(notebook, words):
    assert words in refusal(notebook)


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
    assert step(page) == "columns"
    tap_main(tap_main(page, columns(ROLES)))
    assert stored(League.objects.get()) == [f"2026-05-09 {PARTY}", f"2026-06-06 {PARTY}"]


def test_a_sheet_with_another_unclear_header_is_named_and_can_be_explained_too():
    book = workbook(May=sheet("09.05.2026"), June=sheet("06.06.2026", [*ODD_HEADER[:4], "Решта"]))
    page = tap_main(choose(cast.visitor(), book), columns(ROLES))
    assert "Not read: sheet “June”" in page.text
    page = tap_main(page, {"import": None, "assign": "1"})
    tap_main(tap_main(page, columns(ROLES, "column-1")))
    assert stored(League.objects.get()) == [f"2026-05-09 {PARTY}", f"2026-06-06 {PARTY}"]


def test_columns_that_were_assigned_wrongly_can_be_changed():
    page = choose(cast.visitor(), workbook(May=sheet("09.05.2026")))
    page = tap_main(page, columns(["date", "score-1", "names-1", "names-2", "score-2"]))
    assert (page.status_code, step(page)) == (422, "columns")
    assert step(tap_main(page, {"column-1": "names-1", "column-2": "score-1"})) == "preview"
