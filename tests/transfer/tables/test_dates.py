"""Dates that are written once, in part, or not at all; and times and notes."""

from datetime import date
from itertools import count

import pytest

from tests import cast
from tests.transfer.in_and_out import bring_in, read, take_out, workbook
from tests.transfer.tables.pages import stored
from tests.transfer.tables.tables import (
    HEADER,
    OTHER_PARTY,
    OTHER_ROW,
    PARTY,
    ROW,
    asked,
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


def test_a_date_that_passes_a_sub_heading_is_asked_about(db):
    notebook = f"{HEADER} | 09.05.2026;{ROW} | Next week | ;{OTHER_ROW} | ;{ROW} | 23.05.2026;{ROW}"
    assert asked(notebook) == ["day-of 4: above YYYY-MM-DD"]
    assert [line[8:10] for line in lines(notebook, day_of="4=above")] == ["09", "09", "09", "23"]
    assert [line[8:10] for line in lines(notebook, day_of="4=2026-05-16")] == ["09", "16", "16", "23"]


def test_a_faulty_date_is_named_once_and_lends_nothing_to_the_rows_under_it():
    [fault] = refusal(f"{HEADER} | 09.05.2026;{ROW} | 31.02.2026;{ROW} | ;{OTHER_ROW}").splitlines()
    assert fault.startswith("Row 3, column “Дата”")


@pytest.mark.parametrize(
    "text", ["'09.05.2026'", "«09.05.2026»", '="09.05.2026"', "9 травня 2026 р.", "9.V.26"]
)
def test_a_date_among_marks(text):
    assert lines(f"{HEADER} | {text};{ROW}") == [f"2026-05-09 {PARTY}"]


@pytest.mark.parametrize("text", ["09.05", "9.5.", "9 травня", "9 мая", "May 9", "сб 9 тра"])
def test_a_date_with_no_year_needs_one(db, text):
    notebook = f"{HEADER} | {text};{ROW}"
    assert asked(notebook) == ["year: YYYY"]
    assert lines(notebook, year=2026) == [f"2026-05-09 {PARTY}"]


def on_days(days):
    return " | ".join([HEADER, *(f"{day};{ROW}" for day in days.split())])


def years(notebook, **answers):
    return " ".join(line[2:4] for line in lines(notebook, **answers))


@pytest.mark.parametrize(
    ("days", "right", "turn"),
    [
        ("27.12 03.01", "20 21", "Row 3"),
        ("20.09 18.10 11.04", "20 20 21", "Row 4"),
        ("10.05 17.05 20.09 09.05 16.05", "20 20 20 21 21", "Row 5"),
        ("09.05 11.04 18.10 20.09", "19 19 20 20", "Row 4"),
        ("09.05 16.05 02.05 23.05", "20 20 20 20", ""),
        ("16.05 09.05", "20 20", ""),
    ],
)
def test_the_rows_order_shows_where_the_year_turns(db, days, right, turn):
    assert years(on_days(days), year=2020) == right
    assert [each[:5] for each in warnings(on_days(days), year=2020)] == [turn] * bool(turn)


def test_a_whole_date_gives_its_year_to_those_under_it():
    assert years(on_days("20.09.2020 18.10 11.04")) == "20 20 21"


@pytest.mark.parametrize(
    ("days", "row", "if_it_turns"),
    [
        ("18.10 11.04", 3, "20 21"),
        ("20.08 27.08 01.06 08.06", 4, "20 20 21 21"),
        ("20.09 27.09 11.04 04.10", 4, "20 20 21 21"),
        ("03.01 27.12", 3, "19 20"),
    ],
)
def test_a_date_that_may_be_only_out_of_order_is_asked_about(db, days, row, if_it_turns):
    assert asked(on_days(days)) == ["year: YYYY", f"new-year {row}: no yes"]
    assert years(on_days(days), year=2020, new_year=f"{row}=yes") == if_it_turns
    assert set(years(on_days(days), year=2020, new_year=f"{row}=no").split()) == {"20"}


def test_a_turn_into_the_future_is_asked_about(league):
    assert asked(on_days("20.09 18.10 11.04"), year=league.today.year) == ["new-year 4: no yes"]


def test_a_season_may_run_out_of_its_sheets_year(db):
    book = workbook(**{"2020": [row.split(";") for row in on_days("20.09 18.10 11.04").split(" | ")]})
    assert asked(book) == ["new-year 2020!4: no yes"]
    assert years(book, new_year="2020!4=yes") == "20 20 21"


@pytest.mark.parametrize(
    "notebook",
    [
        f"{HEADER} | 2020 рік | 09.05;{ROW} | Сезон 2022 | 10.06;{ROW}",
        f"Літо 2020 | {HEADER} | 09.05;{ROW} | 2022 год (после ремонта) | 10.06;{ROW}",
        f"Сезон 2020/21 | {HEADER} | 09.05;{ROW} | Сезон 2022/23 | 10.06;{ROW}",
        f"Сезон;{HEADER} | 2021;09.05;{ROW} | 2023;10.06;{ROW}",
        workbook(
            **{
                f"Сезон {year}": [HEADER.split(";"), [day, *ROW.split(";")]]
                for year, day in ((2020, "09.05"), (2022, "10.06"))
            }
        ),
    ],
    ids=count(),
)
def test_a_year_among_a_headings_words_moves_the_dates_under_it(notebook):
    assert years(notebook, year=2020) == "20 22"


def test_a_month_among_a_headings_words_and_a_name_that_is_none():
    notebook = f"{HEADER} | Травень 2025 | 9;{ROW} | Червень (на дачі) | 14;{ROW} | Марта поїхала | 21;{ROW}"
    assert [line[:10] for line in lines(notebook)] == ["2025-05-09", "2025-06-14", "2025-06-21"]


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
