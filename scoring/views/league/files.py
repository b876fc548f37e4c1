"""The Export and import page, and its downloads."""

import re
import tempfile

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from scoring.models import Import
from scoring.transfer.exports import WRITERS
from scoring.transfer.table_writer import write_csv
from scoring.views.access import Role, Visit, league_view
from scoring.views.league.frame import league_page

_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    imports = visit.league.imports.filter(state=Import.State.DONE).order_by("-pk")
    return league_page(request, visit, "transfer/files.html", {"imports": imports})


@league_view(Role.WATCHER)
@require_safe
def download(request: HttpRequest, visit: Visit, kind: str) -> HttpResponseBase:
    league = visit.league
    stream = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    if kind == "csv" and get_language() == "uk":
        write_csv(league, stream, delimiter=";")  # What a Ukrainian Excel splits columns at.
    else:
        WRITERS[kind](league, stream)
    stream.seek(0)
    name = " ".join(re.sub(r"[^\w’()-]", " ", f"{league} {league.today}").split())
    return FileResponse(stream, as_attachment=True, filename=f"{name}.{kind}", content_type=_TYPES[kind])
