from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from scoring.core.views.http import View, is_script

# A card is drawn on the phone, and shown from a data: address.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def add_page_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY
        response["X-Robots-Tag"] = "noindex"
        if _is_page_for_post(request, response):
            # With no scripts, Back can show it only from the browser's cache, and only if it does not vary.
            response["Cache-Control"] = "private, max-age=0"
            del response["Vary"]
        else:
            # Going Back must never show an old total.
            response.setdefault("Cache-Control", "no-store")
            patch_vary_headers(response, ["HX-Request", "Accept-Language"])
        return response

    return middleware


def _is_page_for_post(request: HttpRequest, response: HttpResponseBase) -> bool:
    is_page = response.get("Content-Type", "").startswith("text/html") and "Location" not in response
    return request.method == "POST" and is_page and not is_script(request)
