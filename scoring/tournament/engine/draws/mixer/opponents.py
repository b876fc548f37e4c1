"""The second half of the search for a mixer: spread the opponents, without repeating more partners.

It is annealing: each in turn takes the seat that costs least, as seen through a noise that dies down.
"""

from collections.abc import Sequence
from random import Random

from scoring.tournament.engine.draws.mixer.flaws import MOST_OPPOSITIONS, PairCounts
from scoring.tournament.engine.draws.mixer.seating import Seating, opponents_in, partners_in

EXCESS_COST = 4  # Of an opposition beyond the promise, where meeting a second time costs 1.
FIRST_NOISE = 3.5

Table = list[list[int]]  # A number for each two players.


def spread_opponents(
    size: int, earlier: Sequence[Seating], stages: Sequence[Seating], sweeps: int, random: Random
) -> None:
    """Reseats `stages` in place."""
    partnered = PairCounts(size, partners_in, [*earlier, *stages])
    opposed = PairCounts(size, opponents_in, [*earlier, *stages])
    cost_of_one_more = [
        times + (EXCESS_COST if times >= MOST_OPPOSITIONS else 0)
        for times in range(max(map(max, opposed.times)) + len(stages) + 1)
    ]
    for sweep in range(sweeps):
        if not opposed.beyond(1):
            return
        noise = FIRST_NOISE * (sweeps - sweep) / sweeps
        for seating in stages:
            partnered.remove(seating)
            opposed.remove(seating)
            costs = [[cost_of_one_more[times] for times in row] for row in opposed.times]
            for seat in range(len(seating)):
                _move_player(seating, seat, partnered.times, costs, noise, random)
            for seat in range(0, len(seating), 2):
                _move_side(seating, seat, costs, noise, random)
            partnered.add(seating)
            opposed.add(seating)


def _move_player(
    seating: Seating, seat: int, partnered: Table, costs: Table, noise: float, random: Random
) -> None:
    player, partner, left, right = seating[seat], seating[seat ^ 1], seating[seat ^ 2], seating[seat ^ 3]
    to_player, to_left, to_right = costs[player], costs[left], costs[right]
    own_cost = to_player[left] + to_player[right]
    if not own_cost:
        return
    with_player, with_partner = partnered[player], partnered[partner]
    own_repeat = with_player[partner] > 0

    best_gain, best_seat = noise * random.random(), seat
    for other_seat, other in enumerate(seating):
        their_partner = seating[other_seat ^ 1]
        new_repeats = (with_player[their_partner] > 0) + (with_partner[other] > 0)
        if new_repeats and new_repeats > own_repeat + (partnered[other][their_partner] > 0):
            continue
        to_other = costs[other]
        if other_seat // 4 != seat // 4:
            their_left, their_right = seating[other_seat ^ 2], seating[other_seat ^ 3]
            before = own_cost + to_other[their_left] + to_other[their_right]
            after = to_left[other] + to_right[other] + to_player[their_left] + to_player[their_right]
        elif other in (left, right):
            before = to_player[their_partner] + to_other[partner]
            after = to_player[partner] + to_other[their_partner]
        else:
            continue
        gain = before - after + noise * random.random()
        if gain > best_gain:
            best_gain, best_seat = gain, other_seat
    seating[seat], seating[best_seat] = seating[best_seat], player


def _move_side(seating: Seating, seat: int, costs: Table, noise: float, random: Random) -> None:
    """Partners move together, which is all that is left once nearly every partnership is taken."""
    first, second = costs[seating[seat]], costs[seating[seat + 1]]
    left, right = seating[seat ^ 2], seating[seat ^ 3]
    own_cost = first[left] + first[right] + second[left] + second[right]
    if not own_cost:
        return

    best_gain, best_seat = noise * random.random(), seat
    for other_seat in range(0, len(seating), 2):
        if other_seat // 4 == seat // 4:
            continue
        third, fourth = costs[seating[other_seat]], costs[seating[other_seat + 1]]
        their_left, their_right = seating[other_seat ^ 2], seating[other_seat ^ 3]
        before = own_cost + third[their_left] + third[their_right] + fourth[their_left] + fourth[their_right]
        after = first[their_left] + first[their_right] + second[their_left] + second[their_right]
        after += third[left] + third[right] + fourth[left] + fourth[right]
        gain = before - after + noise * random.random()
        if gain > best_gain:
            best_gain, best_seat = gain, other_seat
    here, there = slice(seat, seat + 2), slice(best_seat, best_seat + 2)
    seating[here], seating[there] = seating[there], seating[here]
