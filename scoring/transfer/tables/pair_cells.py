"""Whether a cell names one player or two.

A plus or an “and” always parts partners. A dash, a “with” or a space may also be part of one name, so these
go by the other side of the party and by the names in the rest of the table.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.name_forms import (
    looks_declined,
    looks_like_a_byname,
    looks_like_a_name,
    looks_like_a_place,
    looks_like_one_person,
    plain_forms,
)
from scoring.core.names import name_key
from scoring.core.wording.errors import quoted
from scoring.transfer.tables.cells import is_spreadsheet_error, unguarded

# The surest first, so that a name which holds one of the later signs stays whole.
_SURE_SIGNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r" \+ ", r" [/&] ", r" (?:і|i|й|та|и|and) ", r"[+/&,]", "\n")
]


class Sign(Enum):
    DASH = auto()
    WITH = auto()
    HYPHEN = auto()
    SPACE = auto()


_UNSURE_SIGNS = {
    Sign.DASH: re.compile(r" [-–—−]+ ?|[-–—−]+ |[–—−]|--| ?[;\\] ?| (?:with|plus|плюс|n) ", re.IGNORECASE),
    Sign.WITH: re.compile(r" (?:разом |вместе )?(?:з|із|зі|с|со) (?=\w\w)"),
    Sign.HYPHEN: re.compile(r"(?<=[\w.])[-‐‑](?=\w)"),
    Sign.SPACE: re.compile(" "),
}


class Split(NamedTuple):
    sign: Sign
    names: tuple[str, str]


class Reading(NamedTuple):
    sides: tuple[list[str], list[str]]
    warnings: tuple[str, ...] = ()
    is_unsure: bool = False  # The sides are so only if the owner says that the cells are pairs.


class Pairs:
    def __init__(self, meetings: Iterable[tuple[str, str]], known: Container[str]) -> None:
        """`meetings` are the two sides' cells, of every row. `known` has the keys of the league's names."""
        self._known = known
        self._whole: dict[str, str] = {}  # By their keys, names that surely are one person's.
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
        self._cells_with = Counter((sign, key) for sign, key, _cell in halves)

    def surely_split(self, text: str) -> list[str]:
        """One cell as one name or two."""
        if name_key(unguarded(text)) in self._known:
            return [text]
        if is_spreadsheet_error(text):
            raise Refusal(_("The cell holds a spreadsheet’s error, not a name."))
        for sign in _SURE_SIGNS:
            if len(parts := sign.split(text.strip(", "))) > 1:
                if len(parts) > 2:
                    raise Refusal(_("A side is one player or two."))
                return [part.strip(" ,;") for part in parts]
        return [text.strip(" ,;")]

    def split_alone(self, text: str) -> list[str]:
        """For a cell that faces no other: it is one name unless it is plainly two."""
        side = self.surely_split(text)
        split = self._best_split(side[0]) if len(side) == 1 else None
        if split and (self._is_plainly_a_pair(split) or all(map(self.is_a_name, split.names))):
            return self._names(split)
        return side

    def is_a_name(self, text: str) -> bool:
        return name_key(text) in self._whole or name_key(text) in self._known

    def read(self, one: list[str], other: list[str], *, headed_as_pairs: bool | None) -> Reading:
        """Each side is as `surely_split` left it. `headed_as_pairs` is None if the headings do not say."""
        sides = one, other
        cells = [side[0] for side in sides if len(side) == 1]
        if not cells or not all(map(self._splits, cells)):
            return Reading((self._if_known_pair(one), self._if_known_pair(other)))
        splits = {cell: split for cell in cells if (split := self._best_split(cell))}
        if len(splits) < len(set(cells)):
            return Reading(sides, is_unsure=bool(headed_as_pairs) and not any(map(self.is_a_name, cells)))
        first, second = (self._names(splits[side[0]]) if len(side) == 1 else side for side in sides)
        if len(set(map(name_key, first + second))) < 4:
            return Reading(sides)
        are_pairs = self._are_pairs(splits, first + second, headed_as_pairs=headed_as_pairs)
        if are_pairs is False:
            return Reading(sides)
        return Reading((first, second), self._notes_on_forms(splits.values()), is_unsure=are_pairs is None)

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

    def _splits(self, text: str) -> list[Split]:
        """The ways to part it at the surest sign that it has."""
        if name_key(unguarded(text)) in self._known:
            return []
        for sign, pattern in _UNSURE_SIGNS.items():
            parts = [
                (text[: each.start()].strip(), text[each.end() :].strip()) for each in pattern.finditer(text)
            ]
            if splits := [Split(sign, names) for names in parts[:4] if all(names)]:
                return splits
        return []

    def _best_split(self, text: str) -> Split | None:
        splits = self._splits(text)
        if len(splits) > 1:
            most = max(map(self._evidence, splits))
            splits = [each for each in splits if self._evidence(each) == most]
        return splits[0] if len(splits) == 1 else None

    def _evidence(self, split: Split) -> int:
        """How many of its halves are names elsewhere, or stand with another half in another cell."""
        return sum(
            self.is_a_name(name) or self._cells_with[split.sign, name_key(name)] > 1 for name in split.names
        )

    def _is_plainly_a_pair(self, split: Split) -> bool:
        if split.sign is Sign.WITH:
            partner = split.names[1]
            return self.is_a_name(partner) or not looks_like_a_place(partner)
        return split.sign is Sign.DASH and not looks_like_a_byname(split.names)

    def _if_known_pair(self, side: list[str]) -> list[str]:
        """For a cell that faces one name: other rows may show that it is a pair, and a partner missing."""
        split = self._best_split(side[0]) if len(side) == 1 else None
        is_pair = split and self._is_plainly_a_pair(split) and all(map(self.is_a_name, split.names))
        return list(split.names) if split and is_pair else side

    def _looks_like_one_person(self, split: Split) -> bool:
        if split.sign in (Sign.WITH, Sign.DASH):
            return not self._is_plainly_a_pair(split)
        return looks_like_one_person(split.names) and not all(map(self.is_a_name, split.names))

    def _names(self, split: Split) -> list[str]:
        first, second = split.names
        return [first, self._undeclined(second) or second] if split.sign is Sign.WITH else [first, second]

    def _undeclined(self, name: str) -> str | None:
        """“Тарас з Любою” has Люба in it, if she is known from elsewhere."""
        if name_key(name) in self._known or not looks_declined(name):
            return name
        found = [form for form in plain_forms(name) if self.is_a_name(form)]
        return self._whole.get(name_key(found[0]), found[0]) if len(found) == 1 else None

    def _notes_on_forms(self, splits: Iterable[Split]) -> tuple[str, ...]:
        return tuple(
            _("%s may be another form of a name. It is kept as written, and the player can be renamed later.")
            % quoted(each.names[1])
            for each in splits
            if each.sign is Sign.WITH and self._undeclined(each.names[1]) is None
        )
