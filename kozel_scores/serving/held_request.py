from django.http import HttpRequest, parse_cookie

from kozel_scores.serving.messages import Scope
from scoring.middleware.proxy import take_word_of_proxy

_HEADERS = {
    name.encode(): f"HTTP_{name.upper().replace('-', '_')}"
    for name in (
        "accept",
        "accept-encoding",
        "accept-language",
        "cookie",
        "host",
        "hx-request",
        "x-forwarded-for",
        "x-forwarded-proto",
    )
}


class HeldRequest(HttpRequest):
    """Who asks, in the shape that the app's own checks read. Each held request has one, so it has no more."""

    def __init__(self, scope: Scope) -> None:
        self.path = self.path_info = scope["path"]
        self.META = meta = {
            "QUERY_STRING": scope["query_string"].decode("latin-1"),
            "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
            "wsgi.url_scheme": scope["scheme"],
        }
        for name, value in scope["headers"]:
            if key := _HEADERS.get(name):
                text, separator = value.decode("latin-1"), "; " if name == b"cookie" else ","
                meta[key] = meta[key] + separator + text if key in meta else text
        self.COOKIES = parse_cookie(meta.get("HTTP_COOKIE", ""))
        take_word_of_proxy(self)
