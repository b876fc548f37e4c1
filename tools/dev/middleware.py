from threading import Lock

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse

from scoring.core.views.http import View
from tools.bundles.build import find_esbuild, rebuild
from tools.bundles.files import are_stale
from tools.server import ROOT

_DEBUG_PAGES = (404, 500)


def rebuild_bundles(get_response: View) -> View:
    """Before it answers, so that a reload never comes too soon. A failed build gets a debug page."""
    building = Lock()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with building:
            if find_esbuild() and are_stale(ROOT):
                rebuild(ROOT)
        return get_response(request)

    return middleware


def suit_development(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path == reverse("service_worker"):
            # Files are not named by their content here, so the real worker would hide every edit.
            return HttpResponse(content_type="text/javascript")
        response = get_response(request)
        if response.status_code in _DEBUG_PAGES:
            # Their styles and scripts are inline. The app's own pages keep the policy.
            del response["Content-Security-Policy"]
        return response

    return middleware
