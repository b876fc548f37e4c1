"""How the same sides stand against each other this evening. static/js/evening/series.js is its twin."""

from collections.abc import Sequence
from typing import NamedTuple


class Meeting(NamedTuple):
    sides: Sequence[Sequence[str]]
    is_finished: bool
    winners: Sequence[int]


def series_of(earlier: Sequence[Meeting], present: Meeting) -> list[int] | None:
    """Each side's wins up to and with this party, in the order of its seats. None at their first meeting."""
    sides = list(map(frozenset, present.sides))
    met = [each for each in earlier if each.is_finished and set(map(frozenset, each.sides)) == set(sides)]
    if not met:
        return None
    winners = [frozenset(each.sides[side]) for each in [*met, present] for side in each.winners]
    return [winners.count(side) for side in sides]
