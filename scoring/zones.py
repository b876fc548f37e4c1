"""The time zones that a league can keep its days in, and the evening that a moment belongs to."""

import zoneinfo
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from importlib import resources

DEFAULT_TIME_ZONE = "Europe/Kyiv"
_EVENING_BEGINS = time(6)


@cache
def known_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


@cache
def offered_zones() -> frozenset[str]:
    """Each country's zones, without the names that they once had."""
    return frozenset(row[2] for row in _table("zone.tab")) | {"UTC"}


def zone_or_default(name: str | None) -> str:
    """For the zone that a browser reports: missing, unknown to us, or by an old name such as Europe/Kiev."""
    if not name or name not in known_zones():
        return DEFAULT_TIME_ZONE
    return name if name in offered_zones() else _present_names().get(name, name)


@cache
def _present_names() -> dict[str, str]:
    return {row[2]: row[1] for row in _table("tzdata.zi") if row[0] == "L"}


def evening_at(when: date | datetime, zone: tzinfo) -> date:
    """An evening runs from 6:00 to 6:00, and goes by the date on which it begins."""
    if not isinstance(when, datetime):
        return when
    local = when.astimezone(zone)
    return local.date() - timedelta(days=local.time() < _EVENING_BEGINS)


def hours_of(evening: date, zone: tzinfo) -> tuple[datetime, datetime]:
    """Its first moment, and that of the next."""
    begins = datetime.combine(evening, _EVENING_BEGINS, zone)
    return begins, begins + timedelta(days=1)


def in_milliseconds(moment: datetime) -> int:
    """Since 1970, as scripts count."""
    return int(moment.timestamp() * 1000)


def _table(name: str) -> list[list[str]]:
    lines = (resources.files("tzdata.zoneinfo") / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
