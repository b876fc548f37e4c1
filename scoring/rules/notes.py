"""Signs of a miscount. They are shown beside a round and never block it."""

from dataclasses import dataclass
from enum import Enum, auto

from scoring.rules.rounds import Round, Table

IMPLAUSIBLE_PIPS = 100


class Doubt(Enum):
    ODD_FISH = auto()
    HUGE_HAND = auto()
    EMPTY_PAIR = auto()
    TWO_BLANKS = auto()


@dataclass(frozen=True, slots=True)
class Note:
    doubt: Doubt
    pips: int = 0
    side: int | None = None


def notes_on(played: Round, table: Table) -> list[Note]:
    notes = []
    # Both ends of a blocked chain show one number, so the chain and the hands are both even.
    if played.out is None and played.total_pips % 2:
        notes.append(Note(Doubt.ODD_FISH, played.total_pips))
    blanks = 0
    for side, entry in enumerate(played.hands):
        pips = played.pips(side)
        if pips >= IMPLAUSIBLE_PIPS:
            notes.append(Note(Doubt.HUGE_HAND, pips, side))
        if table.pairs and side != played.out and pips == 0:
            notes.append(Note(Doubt.EMPTY_PAIR, side=side))
        if not played.is_pair_total(side, table):
            blanks += sum(hand.pips == 0 for hand in entry)
    if blanks > 1:
        notes.append(Note(Doubt.TWO_BLANKS))
    return notes
