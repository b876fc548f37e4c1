from dataclasses import fields, replace

import pytest

from scoring.party.wording.rounds import lead_label
from scoring.rules.lead import Leader, leader_of
from scoring.rules.replay import replay
from scoring.rules.settings import Rules
from scoring.rules.step import Score
from tests.rules.notation import PAIRS, THREE, played, tally

SEATS = (("Ann", "Cid"), ("Bob", "Dan"))


def after(*rounds, rules=None, start=None):
    rules = rules or Rules()
    return lead_label(rules, replay(rules, PAIRS, rounds, start=start), SEATS)


BOB_GOES_OUT = replace(played("20 / out"), seat=0)


def test_the_lowest_double_leads_the_first_round():
    assert after() == "Leads: the lowest double"


def test_whoever_went_out_leads():
    assert after(played("out / 5"), BOB_GOES_OUT) == "Leads: Bob"


def test_after_a_fish_between_pairs_the_lightest_side_leads():
    assert after(BOB_GOES_OUT, played("4 / 20")) == "Leads: Ann + Cid"


@pytest.mark.parametrize("fish_tie", ["carry", "both", "redeal"])
def test_a_tied_fish_leaves_the_lead_as_it_was(fish_tie):
    rules, tie = Rules.from_json({"fish_tie": fish_tie}), played("8 / 8")
    assert after(BOB_GOES_OUT, tie, tie, rules=rules) == "Leads: Bob"
    assert after(tie, rules=rules) == "Leads: the lowest double"


def test_a_tie_of_two_among_three_leaves_it_too():
    assert leader_of(Rules(), tally("9 / 9 / out", "4 / 4 / 20", table=THREE)) == Leader(2, None)


def test_under_double_nobody_wins_the_lead():
    assert after(BOB_GOES_OUT, rules=Rules.from_json({"lead": "double"})) == "Leads: the lowest double"


def test_the_lead_is_unknown_straight_after_paper():
    start = Score((40, 0), (0, 0))
    assert after(start=start) == ""
    assert after(BOB_GOES_OUT, start=start) == "Leads: Bob"


def test_the_lead_changes_no_score():
    assert tally("out / 20", "4 / 20", lead="double") == tally("out / 20", "4 / 20")


def test_new_settings_come_last_so_that_released_positional_arguments_hold():
    assert [field.name for field in fields(Rules)][10:12] == ["agreed", "lead"]
