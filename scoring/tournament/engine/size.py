"""How much play a format means for so many entrants."""

from operator import add, mul
from typing import NamedTuple

from scoring.tournament.engine.formats import Format, most_stages
from scoring.tournament.engine.groups import dealt
from scoring.tournament.engine.plan import Plan

FEWEST_FOR_THIRD_PLACE = 4


class Size(NamedTuple):
    stages: int
    fewest_parties: int
    most_parties: int


def size_of(outline: Plan, count: int) -> Size:
    """The plan's own entrants and stages are not read, and of its groups only how many there are."""
    if outline.format is Format.KNOCKOUT:
        return _of_knockout(outline, count, outline.best_of)
    sizes = [len(group) for group in dealt(range(count), len(outline.groups) or 1)]
    stages = [outline.stage_count or most_stages(outline.format, size) * outline.cycles for size in sizes]
    tables = [size // (4 if outline.format is Format.MIXER else 2) for size in sizes]
    first = _of_fixtures(max(stages), sum(map(mul, stages, tables)), outline.best_of)
    if outline.playoff is None:
        return first
    last = _of_knockout(outline, min(outline.playoff.size, count), outline.playoff.best_of)
    return Size(*map(add, first, last))


def _of_knockout(outline: Plan, count: int, best_of: int) -> Size:
    fixtures = count - 1 + (outline.third_place and count >= FEWEST_FOR_THIRD_PLACE)
    return _of_fixtures(most_stages(Format.KNOCKOUT, count), fixtures, best_of)


def _of_fixtures(stages: int, fixtures: int, best_of: int) -> Size:
    return Size(stages, fixtures * (best_of // 2 + 1), fixtures * best_of)
