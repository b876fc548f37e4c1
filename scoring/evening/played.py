"""One party of an evening. The twin is static/js/evening/played.js."""

from datetime import datetime
from typing import Literal, TypedDict


class Link(TypedDict):
    """As much of a party as decides which evening it belongs to."""

    id: str
    follows: str | None  # The nearest party before it at its table that is not deleted.
    began: int  # In milliseconds since 1970, as scripts count.
    day: str  # Such as 2026-05-09.


class Played(Link):
    """Phones get it as JSON and keep it, so keys are only ever added."""

    sides: list[list[str]]
    records: list[int]  # Empty where only the goat is known.
    state: Literal["playing", "finished", "abandoned"]
    goats: list[int]
    winners: list[int]
    dry: list[int]
    comebacks: list[int]  # For each side, how far it trailed before it won.


def in_milliseconds(moment: datetime) -> int:
    """Since 1970, as scripts count."""
    return int(moment.timestamp() * 1000)
