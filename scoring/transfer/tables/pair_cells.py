"""Splits a pair's cell into its two names, or finds that the cell names one player.

Where the sign between them is unsure, it goes by the other side of the party and by the rest of the table.
"""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.name_grammar import looks_like_a_byname, looks_like_a_name, looks_like_one_person
from scoring.core.names import name_key
from scoring.core.pair_names import PairNames, Sign, Split
from scoring.core.wording.errors import quoted


class SplitSides(NamedTuple):
    sides: tuple[list[str], list[str]]
    warnings: tuple[str, ...] = ()
    is_unsure: bool = False  # The sides are so only if the owner says that the cells are pairs.


class PairCells(PairNames):
    def __init__(self, meetings: Iterable[tuple[str, str]], known: Container[str]) -> None:
        """`meetings` are the two sides' cells, of every row. `known` has the keys of the league's names."""
        super().__init__(known)
        halves: set[tuple[Sign, str, str]] = set()
        for meeting in meetings:
            with suppress(Refusal):
                sides = list(map(self.surely_split, meeting))
                splits = [self._splits(side[0]) if len(side) == 1 else [] for side in sides]
                self._learn(sides, splits)
                for text, found in zip(meeting, splits, strict=True):
                    halves.update(
                        (each.sign, name_key(name), name_key(text)) for each in found for name in each.names
                    )
        self._cells_with.update((sign, key) for sign, key, _cell in halves)

    def read(self, one: list[str], other: list[str], *, headed_as_pairs: bool | None) -> SplitSides:
        """Each side is as `surely_split` left it. `headed_as_pairs` is None if the headings do not say."""
        sides = one, other
        cells = [side[0] for side in sides if len(side) == 1]
        if not cells or not all(map(self._splits, cells)):
            return SplitSides((self._if_known_pair(one), self._if_known_pair(other)))
        splits = {cell: split for cell in cells if (split := self._best_split(cell))}
        if len(splits) < len(set(cells)):
            return SplitSides(sides, is_unsure=bool(headed_as_pairs) and not any(map(self.is_a_name, cells)))
        first, second = (self._names(splits[side[0]]) if len(side) == 1 else side for side in sides)
        if len(set(map(name_key, first + second))) < 4:
            return SplitSides(sides)
        are_pairs = self._are_pairs(splits, first + second, headed_as_pairs=headed_as_pairs)
        if are_pairs is False:
            return SplitSides(sides)
        return SplitSides((first, second), self._notes_on_forms(splits.values()), is_unsure=are_pairs is None)

    def _are_pairs(
        self, splits: dict[str, Split], names: list[str], *, headed_as_pairs: bool | None
    ) -> bool | None:
        """None if nothing shows. `splits` are by the cell, and `names` the four that they would give."""
        unsure = {cell: each for cell, each in splits.items() if not self._is_plainly_a_pair(each)}
        if headed_as_pairs is False and any(each.sign is Sign.DASH for each in splits.values()):
            return None
        if not unsure:
            is_alone_elsewhere = any(name_key(cell) in self._whole for cell in splits)
            return None if is_alone_elsewhere else True
        if any(name_key(cell) in self._whole for cell in unsure):
            return False
        if any(map(self._looks_like_one_person, unsure.values())):
            return None if headed_as_pairs else False
        evidence = max(map(self._evidence, unsure.values()))
        # Bynames recombine too, as in Саша Великий and Коля Великий.
        may_be_bynames = not headed_as_pairs and not all(map(looks_like_a_name, names))
        if evidence == 2 and not (
            may_be_bynames and any(each.sign is Sign.SPACE for each in unsure.values())
        ):
            return None if headed_as_pairs is False else True
        faces_a_pair = len(unsure) == 1
        if faces_a_pair or all(name_key(name) in self._known for name in names):
            return True
        return False if headed_as_pairs is False and not evidence else None

    def _learn(self, sides: list[list[str]], splits: list[list[Split]]) -> None:
        is_plain = [
            len(side) == 1
            and all(each.sign is Sign.DASH and looks_like_a_byname(each.names) for each in found)
            for side, found in zip(sides, splits, strict=True)
        ]
        for side, found in zip(sides, splits, strict=True):
            names = side if len(side) == 2 or any(is_plain) else []
            if not names and found and (found[0].sign is Sign.WITH or self._is_plainly_a_pair(found[0])):
                names = list(found[0].names[: 2 if found[0].sign is Sign.DASH else 1])
            for name in filter(None, names):
                self._whole.setdefault(name_key(name), name)

    def _if_known_pair(self, side: list[str]) -> list[str]:
        """For a cell that faces one name: other rows may show that it is a pair, and a partner missing."""
        split = self._best_split(side[0]) if len(side) == 1 else None
        is_pair = split and self._is_plainly_a_pair(split) and all(map(self.is_a_name, split.names))
        return list(split.names) if split and is_pair else side

    def _looks_like_one_person(self, split: Split) -> bool:
        if split.sign in (Sign.WITH, Sign.DASH):
            return not self._is_plainly_a_pair(split)
        return looks_like_one_person(split.names) and not all(map(self.is_a_name, split.names))

    def _notes_on_forms(self, splits: Iterable[Split]) -> tuple[str, ...]:
        return tuple(
            _("%s may be another form of a name. It is kept as written, and the player can be renamed later.")
            % quoted(each.names[1])
            for each in splits
            if each.sign is Sign.WITH and self._undeclined(each.names[1]) is None
        )
