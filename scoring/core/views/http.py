"""Small things that every view needs from a request or puts on a response."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, JsonResponse, QueryDict
from django.utils import timezone
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from scoring.zones import in_milliseconds

View = Callable[..., HttpResponseBase]

form_methods = require_http_methods(["GET", "HEAD", "POST"])

UNPROCESSABLE = 422
_LONGEST_COOKIE = timedelta(days=400)  # Browsers keep none for longer.


def htmx_of(request: HttpRequest) -> HtmxDetails:
    """As `request.htmx`, which an error may be met too early to have."""
    return HtmxDetails(request)


def wants_json(request: HttpRequest) -> bool:
    """The phone's app does, for its outbox and its facts."""
    return request.META.get("HTTP_ACCEPT") == "application/json"


def is_script(request: HttpRequest) -> bool:
    """Whether an open page asks, and not a browser that opens one. Each held request is asked this."""
    return wants_json(request) or request.META.get("HTTP_HX_REQUEST") == "true"


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def page_number(request: HttpRequest) -> int:
    text = request.GET.get("page", "")
    return int(text) if re.fullmatch("[1-9][0-9]{0,5}", text) else 1


def uuid_or_none(text: str | None) -> UUID | None:
    try:
        return UUID(text or "")
    except ValueError:
        return None


def server_time() -> int:
    return in_milliseconds(timezone.now())


def compact_json(content: dict[str, Any], status: int = 200) -> JsonResponse:
    style = {"ensure_ascii": False, "separators": (",", ":")}
    return JsonResponse(content, status=status, json_dumps_params=style)


def set_lasting_cookie(
    response: HttpResponseBase, name: str, value: str, lasts: timedelta = _LONGEST_COOKIE
) -> None:
    """`cookie_renewal.py` names those that must not lapse."""
    # Lax, or a link tapped in a messenger would arrive without its cookie.
    response.set_cookie(name, value, lasts, secure=settings.HTTPS, httponly=True, samesite="Lax")
