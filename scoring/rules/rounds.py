"""A round as it was entered, and what makes one impossible."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from scoring.rules import errors
from scoring.rules.hands import LAST_TILES, PIPS_IN_SET, Hand, Tile
from scoring.rules.settings import PartnerPips, Rules

# One side's hands: none for a side that went out, one total, or one for each partner.
Entry = tuple[Hand, ...]


@dataclass(frozen=True, slots=True)
class Table:
    sides: int
    pairs: bool

    @classmethod
    def of(cls, seats: Sequence[Sequence[object]]) -> Self:
        sizes = [len(side) for side in seats]
        if sizes not in ([2, 2], [1, 1], [1, 1, 1], [1, 1, 1, 1]):
            raise errors.BadTable
        return cls(len(sizes), pairs=sizes[0] == 2)

    @property
    def side_size(self) -> int:
        return 2 if self.pairs else 1

    @property
    def players(self) -> int:
        return self.sides * self.side_size

    def counts_partner(self, rules: Rules) -> bool:
        return self.pairs and rules.partner_pips is PartnerPips.ADDED


@dataclass(frozen=True, slots=True)
class Round:
    hands: tuple[Entry, ...]
    out: int | None = None  # The side that went out; None for a fish.
    seat: int | None = None  # Which of its players did, where known.
    last: Tile | None = None  # The tile that they went out on, if it was 0-0 or 6-6.

    def pips(self, side: int) -> int:
        return sum(hand.pips for hand in self.hands[side])

    @property
    def total_pips(self) -> int:
        return sum(hand.pips for entry in self.hands for hand in entry)

    def is_pair_total(self, side: int, table: Table) -> bool:
        return table.pairs and side != self.out and len(self.hands[side]) == 1

    def lacks_partner_hand(self, table: Table, rules: Rules) -> bool:
        return self.out is not None and table.counts_partner(rules) and not self.hands[self.out]


def check_round(played: Round, table: Table, rules: Rules) -> None:
    """Raises the first thing that the rules refuse about this round."""
    if len(played.hands) != table.sides:
        raise errors.WrongHandCount(table.sides)
    _check_ending(played, table)
    for side, entry in enumerate(played.hands):
        went_out = side == played.out
        if len(entry) > table.side_size - went_out:
            raise errors.ExtraHand(side)
        if not entry and not went_out:
            raise errors.MissingHand(side)
    if played.lacks_partner_hand(table, rules):
        raise errors.MissingPartnerHand(played.out)
    _check_tiles(played)
    if played.total_pips > PIPS_IN_SET:
        raise errors.TooManyPips(max(range(table.sides), key=played.pips), total=played.total_pips)


def _check_ending(played: Round, table: Table) -> None:
    if played.out is None:
        valid = played.seat is None
    else:
        valid = played.out in range(table.sides) and (played.seat or 0) in range(table.side_size)
    if not valid:
        raise errors.BadEnding
    if played.last and (played.out is None or played.last not in LAST_TILES):
        raise errors.BadLastTile


def _check_tiles(played: Round) -> None:
    seen = {played.last}
    for side, entry in enumerate(played.hands):
        for tile in (tile for hand in entry for tile in hand.tiles):
            if tile.upright in seen:
                raise errors.RepeatedTile(side, text=str(tile))
            seen.add(tile.upright)
