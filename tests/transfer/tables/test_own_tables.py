"""The same parties, however they were saved."""

import csv
import io
from datetime import date, datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from tests.cast import EXAMPLES, seats
from tests.transfer.in_and_out import CLEAN, HEADER, bring_in, parties, read, table, workbook
from tests.transfer.tables.tables import asked, questions

SAVED = [EXAMPLES / "results.csv", *sorted((EXAMPLES / "results-saved").iterdir())]
ROWS = list(csv.reader(CLEAN.splitlines()))
NINTH = date(2026, 5, 9)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.name)
def test_each_example_gives_the_same_standings_and_adds_nothing_to_another(db, path):
    league, plan = bring_in(path.read_bytes())
    assert (len(plan.additions.parties), league.players.count()) == (6, 5)
    assert table(league) == table(bring_in(CLEAN)[0])
    assert [row[:5] for row in table(league)][:2] == [(("Оля",), 6, 4, 2, 1), (("В’ячеслав",), 3, 2, 1, 0)]
    for other in SAVED:
        again = bring_in(other.read_bytes(), league)[1]
        assert (again.additions.parties, again.additions.players, again.skipped, again.differences) == (
            [],
            [],
            6,
            [],
        )


@pytest.mark.parametrize(
    "content",
    [
        *(as_csv(ROWS, delimiter=delimiter, quoting=csv.QUOTE_ALL) for delimiter in ";\t|"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n") + "\x1a",
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",,\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Козел, двір; 2026, літо\n\n" + CLEAN.replace(",", ";"),
        CLEAN + "Разом,,463,,525\n",
        CLEAN + HEADER + "# exported\n",
        as_csv([row[::-1] for row in ROWS]),
        as_csv([ROWS[0], *ROWS[:0:-1]]),
        as_csv([["", *row, 'a "note",\non two lines'] for row in ROWS]),
        workbook(Notes=[["nothing"]], Results=[[], ["Title"], *([None, *row] for row in ROWS)]),
        workbook(May=ROWS[:5], June=[ROWS[0], *ROWS[5:]], Copy=ROWS),
    ],
    ids=count(),
)
def test_ways_of_saving(content):
    assert parties(content) == parties(CLEAN)


@pytest.mark.parametrize(
    ("header", "row", "line"),
    [
        ("Дата гри;Команда А;Рахунок команди А;Команда Б;Рахунок команди Б", "A+C;101;B+D;5", "A+C B+D"),
        ("DATE;Team1;team_2;Team 2 score;score1", "A;B;5;101", "A B"),
        ("Дата;Пара 1;;Очки 1;Пара 2;;Очки 2", "A;C;101;B;D;5", "A+C B+D"),
        ("Дата;Пара 1;;Очки 1;Пара 2;;Очки 2", 'A + C;;101;"B\nD";;5', "A+C B+D"),
        ("Date;Player 1;Player 2;Score 1;Opponent 1;Opponent 2;Score 2", "A;C;101;B;D;5", "A+C B+D"),
        ("Дата;Пара;Очки;Пара;Очки", "A й C;101;B and D;5", "A+C B+D"),
        ("День;Перша пара;Друга пара;Запис 1;Запис 2;Результат", "A/C;B&D;101;5;x", "A+C B+D"),
        (
            "Date;Player 1 team 2;Player 2 team 2;Team 1 player 1;Team 1 player 2;Score 1;Score 2",
            "B;D;A;C;101;5",
            "A+C B+D",
        ),
        ("Date;Player 1;Partner 1;Score 1;Player 2;Partner 2;Score 2", "A;C;101;B;D;5", "A+C B+D"),
        ("Дата;Игрок 1;Счет 1;Игрок 2;Счет 2;Игрок 3;Счет 3;Игрок 4;Счет 4", "A;101;B;5;;;;", "A B"),
    ],
)
def test_headers(header, row, line):
    assert parties(f"{header}\n2026-05-09;{row}") == [(NINTH, seats(line), (101, 5))]


@pytest.mark.parametrize(
    "text",
    [
        "9.5.26",
        "09.05.2026 р.",
        "2026/5/9",
        "20260509",
        "46151",
        "9 травня 2026 року",
        "9 мая 2026 г.",
        "Sat, May 9, 2026",
        "09-May-26",
        "сб 09.05.2026",
        "2026-05-09T00:00:00Z",
        "'2026-05-09",
        "09.05.2026 0:00",
    ],
)
def test_dates(text):
    assert parties(f'{HEADER}"{text}",A,101,B,5')[0][0] == NINTH


@pytest.mark.parametrize("text", ["09.05.2026 18:30", "2026-05-09 6:30:00 PM", "2026-05-09T15:30:00.000Z"])
def test_times_are_in_the_leagues_zone_unless_they_say(text):
    assert parties(f"{HEADER}{text},A,101,B,5")[0][0] == datetime(
        2026, 5, 9, 18, 30, tzinfo=ZoneInfo("Europe/Kyiv")
    )


@pytest.mark.parametrize(
    "text", ["104.0", "104,00", "\xa0104 ", "+104", "'104", '=""104""', "1.04E+02", "104.000"]
)
def test_scores(text):
    assert parties(f'{HEADER}2026-05-09,A,"{text}",B,5')[0][2] == (104, 5)


def test_a_zero_in_scientific_form():
    assert parties(f"{HEADER}2026-05-09,A,1.04E+02,B,0E-01")[0][2] == (104, 0)


def test_slashed_dates_are_settled_by_another_row_or_asked_about(db):
    unclear = f"{HEADER}03/04/2026,A,101,B,5\n"
    assert parties(unclear + "13/04/2026,A,101,B,5")[0][0] == date(2026, 4, 3)
    assert parties(unclear + "04/13/2026,A,101,B,5")[0][0] == date(2026, 3, 4)
    assert parties(unclear, dates="mdy")[0][0] == date(2026, 3, 4)
    assert parties(f"{HEADER}04/04/2026,A,101,B,5")[0][0] == date(2026, 4, 4)
    assert asked(unclear + "13.04.2026,A,101,B,5") == ["dates: dmy mdy"]


@pytest.mark.parametrize("header", ["", "Коли?!x,Стіл,Ліві,Лава,Праві\n"])
def test_columns_that_cannot_be_told_are_assigned(header):
    content = header + "2026-05-09,A,101,B,5"
    [question] = questions(content)
    assert ("Could not find: the columns with the names" if header else "has no header") in question.text
    assert parties(content, columns="date,names-1,score-1,names-2,score-2") == [
        (NINTH, seats("A B"), (101, 5))
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Player 1,Player 3,Score 1,Player 2,Player 4,Score 2",
        "Score 1,Player 1,Player 3,Score 2,Player 2,Player 4",
        "Player 1,Player 2,Score 1,Guest 1,Guest 2,Score 2",
        "Team 1,Team 2,Player 1,Player 2,Score 1,Score 2",
    ],
)
def test_partners_are_not_guessed_where_the_header_reads_two_ways(header):
    assert [each.topic for each in questions(f"Date,{header}\n2026-05-09,A,C,101,B,D,5")] == ["columns"]


def test_what_is_passed_over_is_named():
    content = "date,Place,side 1,score 1,side 2,score 2,\nMay\n2026-05-09,yard,A,101,B,5,x"
    assert read(content).file.ignored == ["column “Place”", "column 7", "Row 2 “May”"]
