"""A mixer's stages: from a kept perfect mixer where one serves, and otherwise from a search."""

from collections.abc import Sequence
from random import Random

from scoring.tournament.engine.draws.mixer.perfect import perfect_stages
from scoring.tournament.engine.draws.mixer.search import search_stages
from scoring.tournament.engine.draws.mixer.seating import Seating, draw_of, seating_of
from scoring.tournament.engine.formats import Draw


def mixer_stages(players: Sequence[int], count: int, earlier: Sequence[Draw], random: Random) -> list[Draw]:
    """`count` stages to follow `earlier`, which may hold those who have left and lack latecomers."""
    seatings = [seating_of(stage, players) for stage in earlier]
    return [draw_of(seating, players) for seating in _further_stages(len(players), count, seatings, random)]


def _further_stages(size: int, count: int, earlier: Sequence[Seating], random: Random) -> Sequence[Seating]:
    perfect = perfect_stages(size, earlier, random)
    if len(perfect) < count:
        return search_stages(size, count, earlier, random)
    if len(perfect) == count or earlier:
        return perfect[:count]
    # For a short mixer, a search usually finds more new opponents than the start of a perfect one has.
    return search_stages(size, count, earlier, random, to_beat=perfect)
