"""The code that starting a league asks for, so that strangers cannot fill a public server's disk."""

from django.conf import settings
from django.utils.crypto import salted_hmac

from scoring.core.addresses import is_open_to_internet

_DIGITS = 8


def create_code() -> str:
    """Empty if anyone may start one. Ours derives from the secret key, so that several servers agree."""
    if settings.CREATE_CODE:
        return "" if settings.CREATE_CODE.lower() == "off" else str(settings.CREATE_CODE)
    if not (settings.HTTPS or is_open_to_internet()):
        return ""
    return str(int(salted_hmac("create code", "", algorithm="sha256").hexdigest(), 16))[-_DIGITS:]
