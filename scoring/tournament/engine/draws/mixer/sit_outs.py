"""Who plays in each stage of a mixer, when four does not divide the players."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from scoring.tournament.engine.draws.mixer.seating import Seating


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
