"""Which side a cell of a goat's or a winners' column points to."""

import re
from collections.abc import Sequence

from scoring.names import name_key
from scoring.services.party_draft import Seats
from scoring.transfer.cells import unguarded
from scoring.transfer.headings import Meaning, meaning_of
from scoring.wording.rounds import side_label


def sides_named(text: str, seats: Seats, called: Sequence[Meaning | None]) -> set[int]:
    """By its players, its number or its heading. Empty if it points to nobody at the table."""
    key = name_key(unguarded(text))
    if whole := {side for side, names in enumerate(seats) if name_key(side_label(names)) == key}:
        return whole
    return _by_players(key, seats) or _by_heading(text, called)


def _by_players(key: str, seats: Seats) -> set[int]:
    players = [(name_key(name), side) for side, names in enumerate(seats) for name in names]
    sides = set()
    # The longest first, so that “Іван К.” is not also taken for “Іван”.
    for name, side in sorted(players, key=lambda each: -len(each[0])):
        if name in key:
            key, found = re.subn(rf"(?<!\w){re.escape(name)}(?!\w)", " ", key)
            sides |= {side} if found else set()
    return sides


def _by_heading(text: str, called: Sequence[Meaning | None]) -> set[int]:
    said = meaning_of(text)
    if said is None:
        return set()
    return {
        side
        for side, name in enumerate(called)
        if name and (said.role is name.role if said.role else said.numbers == (name.numbers or (side + 1,)))
    }
