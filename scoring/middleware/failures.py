"""What the user is told when a request fails: a refusal, a full disk, a lost or damaged database."""

import errno
import logging
import sqlite3
import time

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from scoring.core.errors import NotSaved, Refusal
from scoring.core.heavy_work import NeedsWorker
from scoring.core.services.rate_limits import Throttled
from scoring.core.views.access import ShutOut
from scoring.core.views.error_pages import problem, shut_out
from scoring.core.views.http import View
from scoring.core.views.navigation import page_above
from scoring.hosting.database.damage import is_damage, is_damaged, note_damage

logger = logging.getLogger(__name__)

_BEGAN = "kozel.began"


class ExplainFailures:
    """Middleware that turns a refusal, a full disk or a lost or damaged database into a clear answer."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.META[_BEGAN] = time.time()
        response = self.get_response(request)
        if response.status_code == 405 and request.method == "GET":  # A button's, as in a restored tab.
            return redirect(page_above(request) or "home")
        if response.status_code == 405:
            message = _("This address cannot be opened that way. Go back and use the page’s buttons.")
            explained = problem(request, 405, "refused", _("That did not work"), message)
            explained["Allow"] = response["Allow"]
            return explained
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NeedsWorker):
            return None
        if isinstance(error, ShutOut):
            return shut_out(request, error)
        if isinstance(error, Throttled):
            return problem(request, 429, "access", _("That did not work"), str(error))
        if isinstance(error, Refusal):
            return problem(request, 409, "refused", _("That did not work"), str(error))
        if isinstance(error, NotSaved):
            return problem(request, 503, "server", _("Not saved"), str(error))
        if isinstance(error, MemoryError):
            logger.error("A request ran out of memory.")
            message = _(
                "The server has too little memory for this. If it was a file, split it into smaller ones. "
                "Otherwise tell whoever runs the server."
            )
            return problem(request, 500, "failure", _("That did not work"), message)
        if is_damage(error):
            logger.error("The database is damaged, and the host page shows the way back: %s", error)
            note_damage(request.META[_BEGAN])
            return damaged_database(request)
        if settings.DEBUG:  # A mistake in a query raises the same errors, and wants its traceback.
            return None
        is_disk_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        if not (
            is_disk_full or isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError)
        ):
            return None
        logger.error("The database failed: %s", error)
        if is_damaged():
            return damaged_database(request)
        if any(sign in str(error).lower() for sign in ("full", "no space", "disk i/o")):
            message = _("The server’s disk is full or failing, so nothing was saved. Tell whoever runs it.")
        else:
            message = _("The server cannot reach its database right now. Try again in a moment.")
        return problem(request, 503, "server", _("Not saved"), message)


def damaged_database(request: HttpRequest) -> HttpResponse:
    """An outbox keeps its rounds after this answer, and sends them again once the database is restored."""
    message = _("The server’s database is damaged. Tell whoever runs it: the host page shows the way back.")
    title = _("Not saved") if request.method == "POST" else _("That did not work")
    return problem(request, 503, "server", title, message)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_damaged():
        return damaged_database(request)
    message = _("The server failed. What was saved before is safe. Try again.")
    return problem(request, 500, "failure", _("That did not work"), message)
