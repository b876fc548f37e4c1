from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scoring.rules.notation import hands_from_json, hands_to_json
from scoring.rules.replay import replay
from scoring.rules.rounds import Round
from scoring.rules.settings import Rules, Shown
from tests import strategies


def points_on_the_table(score):
    return sum(score.written) + sum(score.remembered) + score.carried


@given(strategies.parties())
def test_no_penalty_point_appears_or_vanishes(party):
    table, rounds = party
    for step in replay(Rules(), table, rounds).steps:
        pips = [step.played.pips(side) for side in range(table.sides)]
        if step.played.out is not None:
            del pips[step.played.out]
        elif pips.count(min(pips)) == 1:
            pips.remove(min(pips))
        # The one way points multiply: equally heavy losers each pay what is carried in full.
        copies = pips.count(max(pips)) - 1 if len(pips) < table.sides else 0
        gained = points_on_the_table(step.after) - points_on_the_table(step.before)
        assert gained == sum(pips) + copies * step.before.carried


@given(strategies.rules, strategies.parties(), st.data())
def test_the_order_of_the_sides_does_not_matter(rules, party, data):
    table, rounds = party
    order = data.draw(st.permutations(range(table.sides)))
    moved = [
        Round(tuple(each.hands[side] for side in order), None if each.out is None else order.index(each.out))
        for each in rounds
    ]
    one, other = replay(rules, table, rounds), replay(rules, table, moved)
    assert other.score.written == tuple(one.score.written[side] for side in order)
    assert other.score.remembered == tuple(one.score.remembered[side] for side in order)
    assert other.score.carried == one.score.carried
    assert {order[side] for side in other.goats} == set(one.goats)


@given(strategies.rules, strategies.parties())
def test_a_record_falls_only_by_a_wipe(rules, party):
    for step in replay(rules, *party).steps:
        for old, new, working in zip(step.before.written, step.after.written, step.workings, strict=True):
            assert new == 0 if working.wiped else new >= old


@given(strategies.rules, strategies.parties())
def test_how_it_is_shown_changes_no_score(rules, party):
    penalties, points = (replay(replace(rules, shown=shown), *party) for shown in Shown)
    assert replace(points, shown=penalties.shown) == penalties


@given(strategies.rules, strategies.parties())
def test_rules_and_hands_survive_being_written_down(rules, party):
    assert Rules.from_json(rules.to_json()) == rules
    for each in party[1]:
        assert hands_from_json(hands_to_json(each.hands)) == each.hands
