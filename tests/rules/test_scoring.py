"""Cases that tests/examples/rules.json leaves out."""

import pytest

from scoring.rules.errors import BlankResult
from scoring.rules.feats import feats_of
from scoring.rules.settings import PRESETS, Rules, preset_of
from scoring.rules.step import Fate, Penalty, Score, score_alike
from tests.rules.notation import PAIRS, THREE, TWO, played, tally


@pytest.mark.parametrize(
    ("lines", "options", "score"),
    [
        (["out / 1"], {"threshold": 0}, Score((0, 1), (0, 0))),
        (["out / 0"], {"lone_blank": 25}, Score((0, 0), (0, 0))),
        (["out / 6-6"], {"lone_six": 50}, Score((0, 0), (0, 12))),
        (["out / 6-6+3"], {"lone_six": 50}, Score((0, 53), (0, 0))),
        (["out 0 / 4"], {"partner_pips": "added", "lone_blank": 10}, Score((0, 14), (0, 0))),
        (["out / 14"], {"partner_pips": "added", "table": TWO}, Score((0, 14), (0, 0))),
        (["9 / 9"], {"fish_writes": "all", "fish_tie": "both"}, Score((0, 0), (9, 9))),
        (["6 / 6 / 20"], {"fish_tie": "redeal", "table": THREE}, Score((0, 0, 0), (0, 0, 0))),
        (["6 / 6 / 20"], {"fish_tie": "both", "table": THREE}, Score((0, 0, 20), (6, 6, 0))),
        (["5 / 5 / 8", "7 / 7 / out"], {"table": THREE}, Score((17, 17, 0), (0, 0, 8))),
        (["5 / 5", "20 / 4"], {"fish_writes": "difference"}, Score((26, 0), (0, 0))),
        (["5 / 5", "out / 4"], {"threshold_rule": "opening"}, Score((0, 14), (0, 0))),
        (["out / 8", "5 / 5"], {"small_penalty": "burnt_on_win"}, Score((0, 0), (0, 8), 10)),
        (["out / 8", "20 / 6"], {"small_penalty": "burnt_on_win"}, Score((20, 0), (0, 0))),
        (["out / 8"], {"start": Score((34, 40), (0, 7), 22)}, Score((34, 77), (0, 0))),
    ],
)
def test_rounds_give_this_score(lines, options, score):
    assert tally(*lines, **options).score == score


def test_the_working_names_every_part():
    working = tally("out / 7", "11 / 11", "out / 8").steps[-1].workings[1]
    assert (working.fate, working.penalty, working.recalled) == (Fate.WRITTEN, Penalty(8, carried=22), 7)
    assert working.points == 37


def test_the_middle_of_three_neither_wins_nor_is_the_goat():
    ended = tally("out / 30 / 101", table=THREE)
    assert (ended.winners, ended.goats, ended.is_dry(0)) == ((0,), (2,), True)


def test_a_result_overrides_the_records_whatever_the_limit():
    ended = tally("out / 20", result=(57, 40))
    assert (ended.score.written, ended.goats, ended.winners, len(ended.steps)) == ((57, 40), (0,), (1,), 1)


def test_a_result_of_zeros_is_refused():
    with pytest.raises(BlankResult):
        tally(result=(0, 0))


def test_an_abandoned_party_has_no_goat():
    assert not tally("out / 101", abandoned=True).over


def test_presets_keep_their_names_when_the_fish_is_settled_otherwise():
    assert [preset_of(rules) for rules in PRESETS.values()] == list(PRESETS)
    assert preset_of(Rules.from_json({"threshold": 25, "limit": 125, "small_penalty": "dropped"})) == "sea"
    assert preset_of(Rules.from_json({"fish_tie": "both"})) == "classic"
    assert preset_of(Rules(limit=50)) is None


def test_one_round_typed_two_ways_scores_alike():
    assert score_alike(Rules(), PAIRS, played("out 5 / 6-4+3"), played("out / 13"))
    assert not score_alike(Rules(lone_blank=25), PAIRS, played("out / 0+13"), played("out / 13"))
    assert not score_alike(Rules(), PAIRS, played("0 / 13"), played("out / 13"))


def test_feats():
    ended = tally("60 / out", "4 / 20", "7 / 7", "out / 70", table=TWO)
    winner, goat = (feats_of(ended, side, pairs=False) for side in range(2))
    assert (winner.comeback, winner.fish_won, winner.fish_lost, winner.first_outs) == (60, 1, 0, 1)
    assert (goat.comeback, goat.fish_won, goat.fish_lost, goat.heaviest_hand) == (0, 0, 1, 70)
