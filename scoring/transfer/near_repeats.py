"""A new row with the records of a party that no row stands for, and either its day or its players.

In a notebook that the league has seen before, its date or a name may have been corrected.
"""

from collections.abc import Iterable, Iterator
from datetime import date

from django.utils.translation import gettext as _

from scoring.transfer.matching import Held, Incoming, Outline, described, outline_of

_MOST_WARNINGS = 20


def near_repeat_warnings(new: list[Incoming], spare: Iterable[Held]) -> list[str]:
    by_trait: dict[object, Held] = {}
    for held in spare:
        if held.is_over and not held.deleted and "goat" not in held.scores:
            by_trait |= dict.fromkeys(_traits(held.day, outline_of(held.seats, held.scores)), held)
    warning = _(
        "The league has a party much like it that is not in the file: %s. If this row is that party, "
        "correct it in the league first, or it will be there twice."
    )
    found: list[str] = []
    for row in new if by_trait else []:
        traits = _traits(row.day, outline_of(row.party.seats, row.scores))
        if alike := next(filter(None, map(by_trait.get, traits)), None):
            found.append(f"{row.place}: {warning % described(alike.day, alike.seats)}")
        if len(found) == _MOST_WARNINGS:
            break
    return found


def _traits(day: date, outline: Outline) -> Iterator[object]:
    """All but the day, and all but the names of each side in turn."""
    yield outline
    for side, (_names, score) in enumerate(outline):
        yield day, score, outline[:side] + outline[side + 1 :]
