"""Keeps a server that has no public address to its own network."""

from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.core.addresses import is_open_to_internet, is_private
from scoring.core.views.http import View
from scoring.middleware.language import language_of

_TEXT = "text/plain; charset=utf-8"


def check_host(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_for_us(request):
            return get_response(request)
        with translation.override(language_of(request)):
            return _refusal(request)

    return middleware


def is_for_us(request: HttpRequest) -> bool:
    return _has_our_host(request) and _has_allowed_peer(request)


def _refusal(request: HttpRequest) -> HttpResponse:
    if not _has_our_host(request):
        message = _("Kozel Scores does not answer at this address. Its host can allow it with KOZEL_URL.")
        return HttpResponse(message, _TEXT, 400)
    message = _(
        "Kozel Scores answers only within its own network, and you came from outside it. Join the same "
        "Wi-Fi. Its host can open it to the internet by putting a public address in KOZEL_URL."
    )
    return HttpResponse(message, _TEXT, 403)


def _has_our_host(request: HttpRequest) -> bool:
    """Refuses names that a stranger's site could point at this server (DNS rebinding)."""
    return _is_ours(request.META.get("HTTP_HOST", "localhost"), settings.PUBLIC_URL)


def _has_allowed_peer(request: HttpRequest) -> bool:
    """Anyone can write a private address into Host. A peer on a Unix socket has no address."""
    return is_open_to_internet() or is_private(request.META.get("REMOTE_ADDR") or "localhost")


@lru_cache(maxsize=32)
def _is_ours(host: str, public_url: str) -> bool:
    name = split_domain_port(host)[0].strip("[]")
    is_local_name = name.endswith((".local", ".localhost"))
    return is_local_name or name == urlsplit(public_url).hostname or is_private(name)
