"""A mixer's stage as a row of seats, which is easier to search than its meetings; and who sits out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from scoring.tournament.engine.formats import Draw

Seating = list[int]


def partners_in(seating: Seating) -> Iterator[tuple[int, int]]:
    return zip(seating[::2], seating[1::2], strict=True)


def opponents_in(seating: Seating) -> Iterator[tuple[int, int]]:
    for seat in range(0, len(seating), 4):
        first, second, third, fourth = seating[seat : seat + 4]
        yield from ((first, third), (first, fourth), (second, third), (second, fourth))


def seating_of(stage: Draw, players: Sequence[int]) -> Seating:
    """Numbers everybody by their position in `players`. Those who have left share the next number."""
    numbers = {player: number for number, player in enumerate(players)}
    tables = [[player for side in meeting for player in side] for meeting in stage]
    return [numbers.get(player, len(players)) for table in tables if len(table) == 4 for player in table]


def draw_of(seating: Seating, players: Sequence[int]) -> Draw:
    sides = [(players[one], players[other]) for one, other in partners_in(seating)]
    return list(zip(sides[::2], sides[1::2], strict=True))


def choose_who_plays(
    size: int, count: int, earlier: Sequence[Seating], random: Random, *, may_sit_out_again: bool
) -> list[Seating]:
    """`count` stages, seated by chance. Those who have played most sit out."""
    played = Counter(player for seating in earlier for player in seating)
    just_played = set(earlier[-1]) if earlier else set()
    stages = []
    for _ in range(count):
        queue = random.sample(range(size), size)
        if not may_sit_out_again:
            queue.sort(key=lambda player: player in just_played)
        queue.sort(key=lambda player: played[player])
        seating = queue[: size - size % 4]
        random.shuffle(seating)
        stages.append(seating)
        played.update(seating)
        just_played = set(seating)
    return stages


def sit_outs_twice_running(size: int, stages: Sequence[Seating]) -> int:
    return sum(len(set(range(size)).difference(one, following)) for one, following in pairwise(stages))
