"""One party of an evening, and which evening that is. The twin is static/js/evening/played.js."""

from typing import Literal, TypedDict


class Played(TypedDict):
    """Phones get it as JSON and keep it, so no key changes its meaning."""

    id: str
    began: int  # In milliseconds since 1970, as scripts count.
    day: str  # Its evening's, such as 2026-05-09.
    sides: list[list[str]]
    records: list[int]  # Empty where only the goat is known.
    state: Literal["playing", "finished", "abandoned"]
    goats: list[int]
    winners: list[int]
    dry: list[int]
    comebacks: list[int]  # For each side, how far it trailed before it won.
