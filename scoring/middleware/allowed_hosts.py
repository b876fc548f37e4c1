import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.middleware.language import language_of
from scoring.views.http import View


def check_host(get_response: View) -> View:
    """Refuses names that a stranger's site could point at this server (DNS rebinding)."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_for_us(request):
            return get_response(request)
        with translation.override(language_of(request)):
            message = _("Kozel Scores does not answer at this address. Its host can allow it with KOZEL_URL.")
        return HttpResponseBadRequest(message, content_type="text/plain; charset=utf-8")

    return middleware


def is_for_us(request: HttpRequest) -> bool:
    return _is_ours(request.META.get("HTTP_HOST", "localhost"), settings.PUBLIC_URL)


@lru_cache(maxsize=32)
def _is_ours(host: str, public_url: str) -> bool:
    name = split_domain_port(host)[0].strip("[]")
    if name in ("localhost", urlsplit(public_url).hostname) or name.endswith((".local", ".localhost")):
        return True
    try:
        return not ipaddress.ip_address(name).is_global
    except ValueError:
        return False
