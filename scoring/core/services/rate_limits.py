"""What keeps strangers from filling a public server's disk with leagues, or guessing a secret."""

import ipaddress
from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.addresses import is_open_to_internet
from scoring.core.errors import Refusal
from scoring.core.services.transactions import short_transaction
from scoring.models import Attempt

_WINDOW = timedelta(hours=1)
_CODE_DIGITS = 8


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


def create_code() -> str:
    """What starting a league asks for, if anything. Ours derives from the secret key, so servers agree."""
    if settings.CREATE_CODE:
        return "" if settings.CREATE_CODE.lower() == "off" else str(settings.CREATE_CODE)
    if not (settings.HTTPS or is_open_to_internet()):
        return ""
    return str(int(salted_hmac("create code", "", algorithm="sha256").hexdigest(), 16))[-_CODE_DIGITS:]


def _source(address: str) -> str:
    try:
        parsed = ipaddress.IPv6Address(address)
        # One home or phone has a whole IPv6 network to itself.
        address = str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))
    except ValueError:
        pass
    return salted_hmac("attempt", address, algorithm="sha256").hexdigest()[:32]
