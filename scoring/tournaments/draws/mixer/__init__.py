"""A mixer's stages: from a kept perfect mixer where one serves, and otherwise from a search."""

from collections.abc import Sequence
from random import Random

from scoring.tournaments.draws.mixer.flaws import flaws_of
from scoring.tournaments.draws.mixer.perfect import perfect_stages
from scoring.tournaments.draws.mixer.search import search_stages
from scoring.tournaments.draws.mixer.seating import Seating, draw_of, seating_of
from scoring.tournaments.formats import LARGEST_FULL_MIXER, Draw, Format, most_stages

# With more stages than this still to spare, there is nearly always a way to draw them.
TIGHT_SPARE_STAGES = 6


def mixer_stages(players: Sequence[int], count: int, earlier: Sequence[Draw], random: Random) -> list[Draw]:
    """`count` stages to follow `earlier`, which may hold those who have left and lack latecomers."""
    seatings = [seating_of(stage, players) for stage in earlier]
    return [draw_of(seating, players) for seating in _further_stages(len(players), count, seatings, random)]


def _further_stages(size: int, count: int, earlier: Sequence[Seating], random: Random) -> list[Seating]:
    perfect = perfect_stages(size, earlier, random)
    if len(perfect) == count:
        return perfect

    spare = most_stages(Format.MIXER, size) - len(earlier) - count
    promised = spare >= 0 and _same_players_throughout(size, earlier)
    # The owner may add stages later, so a draw should not be a dead end.
    tight = promised and spare <= TIGHT_SPARE_STAGES and size <= LARGEST_FULL_MIXER
    if tight and len(perfect) > count:
        return perfect[:count]

    found = search_stages(size, count, earlier, random, promised=promised, spare=spare if tight else 0)
    if len(perfect) > count:
        # A short search usually finds more new opponents than the start of a perfect mixer has.
        return min(perfect[:count], found, key=lambda stages: flaws_of(size, [*earlier, *stages]))
    return found


def _same_players_throughout(size: int, earlier: Sequence[Seating]) -> bool:
    """One who came only a stage late passes for having sat out."""
    played = [sum(player in seating for seating in earlier) for player in range(size)]
    somebody_left = any(size in seating for seating in earlier)
    return not somebody_left and max(played) - min(played) <= 1
