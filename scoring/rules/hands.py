"""Tiles, and what is left in a hand."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from scoring.rules.errors import MissingHand, NegativeHand, UnknownTile, UnreadableHand
from scoring.rules.settings import Rules


class Tile(NamedTuple):
    left: int
    right: int

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"

    @property
    def pips(self) -> int:
        return self.left + self.right

    @property
    def upright(self) -> "Tile":
        """The same tile with its larger half first: 4-6 and 6-4 are one tile."""
        return Tile(max(self), min(self))


SET = tuple(Tile(left, right) for left in range(7) for right in range(left + 1))
PIPS_IN_SET = sum(tile.pips for tile in SET)
DOUBLE_BLANK, DOUBLE_SIX = LAST_TILES = Tile(0, 0), Tile(6, 6)

_NUMBER = re.compile(r"[0-9]{1,9}")
_NEGATIVE = re.compile(r"[-–—−]\s*[0-9]+")
_TILE = re.compile(r"([0-9]{1,3})[-–—−:]([0-9]{1,3})")


@dataclass(frozen=True, slots=True)
class Hand:
    """Pips as they were entered: a number alone, or counted from tiles."""

    pips: int
    tiles: tuple[Tile, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, self.tiles)) or str(self.pips)

    @classmethod
    def of_tiles(cls, tiles: tuple[Tile, ...]) -> Self:
        return cls(sum(tile.pips for tile in tiles), tiles)

    @classmethod
    @lru_cache(maxsize=4096)  # A large file holds the same few hands over and over.
    def read(cls, text: str) -> Self:
        """Reads `17` or `6-4 5-5`."""
        text = text.strip()
        if not text:
            raise MissingHand
        if _NUMBER.fullmatch(text):
            return cls(int(text))
        if _NEGATIVE.fullmatch(text):
            raise NegativeHand(text=text)
        words = text.replace(",", " ").split()
        if not words:
            raise UnreadableHand(text=text)
        return cls.of_tiles(tuple(_read_tile(word, text) for word in words))

    def worth(self, rules: Rules) -> int:
        """What this is worth as one player's whole hand."""
        if self.pips == 0:
            return rules.lone_blank
        if self.tiles == (DOUBLE_SIX,):
            return rules.lone_six
        if sorted(self.tiles) == [DOUBLE_BLANK, DOUBLE_SIX]:
            return rules.lone_doubles
        return self.pips


def _read_tile(word: str, whole: str) -> Tile:
    halves = _TILE.fullmatch(word)
    if not halves:
        raise UnreadableHand(text=whole)
    tile = Tile(int(halves[1]), int(halves[2]))
    if tile.upright not in SET:
        raise UnknownTile(text=word)
    return tile
