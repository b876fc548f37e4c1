from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from scoring.core.views.http import View, is_script

# A card is drawn on the phone, and shown from a data: address.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
# htmx swaps in nothing without it, since a proxy's error page and a hotspot's log-in are markup too.
OUR_MARKUP = "Kozel-Markup"


def add_page_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY
        response["X-Robots-Tag"] = "noindex"
        is_markup = response.get("Content-Type", "").startswith("text/html") and "Location" not in response
        if is_markup:
            response[OUR_MARKUP] = "1"
        if is_markup and request.method == "POST" and not is_script(request):
            # With no scripts, Back can show it only from the browser's cache, and only if it does not vary.
            response["Cache-Control"] = "private, max-age=0"
            del response["Vary"]
        else:
            # Going Back must never show an old total.
            response.setdefault("Cache-Control", "no-store")
            patch_vary_headers(response, ["Accept", "Accept-Language", "HX-Request"])
        return response

    return middleware
