"""Stored rounds, read back as the values that the rules score.

Plain SQL, since they are read in bulk: a row for every hand of a party, or in an export of a whole league.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from scoring.rules.hands import Hand
from scoring.rules.notation import last_from_json
from scoring.rules.rounds import Entry, Round

_ROUNDS = """
    SELECT r.party_id, r.id, r.uid, r.position, r.hidden, r.twin_of, r.out, r.seat, r.last,
        h.side, h.pips, h.tiles
    FROM scoring_round r JOIN scoring_hand h ON h.round_id = r.id
    WHERE r.party_id IN ({}) ORDER BY r.party_id, r.position, h.side, h.position
"""


class Entered(NamedTuple):
    pk: int
    uid: UUID
    position: int
    hidden: bool
    twin_of: UUID | None
    played: Round


def rounds_of(side_counts: Mapping[int, int]) -> dict[int, list[Entered]]:
    """Every round, hidden ones too, of the parties whose ids and numbers of sides are given."""
    placeholders = ", ".join(["%s"] * len(side_counts)) or "NULL"
    with connection.cursor() as cursor:
        cursor.execute(_ROUNDS.format(placeholders), list(side_counts))
        rows = cursor.fetchall()
    rounds: dict[int, list[Entered]] = defaultdict(list)
    for of_round, hands in groupby(rows, itemgetter(slice(9))):
        party, pk, uid, position, hidden, twin_of, out, seat, last = of_round
        entries: list[Entry] = [()] * side_counts[party]
        for *_, side, pips, tiles in hands:
            entries[side] += (Hand.read(tiles or str(pips)),)
        played = Round(tuple(entries), out, seat, last_from_json(last or None))
        rounds[party].append(Entered(pk, _uuid(uid), position, hidden, twin_of and _uuid(twin_of), played))
    return rounds


def _uuid(stored: UUID | str) -> UUID:
    return UUID(stored) if isinstance(stored, str) else stored
