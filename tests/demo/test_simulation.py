from random import Random

import pytest

from scoring.demo.simulation import play_round
from scoring.rules.notes import Doubt, notes_on
from scoring.rules.rounds import Table, check_round
from scoring.rules.settings import Rules


@pytest.mark.parametrize("table", [Table(2, pairs=True), Table(2, pairs=False), Table(3, pairs=False)])
def test_simulated_rounds_are_possible_and_their_fish_are_even(table):
    random = Random(1)
    rounds = [play_round(random, Rules(), table, [0.5] * 4) for _ in range(500)]
    for played in rounds:
        check_round(played, table, Rules())
        assert Doubt.ODD_FISH not in [note.doubt for note in notes_on(played, table)]
    assert {played.out for played in rounds} == {None, *range(table.sides)}
