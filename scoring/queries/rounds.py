"""Stored rounds, read back as the values that the rules score."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from scoring import models
from scoring.rules.hands import Hand
from scoring.rules.rounds import Entry, Round

_ROUND_COLUMNS = ("party", "pk", "uid", "position", "hidden", "twin_of", "out", "seat")
_HAND_COLUMNS = ("hands__side", "hands__pips", "hands__tiles")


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
        .values_list(*_ROUND_COLUMNS, *_HAND_COLUMNS)
    )
    rounds: dict[int, list[Entered]] = defaultdict(list)
    for (party, pk, uid, position, hidden, twin_of, out, seat), hands in groupby(rows, itemgetter(slice(8))):
        entries: list[Entry] = [()] * side_counts[party]
        for *_, side, pips, tiles in hands:
            entries[side] += (Hand.read(tiles or str(pips)),)
        played = Round(tuple(entries), out, seat)
        rounds[party].append(Entered(pk, uid, position, hidden, twin_of, played))
    return rounds
