"""Whether a text names one player or two, by itself. A table's other cells can tell more: see `PairCells`.

A plus or an “and” always parts partners. A dash, a “with” or a space may also be part of one name.
"""

import re
from collections import Counter
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.name_grammar import looks_declined, looks_like_a_byname, looks_like_a_place, plain_forms
from scoring.core.names import name_key
from scoring.core.spreadsheets import is_spreadsheet_error, unguarded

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


class PairNames:
    def __init__(self, known: Container[str]) -> None:
        """`known` has the keys of the league's names, which are never split."""
        self._known = known
        self._whole: dict[str, str] = {}  # By their keys, other names that surely are one person's.
        self._cells_with: Counter[tuple[Sign, str]] = Counter()  # How many texts have a name beside a sign.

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

    def _names(self, split: Split) -> list[str]:
        first, second = split.names
        return [first, self._undeclined(second) or second] if split.sign is Sign.WITH else [first, second]

    def _undeclined(self, name: str) -> str | None:
        """“Тарас з Любою” has Люба in it, if she is known from elsewhere."""
        if name_key(name) in self._known or not looks_declined(name):
            return name
        found = [form for form in plain_forms(name) if self.is_a_name(form)]
        return self._whole.get(name_key(found[0]), found[0]) if len(found) == 1 else None
