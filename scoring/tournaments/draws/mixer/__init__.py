"""A mixer's stages."""

from collections.abc import Sequence
from random import Random

from scoring.tournaments.draws.mixer.flaws import flaws_of
from scoring.tournaments.draws.mixer.seating import draw_of, seating_of
from scoring.tournaments.draws.mixer.sit_outs import choose_who_plays
from scoring.tournaments.formats import Draw


def mixer_stages(players: Sequence[int], count: int, earlier: Sequence[Draw], random: Random) -> list[Draw]:
    size = len(players)
    stages = [seating_of(stage, players) for stage in earlier]
    for _ in range(count):
        tries = [choose_who_plays(size, 1, stages, random, may_sit_out_again=False)[0] for _ in range(20)]
        stages.append(min(tries, key=lambda seating: flaws_of(size, [*stages, seating])))
    return [draw_of(seating, players) for seating in stages[len(earlier) :]]
