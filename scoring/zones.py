"""The time zones that a league can keep its days in."""

import zoneinfo
from functools import cache

from django.utils.translation import gettext as _

from scoring.refusal import Refusal
from scoring.wording.errors import quoted


@cache
def known_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def checked_zone(name: str) -> str:
    if name not in known_zones():
        raise Refusal(_("There is no time zone called %s.") % quoted(name))
    return name
