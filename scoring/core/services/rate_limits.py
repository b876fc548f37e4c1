"""Limits how often one address may start a league or guess a secret."""

import ipaddress
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.services.transactions import short_transaction
from scoring.models import Attempt

_WINDOW = timedelta(hours=1)


class Throttled(Refusal):
    pass


def check_attempts(address: str, kind: Attempt.Kind) -> None:
    recent = Attempt.objects.filter(source=_source(address), kind=kind, made__gt=timezone.now() - _WINDOW)
    if recent.count() < limits.ATTEMPTS_PER_HOUR:
        return
    if kind is Attempt.Kind.NEW_LEAGUE:
        raise Throttled(_("Too many new leagues from this address. Try again in an hour."))
    raise Throttled(
        _("Too many wrong links or codes from this address. Try again in an hour. A right link still works.")
    )


def count_attempt(address: str, kind: Attempt.Kind) -> None:
    with short_transaction():
        Attempt.objects.filter(made__lte=timezone.now() - _WINDOW).delete()
        Attempt.objects.create(source=_source(address), kind=kind)


def _source(address: str) -> str:
    try:
        parsed = ipaddress.IPv6Address(address)
        # One home or phone has a whole IPv6 network to itself.
        address = str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))
    except ValueError:
        pass
    return salted_hmac("attempt", address, algorithm="sha256").hexdigest()[:32]
