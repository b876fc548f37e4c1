"""People's own headers, and tables that do not have a row for each party."""

from datetime import date, datetime

import pytest

from tests import cast
from tests.transfer.files import take_out, workbook
from tests.transfer.notebooks.tables import (
    HEADER,
    OTHER_PARTY,
    OTHER_ROW,
    PARTY,
    ROW,
    lines,
    refusal,
    warnings,
)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Дата;Ми;Очки;Вони;Очки", ROW),
        ("Дата;Козли;Очки;Переможці;Очки", ROW),
        ("Date;Goats;Goats' score;Winners;Winners' score", ROW),
        ("Дата;Ми;Вони;Їхні очки;Наші очки", "A + C;B + D;57;104"),
        ("Дата;Ми;Вони;Ми;Вони", "A + C;B + D;104;57"),
        ("Коли;Пара 1;Рахунок;Пара 2", "A + C;104:57;B + D"),
        ("Дата;Пара 1;;;Пара 2;; | ;Гравець 1;Гравець 2;Очки;Гравець 1;Гравець 2;Очки", "A;C;104;B;D;57"),
        ("Дата;Гравці;;Очки; | ;Ми;Вони;Ми;Вони", "A + C;B + D;104;57"),
        (";Команда А;;Команда Б; | Дата;Хто;Очки;Хто;Очки", ROW),
        ("Дата;A + C;B + D", "104;57"),
    ],
)
def test_a_header_of_ones_own(header, row):
    assert lines(f"{header} | 09.05.2026;{row}") == [f"2026-05-09 {PARTY}"]


def test_each_sheet_has_its_own_order():
    book = workbook(
        May=[["Дата", "Козли", "Очки", "Переможці", "Очки"], ["09.05.2026", "A + C", 104, "B + D", 57]],
        June=[["Ми", "Вони", "Рахунок", "Дата"], ["A + C", "B + D", "33:110", "06.06.2026"]],
    )
    assert lines(book) == [f"2026-05-09 {PARTY}", f"2026-06-06 {OTHER_PARTY}"]


def test_a_column_for_each_player():
    notebook = (
        "Дата;Оля;Іван;Зоя;Гнат | 09.05.2026;104;20;57; | ;0;101;-; | ;5;110;110;5 | Разом;109;231;167;5"
    )
    assert lines(notebook) == [
        "2026-05-09 Оля Іван Зоя 104:20:57",
        "2026-05-09 Оля Іван 0:101",
        "2026-05-09 Оля+Гнат Іван+Зоя 5:110",
    ]


@pytest.mark.parametrize("label", ["", "За вечір", "Разом:"])
@pytest.mark.parametrize("last_row", ["", ";274;334"])
def test_totals_are_no_parties(label, last_row):
    evenings = [f"{day}.05.2026;104;57 | ;33;110 | {label};137;167" for day in ("09", "16")]
    found = lines(" | ".join(["Дата;A + C;B + D", *evenings, last_row]))
    assert [line[11:] for line in found] == [PARTY, OTHER_PARTY] * 2


def test_a_row_for_each_player_with_the_partys_number():
    notebook = (
        "Дата;Партія;Гравець;Очки | 09.05.2026;1;A;104 | ;1;B;57 | ;1;C;104 | ;1;D;57 | ;2;A;0 | ;2;B;101"
    )
    assert lines(notebook) == [f"2026-05-09 {PARTY}", "2026-05-09 A B 0:101"]


@pytest.mark.parametrize(
    "rounds",
    [["25;0", "25;31", "70;31", "104;31"], ["25;0", "0;31", "45;0", "34;0"], ["25;", ";31", "45;", "34;"]],
)
@pytest.mark.parametrize("is_numbered", [True, False])
def test_a_row_for_each_round_is_one_party(db, rounds, is_numbered):
    rows = [f"{number};{row}" if is_numbered else row for number, row in enumerate(rounds, 1)] * 2
    notebook = " | ".join([("Кон;" if is_numbered else "") + "A + C;B + D", *rows])
    assert lines(notebook, day=date(2026, 5, 9)) == ["2026-05-09 A+C B+D 104:31"] * 2
    assert "Rows 6 to 9 look like rounds" in warnings(notebook, day=date(2026, 5, 9))[1]


def test_under_a_plain_header_low_records_are_only_doubted(db):
    notebook = f"{HEADER} | 09.05.2026;A;52;B;0 | ;A;0;B;55 | ;A;51;B;20"
    assert [line.split()[-1] for line in lines(notebook)] == ["52:0", "0:55", "51:20"]
    assert "These rows look like rounds, but each is read as a party." in warnings(notebook)[-1]


@pytest.mark.parametrize("stage", ["1", "фінал"])
def test_a_low_record_beside_a_column_of_rounds_is_a_party(stage):
    assert lines(f"{HEADER};Раунд | 09.05.2026;A;31;B;12;{stage}") == ["2026-05-09 A B 31:12"]


def test_our_own_export_never_holds_rounds(league):
    for hour, result in enumerate([(31, 0), (35, 20), (104, 57)], 18):
        cast.start(league, when=datetime(2026, 5, 9, hour, tzinfo=league.zone), result=result)
    assert len(lines(take_out(league, "csv"))) == 3


@pytest.mark.parametrize(
    "summary",
    [
        [["Дата", "Переможці", "Козли"], ["09.05.2026", "D + B", "A + C"]],
        [["Дата", "Переможці", "Козли", "Рахунок"], ["09.05.2026", "D + B", "A + C", "57:104"]],
    ],
)
def test_a_sheet_that_tells_of_the_same_parties_otherwise_adds_none(summary):
    results = [HEADER.split(";"), ["09.05.2026", *ROW.split(";")]]
    assert lines(workbook(a=summary, b=results)) == [f"2026-05-09 {PARTY}"]
    assert len(lines(workbook(a=results, b=[*summary, summary[1]]))) == 2


def test_a_dated_sheet_that_gives_no_parties_is_warned_of(db):
    results = [HEADER.split(";"), ["09.05.2026", *ROW.split(";")]]
    wins = [["Дата", "Ми", "Вони", "Рахунок"], ["16.05.2026", "A", "B", "3:1"]]
    averages = [["Players", "Played", "Won", "Goats", "Average"], ["A", 3, 2, 1, 28.3]]
    [warning] = warnings(workbook(a=results, b=wins, c=averages))
    assert warning.startswith("Not read: sheet “b”. The scores look like counts")


def test_a_column_of_rounds_may_number_whole_parties():
    notebook = f"Раунд;{HEADER} | 1;09.05.2026;{ROW} | 2;;{OTHER_ROW}"
    assert lines(notebook) == [f"2026-05-09 {PARTY}", f"2026-05-09 {OTHER_PARTY}"]


@pytest.mark.parametrize(
    ("notebook", "words"),
    [
        ("Дата;Гравець;Очки | 09.05.2026;Оля;104 | 09.05.2026;Іван;57", "a row for each player"),
        ("Гравець;09.05.2026;16.05.2026 | Оля;104;33 | Іван;57;110", "a row for each player"),
        ("Гравець;Ігор;Перемог;Козлів | Оля;10;3;7 | Іван;10;7;3", "a row for each player"),
        ("Дата;Оля;Іван;Зоя;Гнат | 09.05.2026;1;1;0;0 | ;0;1;0;1", "too low for the final records"),
        ("Дата;Оля;Іван;Зоя;Гнат | 09.05.2026;104;104;104;104", "do not show the pairs"),
        ("Ми;Вони | 104;57", "records but no names"),
        ("Дата;Ми;Вони;Рахунок | 09.05.2026;A;B;3:1 | 16.05.2026;A;B;0:2", "counts of parties won"),
        ("Кон;Дата;Оля;Іван | 1;09.05.2026;25;0 | 2;;25;31", "a party that did not end"),
        (f"09.05.2026;{ROW}", "no header"),
    ],
)
def test_rows_that_are_not_parties_make_none(notebook, words):
    assert words in refusal(notebook)
