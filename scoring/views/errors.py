"""Error pages, and the same errors as JSON for htmx and the outbox."""

import errno
import logging
import sqlite3

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.translation import gettext as _

from scoring.hosting.attempts import Throttled
from scoring.refusal import Refusal
from scoring.views.http import View, is_script

logger = logging.getLogger(__name__)


def problem(request: HttpRequest, status: int, reason: str, title: str, message: str) -> HttpResponse:
    if is_script(request):
        return JsonResponse({"reason": reason, "message": message}, status=status)
    context: dict[str, object] = {"title": title, "message": message}
    if reason in ("form", "server") and request.method == "POST" and not request.FILES:
        context["resend"] = resent_fields(request)
    return render(request, "errors/problem.html", context, status=status)


def resent_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """What was typed, to be sent again from the page that answers it."""
    return [(name, str(value)) for name, value in request.POST.items() if name != "csrfmiddlewaretoken"]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    too_large = isinstance(exception, RequestDataTooBig)
    message = _("What was sent is too large.") if too_large else _("The request could not be read.")
    return problem(request, 400, "refused", _("That did not work"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "access", _("Not from this phone"), str(exception))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The link may be mistyped or replaced, or the league closed. Ask its owner for a new link.")
    return problem(request, 404, "access", _("Nothing here"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server failed. What was saved before is safe. Try again.")
    return problem(request, 500, "failure", _("That did not work"), message)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)  # Sets a new cookie, so that the next try passes.
    message = _("This page had grown stale, or cookies are off. Nothing was saved yet.")
    # Offering to resend another site's form would do that site's work.
    ours = request.headers.get("Origin", "").partition("://")[2] == request.get_host()
    return problem(request, 403, "form" if ours or is_script(request) else "refused", _("Not saved"), message)


class ExplainFailures:
    """Middleware that turns a refusal, a full disk or a lost database into a clear answer."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if response.status_code == 405:
            message = _("This address cannot be opened that way. Go back and use the page’s buttons.")
            explained = problem(request, 405, "refused", _("That did not work"), message)
            explained["Allow"] = response["Allow"]
            return explained
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Throttled):
            return problem(request, 429, "access", _("That did not work"), str(error))
        if isinstance(error, Refusal):
            return problem(request, 409, "refused", _("That did not work"), str(error))
        is_disk_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        if not (
            is_disk_full or isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError)
        ):
            return None
        logger.error("The database failed: %s", error)
        if any(sign in str(error).lower() for sign in ("full", "no space", "disk i/o")):
            message = _("The server’s disk is full or failing, so nothing was saved. Tell whoever runs it.")
        else:
            message = _("The server cannot reach its database right now. Try again in a moment.")
        return problem(request, 503, "server", _("Not saved"), message)
