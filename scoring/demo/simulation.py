"""Deals and plays tiles, so that sample parties have the shape of real ones."""

from collections.abc import Sequence
from random import Random

from scoring.rules.hands import SET, Hand, Tile
from scoring.rules.replay import reached_limit
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Score, score_round


def play_party(random: Random, rules: Rules, table: Table, skills: Sequence[float]) -> tuple[Round, ...]:
    """`skills` goes in turn order: how often each player sheds their heaviest tile rather than any."""
    rounds, score = [], Score.blank(table.sides)
    while not reached_limit(rules, score):
        rounds.append(play_round(random, rules, table, skills))
        score = score_round(rules, table, score, rounds[-1]).after
    return tuple(rounds)


def play_round(random: Random, rules: Rules, table: Table, skills: Sequence[float]) -> Round:
    bazaar = random.sample(SET, len(SET))
    deal = rules.dealt_for(table.players).deal or 0
    hands = [[bazaar.pop() for _ in range(deal)] for _ in range(table.players)]
    # The lowest double opens, or with no double dealt, the lightest tile.
    _, opening, turn = min(
        ((tile.left != tile.right, tile.pips), tile, player)
        for player, hand in enumerate(hands)
        for tile in hand
    )
    hands[turn].remove(opening)
    ends, passes = list(opening), 0
    while hands[turn] and passes < table.players:
        turn = (turn + 1) % table.players
        passes = 0 if _move(random, hands[turn], ends, bazaar, skills[turn]) else passes + 1

    entries = tuple(
        tuple(Hand.of_tiles(tuple(hand)) for hand in hands[side :: table.sides] if hand)
        for side in range(table.sides)
    )
    if hands[turn]:
        return Round(entries)
    return Round(entries, turn % table.sides, turn // table.sides if table.pairs else None)


def _move(random: Random, hand: list[Tile], ends: list[int], bazaar: list[Tile], skill: float) -> bool:
    while not (playable := [tile for tile in hand if ends[0] in tile or ends[1] in tile]):
        if not bazaar:
            return False
        hand.append(bazaar.pop())
    tile = max(playable, key=sum) if random.random() < skill else random.choice(playable)
    end = random.choice([end for end in (0, 1) if ends[end] in tile])
    ends[end] = tile.pips - ends[end]
    hand.remove(tile)
    return True
