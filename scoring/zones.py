"""The time zones that a league can keep its days in."""

import zoneinfo
from functools import cache
from importlib import resources

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import quoted

DEFAULT_TIME_ZONE = "Europe/Kyiv"


@cache
def known_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


@cache
def offered_zones() -> frozenset[str]:
    """Each country's zones, without the names that they once had."""
    return frozenset(row[2] for row in _table("zone.tab")) | {"UTC"}


def checked_zone(name: str) -> str:
    if name not in known_zones():
        raise Refusal(_("There is no time zone called %s.") % quoted(name))
    return name


def zone_or_default(name: str | None) -> str:
    """For the zone that a browser reports: missing, unknown to us, or by an old name such as Europe/Kiev."""
    if not name or name not in known_zones():
        return DEFAULT_TIME_ZONE
    return name if name in offered_zones() else _present_names().get(name, name)


@cache
def _present_names() -> dict[str, str]:
    return {row[2]: row[1] for row in _table("tzdata.zi") if row[0] == "L"}


def _table(name: str) -> list[list[str]]:
    lines = (resources.files("tzdata.zoneinfo") / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
