"""The time zones that a league can keep its days in."""

import zoneinfo
from functools import cache

from django.utils.translation import gettext as _

from scoring.refusal import Refusal
from scoring.wording.errors import quoted

DEFAULT_TIME_ZONE = "Europe/Kyiv"


@cache
def known_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def checked_zone(name: str) -> str:
    if name not in known_zones():
        raise Refusal(_("There is no time zone called %s.") % quoted(name))
    return name


def zone_or_default(name: str | None) -> str:
    """For the zone that a browser reports, which may be missing or one that we do not know."""
    return name if name and name in known_zones() else DEFAULT_TIME_ZONE
