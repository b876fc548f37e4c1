"""One party of an evening, and which evening that is. The twin is static/js/evening/played.js."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal, TypedDict

_BEGINS = time(6)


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


def evening_at(when: date | datetime, zone: tzinfo) -> date:
    """An evening runs from 6:00 to 6:00, and goes by the date on which it begins."""
    if not isinstance(when, datetime):
        return when
    local = when.astimezone(zone)
    return local.date() - timedelta(days=local.time() < _BEGINS)


def hours_of(evening: date, zone: tzinfo) -> tuple[datetime, datetime]:
    """Its first moment, and that of the next."""
    begins = datetime.combine(evening, _BEGINS, zone)
    return begins, begins + timedelta(days=1)


def in_milliseconds(moment: datetime) -> int:
    """Since 1970, as scripts count."""
    return int(moment.timestamp() * 1000)
