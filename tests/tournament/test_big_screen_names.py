import pytest

from scoring.tournament.views.big_screen import short_names


@pytest.mark.parametrize(
    "shown",
    [
        {
            "Олександр Петрович": "О. Петрович",
            "Олександр Іванович": "О. Іванович",
            "Олександра Петрівна": "О. Петрівна",
            "Оля": "Оля",
        },
        {"Олександр Іванович": "Олександр Іванов…", "Олег Іванович": "Олег Іванович"},
        {"Олександр Петрович 1": "О. Петрович 1", "Олександр Петрович 2": "О. Петрович 2"},
        {"Олександрівський-Старший": "Олександ…-Старший", "Олександрівський-Молодший": "Олександ…Молодший"},
        {name: name for name in ("Олександрівський-7-Коваленко", "Олександрівський-8-Коваленко")},
    ],
)
def test_a_short_name_is_only_one_players(shown):
    assert list(short_names(dict(enumerate(shown))).values()) == list(shown.values())
