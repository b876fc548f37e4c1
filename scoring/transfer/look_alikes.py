"""Names that differ only as spellings of one name do."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from scoring.names import name_key
from scoring.services.party_draft import Seats
from scoring.transfer.name_forms import looks_declined, plain_forms

_LATIN_TWINS = str.maketrans("ABCEHIKMOPTXYaceikopxyï", "АВСЕНІКМОРТХУасеікорхуї")
_CLOSE_LETTERS = str.maketrans("ёєэґіїйы", "ееегииии", "ьъ'")


class LookAlike(NamedTuple):
    name: str  # A new one.
    other: str


def look_alikes(newcomers: list[str], known: Iterable[str], tables: Iterable[Seats]) -> list[LookAlike]:
    """Each new name that is like a known or an earlier one, unless the two have sat at one table."""
    first_by_shape = {_shape(name): name for name in known}
    found = []
    # The spelling in one alphabet is the one to keep, and a name goes before its declined form.
    for name in sorted(newcomers, key=lambda name: (mixes_alphabets(name), looks_declined(name))):
        forms = [name, *(plain_forms(name) if looks_declined(name) else [])]
        other = next(filter(None, (first_by_shape.get(_shape(form)) for form in forms)), None)
        if other and _shape(name):
            found.append(LookAlike(name, other))
        else:
            first_by_shape[_shape(name)] = name
    if found:
        met = _met(tables, {name_key(name) for pair in found for name in pair})
        found = [pair for pair in found if frozenset(map(name_key, pair)) not in met]
    return found


def _shape(name: str) -> tuple[str, ...]:
    """Without the order of words, their dots and dashes, and letters that are doubled or easily mixed up."""
    letters = name_key(name.translate(_LATIN_TWINS) if _has_cyrillic(name) else name).translate(
        _CLOSE_LETTERS
    )
    plain = "".join(each for each in unicodedata.normalize("NFD", letters) if not unicodedata.combining(each))
    return tuple(sorted(re.findall(r"\w+", re.sub(r"([^\W\d])\1", r"\1", plain))))


def _has_cyrillic(name: str) -> bool:
    return bool(re.search("[Ѐ-ӿ]", name))


def mixes_alphabets(name: str) -> bool:
    return _has_cyrillic(name) and name != name.translate(_LATIN_TWINS)


def _met(tables: Iterable[Seats], keys: set[str]) -> set[frozenset[str]]:
    met = set()
    for seats in set(tables):
        here = [key for side in seats for name in side if (key := name_key(name)) in keys]
        met |= {frozenset((one, other)) for one in here for other in here}
    return met
