"""What lets the app be installed and reopen with no signal, and the page of what a phone has not sent."""

import hashlib
import json
from collections.abc import Callable
from functools import cache

from django.apps import apps
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.views.error_pages import problem
from scoring.site.installed_app import start_address

FELT = "#14533a"


def describe_app(address_of_icon: Callable[[str], str]) -> dict[str, object]:
    """What the manifests of both editions say."""
    icons = [
        {
            "src": address_of_icon(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": _("Kozel Scores"),
        "short_name": _("Kozel"),
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    # Without the first two, a browser would take the app's identity and its bounds from the start address.
    place = {"id": "/", "scope": "/", "start_url": start_address(request)}
    described = describe_app(lambda icon: static(f"img/{icon}")) | place
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Static files are named by their content, so an upgrade changes this script and its cache."""
    files = json.dumps([reverse("no_signal"), reverse("unsent"), *map(static, _page_files())])
    context = {"files": files, "release": hashlib.sha256(files.encode()).hexdigest()[:12]}
    return render(request, "service-worker.js", context, content_type="text/javascript")


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    message = _("This page needs a signal. The leagues that this phone has opened are on the home page.")
    return problem(request, 200, "signal", _("No signal"), message)


@cache
def _page_files() -> list[str]:
    unserved = apps.get_app_config("staticfiles").ignore_patterns  # type: ignore[attr-defined]
    served = (path for finder in finders.get_finders() for path, _storage in finder.list(unserved))
    return sorted(path.replace("\\", "/") for path in served if path.endswith((".js", ".css", ".svg")))


@require_safe
def unsent_page(request: HttpRequest) -> HttpResponse:
    return render(request, "home/unsent.html")
