"""The Export and import page, its downloads, and how far a long import or export has got."""

import re
import tempfile

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import reswap

from scoring.core.heavy_work import Rank, leave_to_worker, progress_of
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.league_page import league_page
from scoring.models import Import
from scoring.transfer.exports.tables import note_on_left_out, sample_table
from scoring.transfer.exports.writers import SEPARATORS, write_export

_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    imports = visit.league.imports.filter(state=Import.State.DONE).defer("held").order_by("-pk")
    context = {"imports": imports, "left_out": note_on_left_out(visit.league)}
    return league_page(request, visit, "transfer/files.html", context)


@league_view(Role.WATCHER)
@require_safe
def download(request: HttpRequest, visit: Visit, kind: str) -> HttpResponseBase:
    league = visit.league
    name = " ".join(re.sub(r"[^\w’()-]", " ", f"{league} {league.today}").split()) + f".{kind}"
    if request.method == "HEAD":  # Streaming, so that it claims no length.
        disposition = {"Content-Disposition": content_disposition_header(True, name)}
        return StreamingHttpResponse((), content_type=_TYPES[kind], headers=disposition)
    leave_to_worker(league.slug, rank=Rank.OWNER if visit.is_owner else Rank.WATCHER)
    stream = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    write_export(league, stream, kind, _separator(request))
    stream.seek(0)
    return FileResponse(stream, as_attachment=True, filename=name, content_type=_TYPES[kind])


@require_safe
def sample(request: HttpRequest) -> HttpResponse:
    disposition = {"Content-Disposition": content_disposition_header(True, f"{_('Sample table')}.csv")}
    content = sample_table(SEPARATORS[_separator(request)])
    return HttpResponse(content, content_type=_TYPES["csv"], headers=disposition)


@require_safe
def show_progress(request: HttpRequest) -> HttpResponse:
    """Only the page that made a ticket knows it. An unknown one may be another server's, or on its way."""
    progress = progress_of(request.GET.get("ticket", ""))
    if progress is None:
        return reswap(HttpResponse(status=204), "none")
    context = {
        "stage": progress.stage or _("Waiting for its turn"),
        "percent": 100 * progress.done // progress.total if progress.total else None,
    }
    return render(request, "transfer/_progress_state.html", context)


def _separator(request: HttpRequest) -> str:
    """Excel splits columns by the system's region. Without a choice, the language is the best guess at it."""
    chosen = request.GET.get("separator", "")
    if chosen in SEPARATORS:
        return chosen
    return "semicolon" if get_language() == "uk" else "comma"
