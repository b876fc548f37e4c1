from scoring.party.wording.rules_card import rules_card
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules


def test_the_card_says_who_is_the_goat_when_several_pass_the_limit():
    assert dict(rules_card(Rules(), Table(sides=3, pairs=False)))["The goat"][1:] == [
        "If several reach it in one round, the highest record is the goat.",
        "If the highest records are equal, each of them is a goat.",
    ]
