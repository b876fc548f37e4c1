"""Dates that are written once, in part, or not at all; and times and notes."""

from datetime import date

import pytest

from tests import cast
from tests.transfer.files import bring_in, read, take_out, workbook
from tests.transfer.notebooks.pages import stored
from tests.transfer.notebooks.tables import (
    HEADER,
    OTHER_PARTY,
    OTHER_ROW,
    PARTY,
    ROW,
    content_of,
    lines,
    refusal,
    warnings,
)

DATELESS = HEADER.removeprefix("Дата;")
TWO_EVENINGS = [f"2026-05-09 {PARTY}", f"2026-05-09 {OTHER_PARTY}", f"2026-05-16 {PARTY}"]


@pytest.mark.parametrize(
    "mark", ["", '"', '""""', '-"-', "-//-", "-||-", "〃", "»", "''", "—", "=", "те саме"]
)
def test_a_blank_or_a_ditto_mark_is_the_date_above(mark):
    assert lines(f"{HEADER} | 09.05.2026;{ROW} | {mark};{OTHER_ROW} | 16.05.2026;{ROW}") == TWO_EVENINGS


@pytest.mark.parametrize(
    "notebook",
    [
        f"{HEADER} | 09.05.2026;;;; | ;{ROW} | ;{OTHER_ROW} | Субота, 16 травня 2026 | ;{ROW}",
        f"{DATELESS} | 09.05.2026 | {ROW} | {OTHER_ROW} | 16.V.2026;;; | {ROW}",
        f"09.05.2026 | {DATELESS} | {ROW} | {OTHER_ROW} |  | 16.05.2026 | {DATELESS} | {ROW}",
        f"{DATELESS} | Вечір 9 травня 2026 у дворі | {ROW} | {OTHER_ROW} | 16.05.2026 (дощ) | {ROW}",
    ],
)
def test_a_date_may_head_its_rows(notebook):
    assert lines(notebook) == TWO_EVENINGS


def test_a_date_that_passes_a_sub_heading_is_doubted(db):
    [warning] = warnings(f"{HEADER} | 09.05.2026;{ROW} | Next week | ;{OTHER_ROW}")
    assert warning.startswith("Row 4: The date is taken from further up")


def test_a_faulty_date_is_named_once_and_lends_nothing_to_the_rows_under_it():
    [fault] = refusal(f"{HEADER} | 09.05.2026;{ROW} | 31.02.2026;{ROW} | ;{OTHER_ROW}").splitlines()
    assert fault.startswith("Row 3, column “Дата”")


@pytest.mark.parametrize(
    "text", ["'09.05.2026'", "«09.05.2026»", '="09.05.2026"', "9 травня 2026 р.", "9.V.26"]
)
def test_a_date_among_marks(text):
    assert lines(f"{HEADER} | {text};{ROW}") == [f"2026-05-09 {PARTY}"]


@pytest.mark.parametrize("text", ["09.05", "9.5.", "9 травня", "9 мая", "May 9", "сб 9 тра"])
def test_a_date_with_no_year_needs_one(text):
    notebook = f"{HEADER} | {text};{ROW}"
    assert "has no year" in refusal(notebook)
    assert lines(notebook, year=2026) == [f"2026-05-09 {PARTY}"]


def test_dates_with_no_year_run_over_new_year(db):
    notebook = f"{HEADER} | 27.12;{ROW} | 03.01;{ROW}"
    assert lines(notebook, year=2025) == [f"2025-12-27 {PARTY}", f"2026-01-03 {PARTY}"]
    assert "taken for 2026" in warnings(notebook, year=2025)[0]


def test_the_given_year_must_have_the_day():
    assert "no such date" in refusal(f"{HEADER} | 29.02;{ROW}", year=2026)


def test_answers_change_no_whole_date():
    assert lines(f"{HEADER} | 09.05.2026;{ROW}", year=2020, day=date(2020, 1, 1)) == [f"2026-05-09 {PARTY}"]


def test_a_sheets_name_gives_the_day_or_the_month():
    sides, row = DATELESS.split(";"), ROW.split(";")
    book = workbook(**{"09.05.2026": [sides, row], "Червень 2026": [["Число", *sides], [6, *row]]})
    assert lines(book) == [f"2026-05-09 {PARTY}", f"2026-06-06 {PARTY}"]


def test_a_number_that_may_be_january_or_october_is_refused():
    book = workbook(a=[HEADER.split(";"), [9.1, *ROW.split(";")]])
    assert "January or October" in refusal(book, year=2026)


def test_times_and_notes_are_read_and_an_evening_runs_past_midnight():
    header = HEADER.replace("Дата", "Дата;Час") + ";Примітка"
    notebook = f"{header} | 09.05.2026;18:30;{ROW};дощ | ;0:30;{OTHER_ROW};"
    assert lines(notebook) == [f"2026-05-09 18:30 {PARTY}", f"2026-05-10 00:30 {OTHER_PARTY}"]
    assert [party.note for party in read(content_of(notebook)).file.parties] == ["дощ", ""]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_our_own_exports_keep_times_notes_and_goats(league, kind):
    bring_in(f"{HEADER};Note\n01.03.2026 00:30;{ROW};=rain", league)
    cast.start(league, "A+C B+E", when=date(2026, 5, 9), goat=1)
    copy = bring_in(take_out(league, kind))[0]
    assert stored(copy) == [f"2026-03-01 00:30 {PARTY}", "2026-05-09 A+C B+E goat 1"]
    assert copy.parties.get(goat=None).note == "=rain"
    assert bring_in(take_out(league, kind), league)[1].skipped == 2
