"""Who won a finished party, who is the goat, who placed where, and which win is dry."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ranking:
    """It holds no records, so whatever reads it serves a party whose records nobody kept too."""

    places: tuple[int, ...]  # One for each side, from 1. Equal sides share a place.
    goats: tuple[int, ...]
    winners: tuple[int, ...]
    dry: tuple[int, ...]


def rank(records: Sequence[int], *, may_be_dry: bool = True) -> Ranking:
    """The highest records are the goats. The lowest win, unless they are goats too."""
    in_order = sorted(records)
    lowest, highest = in_order[0], in_order[-1]
    winners = tuple(side for side, record in enumerate(records) if record == lowest != highest)
    return Ranking(
        places=tuple(in_order.index(record) + 1 for record in records),
        goats=tuple(side for side, record in enumerate(records) if record == highest),
        winners=winners,
        dry=winners if may_be_dry and lowest == 0 else (),
    )


def rank_by_goat(goat: int) -> Ranking:
    """Of two sides whose records do not count. The other one wins, and never dry."""
    return Ranking(places=(2, 1) if goat == 0 else (1, 2), goats=(goat,), winners=(1 - goat,), dry=())


def rank_cached(records: Sequence[int | None], are_goats: Sequence[bool], *, may_be_dry: bool) -> Ranking:
    """From what is stored of each side of a finished party. One that goes by its goat has no records."""
    known = [record for record in records if record is not None]
    return rank(known, may_be_dry=may_be_dry) if known else rank_by_goat(are_goats.index(True))
