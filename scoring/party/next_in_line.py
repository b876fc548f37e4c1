"""Who sits down next. The twin of `comingNext` in static/js/evening/seating.js, which also seats them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from scoring.party.queue import Queue, Way

Sides = Sequence[Sequence[str]]

# Of people with equal claims, the first few give enough ways to find new partners.
_MOST_CANDIDATES = 8


def coming_next(queue: Queue, evening: Sequence[Sides], goats: Sequence[int]) -> list[str]:
    """Until the goat is known, those who sit down whichever side loses. This party ends `evening`."""
    if queue.way is Way.EVERYONE_CHANGES:
        seated = _least_played(queue, evening)
        return [name for name in queue.waiting if name in seated]
    sides = evening[-1]
    endings = [[name for side in goats for name in sides[side]]] if goats else sides
    return list(queue.waiting[: min(len({*queue.leaving, *losers}) for losers in endings)])


def _least_played(queue: Queue, evening: Sequence[Sides]) -> Sequence[str]:
    """Between equals new partners decide, and then the order of the line."""
    seated = [name for side in evening[-1] for name in side]
    chairs = len(seated)
    played = Counter(name for sides in evening for side in sides for name in side)
    here = [*queue.waiting, *(name for name in seated if name not in queue.leaving)]
    here.sort(key=lambda name: played[name])
    if len(here) < chairs or chairs == len(evening[-1]):
        return here[:chairs]

    most = played[here[chairs - 1]]
    certain = [name for name in here if played[name] < most]
    equals = [name for name in here if played[name] == most][:_MOST_CANDIDATES]
    together = Counter(frozenset(side) for sides in evening for side in sides)

    def fewest_repeats(four: Sequence[str]) -> int:
        pairs = map(frozenset, combinations(four, 2))
        return min(together[pair] + together[frozenset(four) - pair] for pair in pairs)

    tables = ([*certain, *rest] for rest in combinations(equals, chairs - len(certain)))
    return min(tables, key=fewest_repeats)
