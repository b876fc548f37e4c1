"""Reading a list of people as it is pasted from a chat or a note."""

import re
from collections.abc import Container

from django.utils.translation import gettext as _

from scoring.names import checked_name, name_key, tidy
from scoring.refusal import Refusal
from scoring.wording.errors import quoted

_SEPARATOR = re.compile(r"[,;\t]")
_BULLET = re.compile(r"^(?:[0-9]{1,3}(?:\s*[.)]|\s)|[-–—•*·])\s*")
_JOINT = re.compile(r"\+| (?:і|й|та|и|and|&) ")
_GUESTS = re.compile(r"[^\W\d]\s*\+\s*[0-9]\s*$")


def read_entries(text: str, known: Container[str]) -> list[tuple[str, ...]]:
    """Each is one name, or a pair's two. `known` has the keys of names that are never split."""
    entries = []
    for line in text.splitlines():
        if line.rstrip().endswith(":") and name_key(line) not in known:  # A heading.
            continue
        for entry in [line] if _is_known(line, known) else _SEPARATOR.split(line):
            if _GUESTS.search(entry) and not _is_known(entry, known):
                raise Refusal(
                    _("%s: write the guest’s name too, on a line of its own.") % quoted(tidy(entry))
                )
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
    halves = ([entry[: joint.start()], entry[joint.end() :]] for joint in _JOINT.finditer(entry[:200]))
    return next(
        (pair for pair in halves if all(name_key(name) in known for name in pair)), _JOINT.split(entry)
    )


def _checked(name: str) -> str:
    try:
        return checked_name(name)
    except Refusal as refusal:
        raise Refusal(f"{quoted(tidy(name))}: {refusal}") from refusal
