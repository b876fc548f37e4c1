import ipaddress

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from scoring.core.views.http import View


def believe_proxy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        take_word_of_proxy(request)
        return get_response(request)

    return middleware


def take_word_of_proxy(request: HttpRequest) -> None:
    """Takes the client's address and scheme from the trusted proxy's headers, and from nobody else's."""
    meta = request.META
    is_forwarded = "HTTP_X_FORWARDED_FOR" in meta or "HTTP_X_FORWARDED_PROTO" in meta
    if is_forwarded and _is_trusted(meta.get("REMOTE_ADDR", "")):
        # Each proxy appends the address that it saw; what stands before that is the client's own claim.
        for address in reversed(meta.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()):
            meta["REMOTE_ADDR"] = address
            if not _is_trusted(address):
                break
        if meta.get("HTTP_X_FORWARDED_PROTO") in ("http", "https"):
            meta["wsgi.url_scheme"] = meta["HTTP_X_FORWARDED_PROTO"]


def _is_trusted(address: str) -> bool:
    try:
        return any(ipaddress.ip_address(address) in proxies for proxies in settings.TRUSTED_PROXIES)
    except ValueError:
        return False
