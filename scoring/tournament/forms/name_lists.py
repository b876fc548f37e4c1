"""Reading a list of people as it is pasted from a chat or a note."""

import re
from collections.abc import Container
from contextlib import suppress

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import checked_name, name_key, tidy
from scoring.core.pair_names import PairNames
from scoring.core.wording.errors import quoted

Entry = tuple[str, ...]  # One name, or a pair's two.

_SEPARATOR = re.compile(r"[,;\t]")
_BULLET = re.compile(r"^(?:[0-9]{1,3}(?:\s*[.)]|\s)|[-–—•*·])\s*")
_LABEL = re.compile(r"^\s*\w+ ?№? ?[0-9]{1,3} ?: ")  # As in “Пара 1: ”.
_LETTER = re.compile(r"[^\W\d]")
_GUESTS = re.compile(r"[^\W\d]\s*\+\s*[0-9]\s*$")


def read_entries(text: str, known: Container[str], *, lists_pairs: bool = False) -> list[Entry]:
    """A pair is split as in an imported table. `known` has the keys of names that are never split.

    Two names on a line are a pair, unless commas part the whole list: then some line has more, or there is
    only one line and the field is not one that `lists_pairs`.
    """
    pairs = PairNames(known)
    written = [line for line in text.splitlines() if not _is_heading(line, known)]
    lines = [(line, entries) for line in written if (entries := _entries_in(line, known, pairs))]
    commas_part_people = any(len(entries) > 2 for _line, entries in lines) or (
        len(lines) == 1 and not lists_pairs
    )
    found: list[Entry] = []
    for line, entries in lines:
        has_two_names = list(map(len, entries)) == [1, 1]
        is_pair = has_two_names and ("\t" in line.strip() or not commas_part_people)
        found += [entries[0] + entries[1]] if is_pair else entries
    return found


def _is_heading(line: str, known: Container[str]) -> bool:
    return line.rstrip().endswith(":") and name_key(line) not in known


def _entries_in(line: str, known: Container[str], pairs: PairNames) -> list[Entry]:
    with suppress(Refusal):  # A known name may hold a comma.
        names = _partners(line, known, pairs)
        if all(name_key(name) in known for name in names) and (
            len(names) == 1 or _SEPARATOR.search("".join(names))
        ):
            return [names]
    # A spreadsheet's row may have its number, or a phone's.
    cells = [cell for cell in line.split("\t") if _LETTER.search(cell) or name_key(cell) in known] or [line]
    parts = _SEPARATOR.split(_LABEL.sub("", "\t".join(cells)))
    return [names for part in parts if (names := _partners(part, known, pairs))]


def _partners(text: str, known: Container[str], pairs: PairNames) -> Entry:
    text = tidy(text)
    if name_key(text) not in known:
        text = _BULLET.sub("", text)
    if name_key(text) not in known and name_key(text.rstrip(".")) in known:  # It ends the list.
        text = text.rstrip(".")
    if _GUESTS.search(text) and name_key(text) not in known:
        raise Refusal(_("%s: write the guest’s name too, on a line of its own.") % quoted(text))
    try:
        return tuple(checked_name(name) for name in pairs.split_alone(text) if tidy(name))
    except Refusal as refusal:
        raise Refusal(f"{quoted(text)}: {refusal}") from refusal
