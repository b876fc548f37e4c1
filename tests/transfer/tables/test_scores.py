"""Scores in one cell, and parties known only by their goat."""

from datetime import date, timedelta

import pytest

from tests.transfer.in_and_out import read, workbook
from tests.transfer.tables.tables import HEADER, PARTY, ROW, asked, content_of, lines, refusal, warnings

IN_ONE_CELL = "Дата;Пара 1;Пара 2;Рахунок | 09.05.2026;A + C;B + D;"


@pytest.mark.parametrize(
    "text",
    [
        "104:57",
        "104-57",
        "104 : 57",
        "104 – 57",
        "104/57",
        "104 57",
        "104х57",
        "'104:57",
        "104:57:00",
        "4 days, 8:57:00",
        "4.372916667",
        "04.01.1900 08:57:00",
    ],
)
def test_a_score_in_one_cell(text):
    assert lines(IN_ONE_CELL + text) == [f"2026-05-09 {PARTY}"]


def with_duration(hours, minutes):
    row = [date(2026, 5, 9), "A + C", "B + D", timedelta(hours=hours, minutes=minutes)]
    return workbook(a=[["Date", "We", "They", "Score"], row])


def test_a_score_that_a_workbook_holds_as_a_time():
    assert lines(with_duration(104, 57)) == [f"2026-05-09 {PARTY}"]


@pytest.mark.parametrize(
    ("typed", "choices"),
    [("33:110", "33:110 32:170 34:50"), ("104:75", "105:15 104:75"), ("100:105", "101:45 100:105 99:165")],
)
def test_minutes_that_may_have_been_carried_are_asked_about(db, typed, choices):
    book = with_duration(*map(int, typed.split(":")))
    assert asked(book) == [f"score a!2: {choices}"]
    assert lines(book, score=f"a!2={typed}") == [f"2026-05-09 A+C B+D {typed}"]


def test_a_goat_column_shows_which_score_a_time_was():
    assert lines("Дата;Ми;Вони;Рахунок;Козел | 09.05.2026;A;B;101:45:00;A") == ["2026-05-09 A B 101:45"]


@pytest.mark.parametrize("cell", ["25-26", "2025/26", "2:1", "18-20", "18:45:00"])
def test_a_column_that_only_looks_like_scores_is_ignored(cell):
    file = read(f"Дата;Переможці;Козли;Ліга\n09.05.2026;A;B;{cell}").file
    assert ([party.result for party in file.parties], file.ignored) == ([None], ["column “Ліга”"])
    assert lines(f"Дата;Ліга;Ми;Вони;Як | 09.05.2026;{cell};A;B;104:57") == ["2026-05-09 A B 104:57"]


@pytest.mark.parametrize(
    ("text", "words"), [("", "blank"), ("104", "for each side"), ("1:2:3", "for each side")]
)
def test_a_faulty_score_is_named(text, words):
    fault = refusal(f"{IN_ONE_CELL}104:57 | ;A;B;101:0 | ;A;B;{text}")
    assert fault.startswith("Row 4, column “Рахунок”")
    assert words in fault


@pytest.mark.parametrize(
    "notebook",
    [
        "Дата;Переможці;Козли | 09.05.2026;A + C;B + D",
        "Дата;Победители;Проигравшие | 09.05.2026;A + C;B + D",
        "Дата;Переможці;;Козли; | 09.05.2026;A;C;B;D",
        "Date;Winner 1;Winner 2;Goat 1;Goat 2 | 09.05.2026;A;C;B;D",
        "Дата;Пара 1;Пара 2;Козел | 09.05.2026;A + C;B + D;D + B",
        "Дата;Пара 1;Пара 2;Козел | 09.05.2026;A + C;B + D;2",
        "Дата;Пара 1;Пара 2;Хто виграв | 09.05.2026;A + C;B + D;A + C",
        "Дата;Ми;Вони;Рахунок;Козел | 09.05.2026;A + C;B + D;;вони",
    ],
)
def test_only_the_goat_is_known(notebook):
    assert lines(notebook) == ["2026-05-09 A+C B+D goat 1"]


@pytest.mark.parametrize(
    "notebook",
    [
        "Дата;Переможці;Козли;Очки козлів | 09.05.2026;A + C;B + D;104",
        "Дата;Переможці;Очки;Козли;Очки | 09.05.2026;A + C;;B + D;104",
    ],
)
def test_the_goats_record_alone_makes_up_no_other(notebook):
    [party] = read(content_of(notebook)).file.parties
    assert (party.result, party.goat, party.note) == (None, 1, "Goats’ record: 104")


@pytest.mark.parametrize(
    "notebook",
    [
        f"Дата;Переможці;Очки;Козли;Очки | 09.05.2026;{ROW}",
        f"{HEADER};Козел | 09.05.2026;{ROW};2",
        f"{HEADER};Переможці | 09.05.2026;{ROW};A + C",
    ],
)
def test_a_goat_or_a_winner_against_the_records_is_refused(notebook):
    assert "This contradicts the records: by 104:57 the goat is “A + C”" in refusal(notebook)


def test_the_goats_record_may_always_stand_first(db):
    notebook = "Дата;Переможці;Козли;Рахунок | 09.05.2026;B + D;A + C;104:57 | ;A + C;B + D;110:33"
    assert lines(notebook) == ["2026-05-09 B+D A+C 57:104", "2026-05-09 A+C B+D 33:110"]
    assert warnings(notebook) == []


@pytest.mark.parametrize(("usual", "odd"), [("57:104", "110:33"), ("104:57", "33:110")])
def test_one_score_in_the_other_order_is_asked_about_alone(db, usual, odd):
    rows = [f"09.05.2026;A;B;{score}" for score in (usual, "", odd, usual)]
    notebook = " | ".join(["Дата;Переможці;Козли;Рахунок", *rows])
    assert asked(notebook) == ["goat 4: named score"]
    for choice, records in (("named", "33:110"), ("score", "110:33")):
        found = [line[15:] for line in lines(notebook, goat=f"4={choice}")]
        assert found == ["57:104", "goat 1", records, "57:104"]


def test_a_goat_column_may_mix_numbers_and_names():
    notebook = "Дата;Пара 1;Пара 2;Козел | 09.05.2026;A;B;1 | ;A;B;2 | ;A;B;A"
    assert [line[-1] for line in lines(notebook)] == ["0", "1", "0"]


def test_more_scores_in_a_row_are_asked_about(db):
    notebook = "Дата;Ми;Вони;Рахунок;Реванш | 09.05.2026;A;B;104:57;33:110 | ;A;B;0:101;"
    assert asked(notebook) == ["column Реванш: parties ignore"]
    assert [line[15:] for line in lines(notebook, column="parties")] == ["104:57", "33:110", "0:101"]
    assert len(lines(notebook, column="ignore")) == 2


def test_a_goat_who_did_not_play_is_refused():
    assert "must name the one side" in refusal("Дата;Пара 1;Пара 2;Козел | 09.05.2026;A + C;B + D;Зоя")


def test_a_blank_name_is_no_fault_of_other_rows():
    assert "Row 2" not in refusal(f"{HEADER} | 09.05.2026;{ROW} | ;;101;B;5", row="party")
