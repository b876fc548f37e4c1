"""The host's backups: how old they are, downloading one, and choosing the second folder."""

import tempfile
import time
from datetime import UTC, datetime

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.heavy_work import leave_to_worker
from scoring.core.views.access import host_view
from scoring.core.views.http import form_methods, posted
from scoring.hosting.backup.automatic import back_up_now, backup_failure
from scoring.hosting.backup.latest import data_state, latest_backup
from scoring.hosting.backup.second_folder import choose_second_folder, likely_folders, second_folder
from scoring.hosting.backup.writer import SUFFIX, write_backup
from scoring.hosting.forms import SecondFolderForm


def backups_context() -> dict[str, object]:
    state, latest, elsewhere = data_state(), latest_backup(), second_folder()
    return {
        "backup_failure": backup_failure(),
        "latest": latest and _age(latest.made.timestamp(), is_current=latest.state == state),
        "latest_file": latest and latest.path,
        "second_folder": elsewhere,
        "copy": elsewhere.copy_made and _age(elsewhere.copy_made, is_current=elsewhere.copy_state == state),
    }


def _age(made: float, *, is_current: bool) -> dict[str, object]:
    is_fresh = time.time() - made < 60
    return {"made": datetime.fromtimestamp(made, UTC), "is_fresh": is_fresh, "is_current": is_current}


@host_view
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    leave_to_worker("host")
    stream = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    write_backup(stream)
    stream.seek(0)
    return FileResponse(stream, as_attachment=True, filename=f"kozel-{timezone.now():%Y-%m-%d}{SUFFIX}")


@host_view
@form_methods
def set_second_folder(request: HttpRequest) -> HttpResponse:
    form = SecondFolderForm(posted(request), second_folder().chosen, is_fixed=bool(settings.BACKUP_DIR))
    if form.is_valid():
        leave_to_worker("host")
        with form.blaming("folder"):
            choose_second_folder(form.cleaned_data["folder"])
        if not form.errors:
            back_up_now()
            messages.success(request, _("Saved."))
            return redirect(reverse("host", fragment="backups"))
    context = {"form": form, "likely_folders": likely_folders()}
    return render(request, "share/second_folder.html", context, status=form.status)
