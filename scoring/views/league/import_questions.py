"""What an import asks before it can show a preview, and how it refuses a file."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from django.http import HttpRequest, HttpResponse

from scoring.forms.import_answers import APART, column_field, column_roles, role_choices
from scoring.forms.upload import Upload
from scoring.models import League
from scoring.refusal import Refusal
from scoring.transfer.dates import LEAP_YEAR, DateOrder, DateOrderUnclear, written_day
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import MOST_COLUMNS, shortened
from scoring.transfer.headings import Subject, meaning_of
from scoring.transfer.hints import read_day, read_year
from scoring.transfer.layouts.party_rows import assigned
from scoring.transfer.name_questions import NamesClash
from scoring.transfer.sheets import AssignColumns
from scoring.transfer.table_dates import DayUnknown, YearUnknown
from scoring.views.http import UNPROCESSABLE
from scoring.views.league.import_page import import_page

Question = AssignColumns | DateOrderUnclear | YearUnknown | DayUnknown

_ROLES_OF_SUBJECTS = {Subject.DATE: "date", Subject.TIME: "time", Subject.NOTE: "note"}


def ask(request: HttpRequest, league: League, upload: Upload, question: Question) -> HttpResponse:
    if isinstance(question, AssignColumns):
        return ask_columns(request, league, upload, question)
    context: dict[str, Any] = {"upload": upload, "unclear": question}
    if isinstance(question, DateOrderUnclear):
        days = [(order, day) for order in DateOrder if (day := written_day(question.example, order))]
        context["readings"] = [(order, day.or_in(LEAP_YEAR, 1)) for order, day in days]
        context["format"] = "j E Y" if days[0][1].year else "j E"
        return import_page(request, league, "dates", context, asked=["dates"])
    if isinstance(question, YearUnknown):
        field, faults = "year", _faults_of(request, "year", read_year)
        context["value"] = request.POST.get(field, str(question.likely or league.today.year))
    else:
        field, faults = "day", _faults_of(request, "day", read_day)
        context["value"] = request.POST.get(field, "")
    context["faults"] = faults
    return import_page(request, league, field, context, UNPROCESSABLE if faults else 200, asked=[field])


def ask_columns(
    request: HttpRequest, league: League, upload: Upload, unclear: AssignColumns, faults: Sequence[str] = ()
) -> HttpResponse:
    """`faults` are those of the file as the user's last answer had it read."""
    header = unclear.header_number
    roles = column_roles(request.POST).get(header, {})
    if roles:
        try:
            assigned(roles)
        except Refusal as refusal:
            faults = [str(refusal)]
    context = {
        "upload": upload,
        "unclear": unclear,
        "columns": [
            (
                column_field(header, column),
                [cell for cell in cells if cell],
                roles.get(column, _likely_role(cells[0])),
            )
            for column, cells in enumerate(zip_longest(*unclear.sample))
            if any(cells)
        ],
        "roles": role_choices(),
        "faults": faults,
        "first_rows": shortened(unclear.first_rows),
    }
    asked = {column_field(header, column) for column in range(MOST_COLUMNS)}
    return import_page(request, league, "columns", context, UNPROCESSABLE if faults else 200, asked)


def ask_who_is_new(request: HttpRequest, league: League, upload: Upload, clash: NamesClash) -> HttpResponse:
    beside_ticks = {offer.warning for offer in clash.offers}
    faults = [fault for fault in clash.faults if fault not in beside_ticks]
    context = {"upload": upload, "faults": faults, "offers": clash.offers}
    asked = {f"{APART}{offer.name}" for offer in clash.offers}
    return import_page(request, league, "clash", context, UNPROCESSABLE, asked)


def refuse(
    request: HttpRequest, league: League, refusal: Refusal, status: int = UNPROCESSABLE
) -> HttpResponse:
    rows = refusal.first_rows if isinstance(refusal, BadFile) else []
    context = {"faults": str(refusal).splitlines(), "first_rows": shortened(rows)}
    return import_page(request, league, "choose", context, status)


def _likely_role(heading: str | None) -> str:
    meaning = meaning_of(heading or "")
    return _ROLES_OF_SUBJECTS.get(meaning.subject, "") if meaning and meaning.subject else ""


def _faults_of(request: HttpRequest, field: str, read: Callable[[str], object]) -> list[str]:
    try:
        if field in request.POST:
            read(request.POST.get(field, ""))
    except Refusal as refusal:
        return [str(refusal)]
    return []
