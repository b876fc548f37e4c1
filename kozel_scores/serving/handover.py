"""Django's side of sending a request on to a worker, and what the user is told of a setback."""

from dataclasses import dataclass
from enum import Enum, auto

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.heavy_work import NeedsWorker
from scoring.core.views.error_pages import problem
from scoring.core.views.http import View

IN_SCOPE = "kozel.handover"
_RETRY_SECONDS = 30


class Setback(Enum):
    BUSY = auto()
    TOO_LONG = auto()
    STOPPED = auto()
    TOO_LARGE = auto()
    FILE_TOO_LARGE = auto()
    DISK_FAILED = auto()


@dataclass
class Handover:
    """Goes to Django with a request, and comes back saying whether it needs a worker."""

    setback: Setback | None = None  # If it is given, it is explained, and no view is called.
    need: NeedsWorker | None = None


class HandOver:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        handover: Handover | None = request.META.get("asgi.scope", {}).get(IN_SCOPE)
        if handover and handover.setback:
            return _explain(request, handover.setback)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NeedsWorker):
            return None
        request.META["asgi.scope"][IN_SCOPE].need = error.with_traceback(None)
        return HttpResponse(status=202)  # Never sent.


def _explain(request: HttpRequest, setback: Setback) -> HttpResponse:
    if setback is Setback.BUSY:
        message = _("Too many long jobs are waiting. Try again in a minute.")
        response = problem(request, 503, "busy", _("The server is busy"), message)
        response["Retry-After"] = str(_RETRY_SECONDS)
        return response
    if setback is Setback.TOO_LARGE:
        return problem(request, 413, "refused", _("That did not work"), _("What was sent is too large."))
    if setback is Setback.FILE_TOO_LARGE:
        message = _("The file is too large: the most is %d MB.") % (limits.UPLOAD_BYTES // limits.MEGABYTE)
        return problem(request, 413, "refused", _("Nothing was imported."), message)
    if setback is Setback.DISK_FAILED:
        message = _("The server’s disk is full or failing, so nothing was saved. Tell whoever runs it.")
    elif setback is Setback.TOO_LONG:
        message = _("This took too long and was stopped. Whoever runs the server can do it with a command.")
    else:
        message = _("The server stopped this before its end. Try again.")
    return problem(request, 503, "server", _("That did not work"), message)
