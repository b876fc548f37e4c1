"""People's own headers, and tables that do not have a row for each party."""

from datetime import date, datetime

import pytest

from tests import cast
from tests.transfer.in_and_out import read_clearly, take_out, workbook
from tests.transfer.tables.tables import (
    HEADER,
    OTHER_PARTY,
    OTHER_ROW,
    PARTY,
    ROW,
    asked,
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
        "Дата;Оля;Іван;Зоя;Гнат | 09.05.2026;104;20;57; | ;0;101;-;н | ;5;110;110;5 | Разом;109;231;167;5"
    )
    assert lines(notebook) == [
        "2026-05-09 Оля Іван Зоя 104:20:57",
        "2026-05-09 Оля Іван 0:101",
        "2026-05-09 Оля+Гнат Іван+Зоя 5:110",
    ]


@pytest.mark.parametrize("label", ["", "За вечір", "Разом:", "Average"])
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
    answers = {"day": date(2026, 5, 9)}
    if rounds[1] == "0;31" and not is_numbered:
        assert asked(notebook, **answers) == ["rows: rounds parties"]
        answers["rows"] = "rounds"
    assert lines(notebook, **answers) == ["2026-05-09 A+C B+D 104:31"] * 2
    assert "Rows 6 to 9 are the rounds of one party" in warnings(notebook, **answers)[1]


@pytest.mark.parametrize(
    ("rows", "as_rounds"),
    [
        ("52:0 0:55 51:20", "103:75"),
        ("60:0 45:0", "105:0"),
        ("25:8 4:31 40:3 40:3", "109:45"),
        ("104:57 20:110 101:0 25:0 0:31 80:0 0:104", "104:57 20:110 101:0 105:31 0:104"),
        ("104:57 20:110 101:0 25:0 25:31 104:31 60:15", "104:57 20:110 101:0 104:31 60:15"),
    ],
)
def test_low_records_may_be_rounds_or_parties(db, rows, as_rounds):
    notebook = " | ".join(["Дата;Пара 1;Пара 2;Рахунок", *(f"09.05.2026;A;B;{row}" for row in rows.split())])
    assert asked(notebook) == ["rows: rounds parties"]
    assert [line.split()[-1] for line in lines(notebook, rows="parties")] == rows.split()
    assert [line.split()[-1] for line in lines(notebook, rows="rounds")] == as_rounds.split()


def test_one_party_that_ended_early_is_only_unusual(db):
    [warning] = warnings(f"{HEADER} | 09.05.2026;{ROW} | ;A + C;60;B + D;15 | ;{OTHER_ROW}")
    assert warning.startswith("Row 3: Nobody reached the limit")


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("Пиво", 0, 2),
        ("Грн", 50, 150),
        ("Хвилин", 35, 45),
        ("t°", 21, 22),
        ("Пиво Олі", 1, 2),
        ("Кум", 30, 45),
    ],
)
def test_a_column_that_may_not_be_a_players_is_asked_about(db, heading, one, other):
    notebook = f"Дата;Оля;Іван;Зоя;{heading} | 09.05.2026;104;57;0;{one} | ;20;110;44;{other}"
    assert asked(notebook) == [f"column {heading}: player ignore"]
    assert lines(notebook, column="ignore")[0] == "2026-05-09 Оля Іван Зоя 104:57:0"
    assert lines(notebook, column=f"{heading}=player")[0].endswith(f"{heading} 104:57:0:{one}")


@pytest.mark.parametrize(
    "notebook",
    [
        "Дата;Кум;Сват | 09.05.2026;104;57",
        "Дата;Кум;Сват;Дід | 09.05.2026;104;57;30 | ;20;110;45 | ;0;15;101",
        "Дата;Кум;Сват;Дід;Баба | 09.05.2026;104;57;104;57",
    ],
)
def test_a_goat_or_a_partner_is_a_player_whatever_the_name(db, notebook):
    assert warnings(notebook) == []


def test_the_league_shows_that_a_column_is_a_players(league):
    cast.start(league, "Кум X")
    assert warnings("Дата;Оля;Іван;Кум | 09.05.2026;104;57;30", league) == []


def test_four_records_that_make_no_pairs_among_pairs(db):
    notebook = "Дата;A;B;C;D | 09.05.2026;104;57;104;57 | ;33;110;33;110 | ;104;57;104;75"
    assert asked(notebook) == ["row 4: party skip"]
    assert (len(lines(notebook, row="skip")), lines(notebook, row="party")[2][11:]) == (
        2,
        "A B C D 104:57:104:75",
    )


@pytest.mark.parametrize(
    "sides",
    [
        "A + C - B + D",
        "A і C проти B і D",
        "A & C vs. B & D",
        "A, C — B, D",
        "A/C : B/D",
        "A - C — B - D",
        "A+C-B+D",
    ],
)
@pytest.mark.parametrize(
    ("header", "score"), [("Хто грав;Рахунок", "104-57"), ("Гра;Очки 1;Очки 2", "104;57")]
)
def test_both_sides_in_one_cell(sides, header, score):
    assert lines(f"Дата;{header} | 09.05.2026;{sides};{score}") == [f"2026-05-09 {PARTY}"]


def test_both_sides_in_a_column_that_is_assigned():
    notebook = "09.05.2026;A + C - B + D;104-57 | 16.05.2026;A + C;104-57"
    assert refusal(notebook, columns="date,sides,score").startswith("Row 2: Put a dash between the two sides")


@pytest.mark.parametrize(
    "row",
    ["дощ;;;", ";;;свято", "-;-;-;-", "A + C;не грали;B + D;", "Оля захворіла;;;", "холодно;;сиділи вдома;"],
)
def test_a_day_without_play_is_named_as_ignored(row):
    file = read_clearly(f"{HEADER}\n02.05.2026;{row}\n09.05.2026;Оля;104;Іван;57")
    assert (len(file.parties), [each[:17] for each in file.ignored]) == (1, ["Row 2 “02.05.2026"])


def test_a_note_may_say_that_a_party_was_not_played_but_rain_in_it_does_not():
    notebook = "Дата;Переможці;Козли;Примітка | 09.05.2026;A;B;дощ | 16.05.2026;A;B;Не грали"
    assert lines(notebook) == ["2026-05-09 A B goat 1"]


def test_days_without_play_among_winners_and_goats():
    rows = ["Відмінник,Дощенко", "Свято,", "Свято,", "Дощ,Дощ", "Холодно, сиділи вдома"]
    found = lines(" | ".join(["Дата,Переможці,Козли", *(f"09.05.2026,{row}" for row in rows)]))
    assert found == ["2026-05-09 Відмінник Дощенко goat 1"]


@pytest.mark.parametrize("row", ["A + C;;B + D;", "A + C;;;"])
def test_the_usual_players_with_no_score_are_a_fault(row):
    assert "Row 3, column “Очки 1”: The score is blank" in refusal(f"{HEADER} | 09.05.2026;{ROW} | ;{row}")


@pytest.mark.parametrize(
    "notebook",
    [
        f"{HEADER} | 09.05.2026;{ROW} | ;;33;;110 | ;;137;;167",
        "Дата;Пара 1;Пара 2;Рахунок | 09.05.2026;A + C;B + D;104-57 | 09.05.2026;;;33-110 | ;;;137-167",
    ],
)
def test_blank_names_are_those_above_unless_the_row_adds_up(notebook):
    assert lines(notebook) == [f"2026-05-09 {PARTY}", f"2026-05-09 {OTHER_PARTY}"]


def test_blank_names_beside_a_goat():
    assert lines("Дата;Ми;Вони;Козел | 09.05.2026;A;B;1 | ;;;2")[1] == "2026-05-09 A B goat 1"


@pytest.mark.parametrize(
    ("row", "as_party"),
    [
        (";33;;110", OTHER_PARTY),
        (";137;;176", "A+C B+D 137:176"),
        ("реванш;33;;110", OTHER_PARTY),
        (";1;;1", "A+C B+D 1:1"),
        (";101;E + F;0", "A+C E+F 101:0"),
    ],
)
def test_a_row_with_blank_names_that_may_be_something_else(db, row, as_party):
    notebook = f"{HEADER} | 02.05.2026;{ROW} | 09.05.2026;{OTHER_ROW} | ;{row}"
    assert asked(notebook) == ["row 4: party skip"]
    assert (len(lines(notebook, row="4=skip")), lines(notebook, row="4=party")[2][11:]) == (2, as_party)


@pytest.mark.parametrize(
    "other", [[["Дата", "E", "F"], ["16.05.2026", 104, 57]], [HEADER.split(";")[1:], ["E", 104, "F", 57]]]
)
def test_a_sheet_that_is_unlike_the_others_is_asked_about(db, other):
    book = workbook(a=[HEADER.split(";"), ["09.05.2026", *ROW.split(";")]], b=other)
    assert asked(book) == ["sheet b: read skip"]
    assert len(lines(book, sheet="b=skip")) == 1
    assert lines(book, sheet="b=read", day="b=2026-05-16")[1] == "2026-05-16 E F 104:57"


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
    ],
)
def test_rows_that_are_not_parties_make_none(notebook, words):
    assert words in refusal(notebook)
