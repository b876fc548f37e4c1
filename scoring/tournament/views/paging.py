"""How much fits on a slide or a sheet. The server must guess, since an old television runs no scripts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import TypeVar

from scoring.tournament.views.describing import ShownTournament

Item = TypeVar("Item")

# In ems, on the generous side for a bold face.
_SPACE, _LETTER, _CAPITAL, _WIDE_LETTER = 0.3, 0.6, 0.72, 0.95
_WIDEST_UNBROKEN = 13


def even_pages(
    items: Sequence[Item], room: float, height: Callable[[Item], float] = lambda _item: 1
) -> list[Sequence[Item]]:
    """As few as will do, and of even length, so that none is left with a single row. There is always one."""
    heights = list(map(height, items))
    for count in range(1, len(items) + 1):
        size = ceil(len(items) / count)
        firsts = range(0, len(items), size)
        if size == 1 or all(sum(heights[first : first + size]) <= room for first in firsts):
            return [items[first : first + size] for first in firsts]
    return [items]


def line_count(text: str, width: float) -> int:
    """When it is wrapped to so many ems. A broken word counts for more, so that it is avoided."""
    lines, taken = 0, width
    for word in map(text_width, text.split(" ") if text else ()):
        taken += _SPACE + word
        if taken > width:
            lines, taken = lines + (1 if word <= width else 3 * ceil(word / width)), word
    return lines


def keep_names_unbroken(shown: ShownTournament) -> None:
    """So that a pair's line breaks between the two. A very long name may still break at its spaces."""
    for person in shown.plan.people:
        if text_width(shown.names[person]) <= _WIDEST_UNBROKEN:
            shown.names[person] = shown.names[person].replace(" ", "\N{NO-BREAK SPACE}")


@lru_cache(maxsize=1024)
def text_width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter.lower() in "жмфшщюmw" or letter > "\u2e7f":
        return _WIDE_LETTER * (1.15 if letter.isupper() else 0.9)
    if letter in " \N{NO-BREAK SPACE}іїil.,:’'":
        return _SPACE
    return _CAPITAL if letter.isupper() else _LETTER
