"""Reading a list of people as it is pasted from a chat or a note."""

import re
from collections.abc import Container

from scoring.names import checked_name, name_key, tidy
from scoring.refusal import Refusal
from scoring.wording.errors import quoted

_SEPARATOR = re.compile(r"[,;\t]")
_BULLET = re.compile(r"^(?:[0-9]{1,3}\s*[.)]|[-–—•*·])\s*")


def read_entries(text: str, known: Container[str]) -> list[tuple[str, ...]]:
    """Each is one name, or those joined by a plus. `known` has keys of names, which are never split."""
    entries = []
    for line in text.splitlines():
        for entry in [line] if _is_known(line, known) else _SEPARATOR.split(line):
            if names := tuple(_checked(name) for name in _partners(entry, known) if tidy(name)):
                entries.append(names)
    return entries


def _is_known(entry: str, known: Container[str]) -> bool:
    return all(name_key(name) in known for name in _partners(entry, known))


def _partners(entry: str, known: Container[str]) -> list[str]:
    if name_key(entry) not in known:
        entry = _BULLET.sub("", tidy(entry))
    if name_key(entry) in known:
        return [entry]
    halves = ([entry[: plus.start()], entry[plus.end() :]] for plus in re.finditer(r"\+", entry[:200]))
    return next((pair for pair in halves if all(name_key(name) in known for name in pair)), entry.split("+"))


def _checked(name: str) -> str:
    try:
        return checked_name(name)
    except Refusal as refusal:
        raise Refusal(f"{quoted(tidy(name))}: {refusal}") from refusal
