"""Perfect mixers, in which each partners each once and opposes each twice."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from scoring.tournament.engine.draws.mixer.perfect_data import PERFECT_MIXERS
from scoring.tournament.engine.draws.mixer.seating import Seating


def perfect_stages(size: int, earlier: Sequence[Seating], random: Random) -> list[Seating]:
    """All the rest of the perfect mixer that begins with `earlier`, or nothing if none is known."""
    stages = [
        [ascii_lowercase.index(letter) for letter in stage.replace(" ", "")]
        for stage in PERFECT_MIXERS.get(size, ())
    ]
    if not stages:
        return []
    # The first stage says which player has which letter. At most one sits out, and takes the letter left.
    in_order = _with_sit_outs(size, earlier[0]) if earlier else random.sample(range(size), size)
    if len(in_order) != size:  # Somebody has left.
        return []
    players = dict(zip(_with_sit_outs(size, stages[0]), in_order, strict=True))
    stages = [[players[number] for number in seating] for seating in stages]
    return stages[len(earlier) :] if stages[: len(earlier)] == list(earlier) else []


def _with_sit_outs(size: int, seating: Seating) -> list[int]:
    return seating + [player for player in range(size) if player not in seating]
