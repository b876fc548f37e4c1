"""How much play a format means for so many entrants."""

from typing import NamedTuple

from scoring.tournament.engine.formats import Format, most_stages
from scoring.tournament.engine.plan import Plan

FEWEST_FOR_THIRD_PLACE = 4


class Size(NamedTuple):
    stages: int
    at_once: int  # The most fixtures in one stage.
    fewest_parties: int
    most_parties: int


def size_of(outline: Plan, count: int) -> Size:
    """The plan's own entrants and stages are not read."""
    at_once = count // (4 if outline.format is Format.MIXER else 2)
    stages = outline.stage_count or most_stages(outline.format, count) * outline.cycles
    fixtures = stages * at_once
    if outline.format is Format.KNOCKOUT:
        fixtures = count - 1 + (outline.third_place and count >= FEWEST_FOR_THIRD_PLACE)
    return Size(stages, at_once, fixtures * outline.wins_needed, fixtures * outline.best_of)
