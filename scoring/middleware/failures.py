import errno
import logging
import sqlite3

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from scoring.hosting.rate_limits import Throttled
from scoring.refusal import Refusal
from scoring.services.not_saved import NotSaved
from scoring.views.access import ShutOut
from scoring.views.error_pages import problem, shut_out
from scoring.views.http import View

logger = logging.getLogger(__name__)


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
        if isinstance(error, ShutOut):
            return shut_out(request, error)
        if isinstance(error, Throttled):
            return problem(request, 429, "access", _("That did not work"), str(error))
        if isinstance(error, Refusal):
            return problem(request, 409, "refused", _("That did not work"), str(error))
        if isinstance(error, NotSaved):
            return problem(request, 503, "server", _("Not saved"), str(error))
        if settings.DEBUG:  # A mistake in a query raises the same errors, and wants its traceback.
            return None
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
