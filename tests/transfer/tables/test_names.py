"""Pairs as people write them, and names that may be one person's."""

import pytest

from tests.transfer.in_and_out import bring_in, read_clearly, take_out
from tests.transfer.tables.tables import HEADER, asked, content_of, questions, refusal, warnings

PAIRS = (("Тарас", "Люба"), ("Мирон", "Зоя"))


def notebook(*meetings, header=HEADER):
    return " | ".join([header, *(f"09.05.2026;{one};104;{other};57" for one, other in meetings)])


def seats(*meetings, **answers):
    return [party.seats for party in read_clearly(content_of(notebook(*meetings)), **answers).parties]


@pytest.mark.parametrize(
    "form", ["{} - {}", "{}–{}", "{} — {}", "{} та {}", "{} з {}", "{} with {}", "{}, {},"]
)
def test_a_sign_parts_partners(db, form):
    meeting = [form.format(*pair) for pair in PAIRS]
    assert (seats(meeting), warnings(notebook(meeting))) == ([PAIRS], [])


@pytest.mark.parametrize("mark", ["-//-", "ті ж", "ті самі", "так само", "те же"])
def test_a_ditto_mark_is_the_side_above(mark):
    assert seats(("Тарас + Люба", "Мирон + Зоя"), (mark, mark)) == [PAIRS, PAIRS]


def test_a_declined_partner_is_known_from_other_rows():
    assert seats(("Тарас з Любою", "Мирон із Зоєю"), ("Люба з Мироном", "Зоя з Тарасом"))[0] == PAIRS


def test_a_bare_hyphen_parts_names_that_stand_in_other_pairs_too():
    found = seats(("Тарас-Люба", "Мирон-Зоя"), ("Анна-Марія-Тарас", "Мирон-Люба"))
    assert found == [PAIRS, (("Анна-Марія", "Тарас"), ("Мирон", "Люба"))]


@pytest.mark.parametrize(
    ("meeting", "right"),
    [
        (("Анна-Марія - Тарас", "Мирон - Зоя"), (("Анна-Марія", "Тарас"), ("Мирон", "Зоя"))),
        (("Анна-Марія", "Зоя"), (("Анна-Марія",), ("Зоя",))),
        (("Іван з Полтави", "Зоя"), (("Іван з Полтави",), ("Зоя",))),
    ],
)
def test_one_name_stays_whole(db, meeting, right):
    assert (seats(meeting), warnings(notebook(meeting))) == ([right], [])


@pytest.mark.parametrize(
    "meeting",
    [
        ("Тарас Люба", "Мирон Зоя"),
        ("Тарас-Люба", "Мирон-Зоя"),
        ("Петренко Шевчук", "Коваленко Бойко"),
        ("тарас з любою", "мирон з зоєю"),
    ],
)
def test_a_doubtful_pair_is_asked_about(db, meeting):
    assert asked(notebook(meeting)) == ["pairs: yes no"]
    assert seats(meeting, pairs="no") == [((meeting[0],), (meeting[1],))]
    assert list(map(len, seats(meeting, pairs="yes")[0])) == [2, 2]


def test_bynames_that_recombine_are_not_taken_for_partners(db):
    meetings = ("Саша Великий", "Коля Малий"), ("Саша Малий", "Коля Великий")
    assert asked(notebook(*meetings, header=HEADER.replace("Пара", "Сторона"))) == ["pairs: yes no"]


@pytest.mark.parametrize(
    "meetings",
    [
        [("Анна-Марія", "Жан-Поль"), ("Анна-Софія", "Жан-Люк")],
        [("Іван - старший", "Петро - Дід"), ("Петро - Дід", "Саша - Рудий")],
    ],
)
def test_lone_players_with_dashes_in_their_names_stay_whole(meetings):
    assert seats(*meetings, pairs="no") == [((one,), (other,)) for one, other in meetings]


def test_a_forgotten_partner_makes_no_lone_player_of_a_pair():
    fault = refusal(notebook(("Тарас - Люба", "Мирон - Зоя"), ("Тарас", "Мирон - Зоя")), pairs="yes")
    assert fault.startswith("Row 3, column “Пара 1”, “Тарас”: One name faces a pair.")


def test_names_with_surnames_are_not_doubted_unless_headed_as_pairs(db):
    meeting = ("Іван Петренко", "Оля Шевчук")
    assert warnings(notebook(meeting, header=HEADER.replace("Пара", "Сторона"))) == []
    assert asked(notebook(meeting)) == ["pairs: yes no"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Пётр", "Петр"),
        ("Тарас", "Tарас"),
        ("Ґанна", "Ганна"),
        ("Іван К.", "Іван К"),
        ("Алла", "Ала"),
        ("Коля", "Коля (козел)"),
    ],
)
def test_names_that_may_be_one_person(league, one, other):
    text = f"Are “{other}” and “{one}” one person?"
    if other == "Tарас":
        text += " One of the two has a Latin letter among Cyrillic ones."
    both = notebook((one, "Зоя"), (other, "Зоя"))
    assert [(each.text, list(each.rows)) for each in questions(both)] == [(text, ["Row 3"])]
    assert bring_in(content_of(both), name="new")[0].players.count() == 3
    assert warnings(notebook((one, other))) == []
    bring_in(content_of(notebook((one, "Зоя"))), league)
    assert [each.text for each in questions(notebook((other, "Гнат")).replace("09.05", "16.05"), league)] == [
        text
    ]


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_two_like_names_in_our_own_export_are_two_players(db, kind):
    league = bring_in(content_of(notebook(("Пётр", "Зоя"), ("Петр", "Гнат"))), name="new")[0]
    assert bring_in(take_out(league, kind))[0].players.count() == 4


def test_a_record_far_beyond_the_limit(db):
    found = warnings(f"{HEADER} | 09.05.2026;A;201;B;5 | ;A;1040;B;5")
    assert found == ["Row 3: The record 1040 is far beyond the limit of 101."]
