"""Who makes a correction, as the change log will know them."""

import re
import secrets
from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from scoring.core.views.access import Visit
from scoring.core.views.http import set_lasting_cookie
from scoring.party.services.corrections import Consent, Corrector

PHONE_COOKIE = "phone"
_DEVICES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
}


def phone_of(request: HttpRequest) -> str | None:
    phone = request.COOKIES.get(PHONE_COOKIE, "")
    return phone if re.fullmatch("[0-9A-F]{4}", phone) else None


def corrector_of(request: HttpRequest) -> Corrector:
    agent, consent = request.headers.get("User-Agent", ""), request.POST.get("consent")
    return Corrector(
        phone=phone_of(request) or secrets.token_hex(2).upper(),
        device=next((name for sign, name in _DEVICES.items() if sign in agent), ""),
        revision=request.POST.get("revision", ""),
        consent=Consent(consent) if consent in list(Consent) else None,
    )


def decided_corrector(request: HttpRequest, visit: Visit) -> Corrector:
    """For a choice that its own page has already shown the effect of."""
    return replace(corrector_of(request), revision=None, consent=Consent.ACCEPT, is_owner=visit.is_owner)


def name_the_phone(request: HttpRequest, response: HttpResponse, phone: str) -> None:
    """Gives a phone that has none the name by which the change log knows it."""
    if not phone_of(request):
        set_lasting_cookie(response, PHONE_COOKIE, phone)
