"""Stored rounds, read back as the values that the rules score."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from scoring import models
from scoring.rules.hands import Hand
from scoring.rules.rounds import Entry, Round


class Entered(NamedTuple):
    pk: int
    uid: UUID
    position: int
    hidden: bool
    twin_of: UUID | None
    played: Round


def rounds_of(side_counts: Mapping[int, int]) -> dict[int, list[Entered]]:
    """Every round, hidden ones too, of the parties whose ids and numbers of sides are given."""
    rows = (
        models.Round.objects.filter(party__in=side_counts)
        .order_by("party", "position", "hands__side", "hands__position")
        .values_list(
            *("party", "pk", "uid", "position", "hidden", "twin_of", "out", "seat"),
            *("hands__side", "hands__pips", "hands__tiles"),
        )
    )
    rounds: dict[int, list[Entered]] = defaultdict(list)
    for (party, pk, uid, position, hidden, twin_of, out, seat), hands in groupby(rows, itemgetter(slice(8))):
        entries: list[Entry] = [()] * side_counts[party]
        for *_, side, pips, tiles in hands:
            entries[side] += (_hand(pips, tiles),)
        rounds[party].append(Entered(pk, uid, position, hidden, twin_of, Round(tuple(entries), out, seat)))
    return rounds


@lru_cache(maxsize=1024)
def _hand(pips: int, tiles: str) -> Hand:
    return Hand.read(tiles) if tiles else Hand(pips)
