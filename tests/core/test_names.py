import pytest

from scoring.core.errors import Refusal
from scoring.core.names import checked_name, name_key, sort_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ОЛЯ", "оля"),
        ("В’ячеслав", "в'ячеслав"),
        ("Вʼячеслав", "В`ячеслав"),
        (" Дід\xa0 Іван", "дід іван"),
        ("Й", "и\u0306"),
    ],
)
def test_one_name_spelt_two_ways(one, other):
    assert name_key(one) == name_key(other)


def test_marks_of_letters_are_kept():
    assert len({name_key(name) for name in ["Іва", "Їва", "Иван", "Йван"]}) == 4


def test_ukrainian_order():
    names = [
        "Ганна",
        "Ґанна",
        "Дмитро",
        "Едуард",
        "Євген",
        "Жанна",
        "Ирина",
        "Ія",
        "Їван",
        "Йосип",
        "Яна",
        "Adam",
        "Émile",
        "zoe",
    ]
    assert sorted(set(names), key=sort_key) == names


@pytest.mark.parametrize("text", ["", " \u200b ", "a" * 61, "a\0b", "\ud800"])
def test_what_is_no_name(text):
    with pytest.raises(Refusal):
        checked_name(text)
