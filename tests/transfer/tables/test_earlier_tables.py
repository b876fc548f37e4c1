"""A table that 0.1.0 read gives the same parties, in the same order and with the same ids.

The expected lines are what `read_file(...).plan({})` gave in release 0.1.0, for a new league. Never change
one: a league that imported the table then knows its rows by these ids.
"""

import pytest

from tests.transfer.in_and_out import read, workbook

HEADER = "date,player 1,score 1,player 2,score 2"
TABLES = {
    "pairs in one cell": (
        [
            "Дата;Пара 1;Очки 1;Пара 2;Очки 2",
            "09.05.2026;Оля + Іван;104;Зоя і Гнат;57",
            "9 травня 2026 р.;Оля/Зоя;0;Іван, Гнат;110",
        ],
        [
            "77b36426-3b24-599c-be28-269b95cc67d9 2026-05-09 Оля+Іван=104, Зоя+Гнат=57",
            "49535453-8f5f-53cd-9478-93649a6590b0 2026-05-09 Оля+Зоя=0, Іван+Гнат=110",
        ],
    ),
    "pairs in two columns": (
        [
            "Счёт А;Игрок 1;Игрок 2;Счёт Б;Игрок 3;Игрок 4;Когда",
            "104;Оля;Іван;57.0;Зоя;Гнат;46151",
        ],
        [
            "77b36426-3b24-599c-be28-269b95cc67d9 2026-05-09 Оля+Іван=104, Зоя+Гнат=57",
        ],
    ),
    "a heading over two columns": (
        [
            "Date,Team A,,Team B,,Score A,Score B",
            "5/16/2026,Ann,Bob,Eve,Tom,33,110",
        ],
        [
            "2e1a018a-d6e9-5c7b-b2d5-73bc82a2abac 2026-05-16 Ann+Bob=33, Eve+Tom=110",
        ],
    ),
    "partners and opponents": (
        [
            "День,Гравець,Партнер,Суперник 1,Суперник 2,Рахунок 1,Рахунок 2",
            "9.5.26,Оля,Іван,Зоя,Гнат,104,57",
        ],
        [
            "77b36426-3b24-599c-be28-269b95cc67d9 2026-05-09 Оля+Іван=104, Зоя+Гнат=57",
        ],
    ),
    "two to four sides": (
        [
            "date,player 1,score 1,player 2,score 2,player 3,score 3,player 4,score 4",
            "2026-05-09,A,104,B,57,,,,",
            "2026-05-09,A,0,B,101,C,40,,",
            "2026-05-09,A,13,B,0,C,110,D,110",
        ],
        [
            "4c68512b-9fb5-504f-9748-00a85c757961 2026-05-09 A=104, B=57",
            "98729459-cc7e-51d4-9b0d-4abadc663047 2026-05-09 A=0, B=101, C=40",
            "e5a09197-1b5f-5f99-a13a-2ae2cf3e3a24 2026-05-09 A=13, B=0, C=110, D=110",
        ],
    ),
    "lone names with spaces and initials": (
        [
            HEADER,
            "2026-05-09,Іван Петренко,104,Оля Коваль,57",
            "2026-05-09,Іван П.,33,Т.Г. Шевчук,110",
        ],
        [
            "f5a71139-8e62-5228-bb9e-74961422bcd8 2026-05-09 Іван Петренко=104, Оля Коваль=57",
            "e5ad448f-fc97-5012-9ae0-538706b799f8 2026-05-09 Іван П.=33, Т.Г. Шевчук=110",
        ],
    ),
    "lone names with hyphens": (
        [
            HEADER,
            "2026-05-09,Анна-Марія,104,Нечуй-Левицький,57",
        ],
        [
            "3813e2bc-536b-5713-9d87-fc872c66140d 2026-05-09 Анна-Марія=104, Нечуй-Левицький=57",
        ],
    ),
    "lone names with a place": (
        [
            HEADER,
            "2026-05-09,Іван з Полтави,104,Оля з Києва,57",
        ],
        [
            "f6e337b8-c810-5047-b276-f659a9967281 2026-05-09 Іван з Полтави=104, Оля з Києва=57",
        ],
    ),
    "times beside dates": (
        [
            HEADER,
            "09.05.2026 18:30,A,104,B,57",
            "2026-05-09T18:45:10Z,A,33,B,110",
        ],
        [
            "2251f7ce-4af6-5efe-bec9-ea068148a188 2026-05-09T18:30:00+03:00 A=104, B=57",
            "5a7ebefd-512f-59cc-8d81-a78fb2071992 2026-05-09T18:45:10+00:00 A=33, B=110",
        ],
    ),
    "other columns": (
        [
            "№,date,player 1,score 1,player 2,score 2,goat,winner,round,place,погода",
            "1,2026-05-09,A,104,B,57,A,B,1,двір,дощ",
            "2,2026-05-09,A,33,B,110,так,,2,двір,",
        ],
        [
            "4c68512b-9fb5-504f-9748-00a85c757961 2026-05-09 A=104, B=57",
            "79cc9d80-98ea-57a4-9863-fa92118b63fc 2026-05-09 A=33, B=110",
        ],
    ),
    "a title, a sub-heading and totals": (
        [
            "Козел 2026",
            HEADER,
            "Травень 2025,,,,",
            "2026-05-09,A,104,B,57",
            "",
            "2026-05-16,A,33,B,110",
            "Разом,,137,,167",
        ],
        [
            "4c68512b-9fb5-504f-9748-00a85c757961 2026-05-09 A=104, B=57",
            "efd92700-05ca-5cb0-b66a-10e974fc27c7 2026-05-16 A=33, B=110",
        ],
    ),
    "low records": (
        [
            HEADER,
            "2026-05-09,A,31,B,0",
            "2026-05-09,A,12,B,35",
            "2026-05-16,A,40,C,0",
        ],
        [
            "cc57a656-d666-524b-bce9-98113c131210 2026-05-09 A=31, B=0",
            "d06d160e-ded5-5103-98f4-eb9f393c5b9f 2026-05-09 A=12, B=35",
            "94ba4640-5cb7-5252-96d5-ddd0d6d91d4d 2026-05-16 A=40, C=0",
        ],
    ),
    "newest first": (
        [
            HEADER,
            "2026-05-16,A,103,B,3",
            "2026-05-09,A,102,B,2",
            "2026-05-09,A,101,B,1",
        ],
        [
            "4f74a983-6a86-5978-81de-a17cc336d07a 2026-05-09 A=101, B=1",
            "5d7edb71-670f-53bb-a008-5ca4edae884c 2026-05-09 A=102, B=2",
            "b45a22c4-2038-53b5-8667-b946a1cbe8ea 2026-05-16 A=103, B=3",
        ],
    ),
    "equal rows": (
        [
            HEADER,
            "2026-05-09,A,104,B,57",
            "2026-05-09,A,104,B,57",
            "2026-05-09,B,57,A,104",
        ],
        [
            "4c68512b-9fb5-504f-9748-00a85c757961 2026-05-09 A=104, B=57",
            "13797be2-2d20-5eea-b550-d7664d7917cb 2026-05-09 A=104, B=57",
            "7b98b2ae-18c6-590e-8d88-e6590244f3bb 2026-05-09 B=57, A=104",
        ],
    ),
    "an export": (
        [
            "Дата,Час,Гравець 1а,Гравець 1б,Рахунок 1,Гравець 2а,Гравець 2б,Рахунок 2,Примітка",
            "2026-05-09,,Оля,Іван,104,Зоя,Гнат,57,дощ",
            "2026-05-16,,'=Оля,,0,Кум і сват,,101,",
        ],
        [
            "77b36426-3b24-599c-be28-269b95cc67d9 2026-05-09 Оля+Іван=104, Зоя+Гнат=57",
            "750a8993-e638-531e-921a-4f61033f286c 2026-05-16 =Оля=0, Кум і сват=101",
        ],
    ),
}

pytestmark = pytest.mark.django_db


def planned(content):
    return read(content).plan({}).additions.parties


def line(party, when=None):
    sides = (f"{'+'.join(names)}={record}" for names, record in zip(party.seats, party.result, strict=True))
    return f"{party.uid} {(when or party.started).isoformat()} {', '.join(sides)}"


@pytest.mark.parametrize(("rows", "then"), TABLES.values(), ids=TABLES)
def test_a_table(rows, then):
    assert list(map(line, planned("\n".join(rows)))) == then


def test_a_workbook_whose_sheets_overlap():
    sheets = {
        "Травень": [HEADER, "2026-05-09,A,104,B,57"],
        "Усе": [HEADER, "2026-05-09,A,104,B,57", "2026-06-06,A,33,C,110"],
        "Підсумки": ["Гравець,Партій,Козел", "A,2,1"],
    }
    book = workbook(**{title: [row.split(",") for row in rows] for title, rows in sheets.items()})
    assert list(map(line, planned(book))) == [
        "4c68512b-9fb5-504f-9748-00a85c757961 2026-05-09 A=104, B=57",
        "f92b5929-8aab-51bf-9233-f7973dacf917 2026-06-06 A=33, C=110",
    ]


def test_a_column_of_times_which_was_ignored_changes_no_id():
    rows = [
        "Date,Time,Player 1a,Player 1b,Score 1,Player 2a,Player 2b,Score 2,Note",
        "2026-05-09,18:30,A,C,104,B,D,57,",
    ]
    assert [line(party, party.started.date()) for party in planned("\n".join(rows))] == [
        "bb85ae58-58d6-550a-b2f5-c0b4515ec6a3 2026-05-09 A+C=104, B+D=57",
    ]
