"""Tells a league's pages which address their links must have."""

from django.dispatch import receiver
from django.http import HttpRequest

from scoring.hosting.network.address import is_unreachable, origin_for_phones
from scoring.league import signals


@receiver(signals.address_wanted)
def give_address(request: HttpRequest, **_signal: object) -> signals.ServerAddress:
    return signals.ServerAddress(origin_for_phones(request), is_unreachable(request))
