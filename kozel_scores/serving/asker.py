from django.http import HttpRequest, parse_cookie

from kozel_scores.serving.messages import Scope
from scoring.middleware.proxy import take_word_of_proxy


def asker_of(scope: Scope) -> HttpRequest:
    """Who asks, in the shape that the app's own checks read. It has no body, and needs no thread."""
    request = HttpRequest()
    request.path = request.path_info = scope["path"]
    meta = request.META
    for name, value in scope["headers"]:
        key, text = "HTTP_" + name.decode().upper().replace("-", "_"), value.decode("latin-1")
        separator = "; " if name == b"cookie" else ","
        meta[key] = meta[key] + separator + text if key in meta else text
    meta["QUERY_STRING"] = scope["query_string"].decode("latin-1")
    meta["REMOTE_ADDR"] = scope["client"][0] if scope["client"] else ""
    meta["wsgi.url_scheme"] = scope["scheme"]
    request.COOKIES = parse_cookie(meta.get("HTTP_COOKIE", ""))
    take_word_of_proxy(request)
    return request
