"""Correcting, inserting and deleting rounds."""

from collections.abc import Callable
from typing import Any
from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.errors import Refusal
from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.core.views.http import UNPROCESSABLE, form_methods, uuid_or_none
from scoring.models import Change
from scoring.party.forms.entry import EntryForm
from scoring.party.queries.facts import round_facts
from scoring.party.queries.rounds import Entered
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services import corrections
from scoring.party.services.corrections import Corrector
from scoring.party.services.rounds import reload_sheet
from scoring.party.views.corrections.applying import correct
from scoring.party.views.entry import entry_page
from scoring.party.wording.rounds import describe_round, labelled
from scoring.rules.rounds import Round


@party_view(Role.SCORER, corrects=True)
@form_methods
def correct_round(request: HttpRequest, visit: PartyVisit, round_id: UUID) -> HttpResponse:
    sheet, entered = _find(visit, round_id)
    number = sheet.number_of(entered)

    def apply(played: Round, by: Corrector) -> Change | None:
        return corrections.correct_party(visit.party, {"rounds": {str(round_id): round_facts(played)}}, by)

    form = EntryForm(sheet, request.POST, entered.played)
    page = {"title": _("Correct round %d") % number, "hidden": {"at": round_id}, "corrected": round_id}
    return _edit(request, visit, form, apply, _("Round %d corrected.") % number, page)


@party_view(Role.SCORER, corrects=True)
@form_methods
def insert_round(request: HttpRequest, visit: PartyVisit, round_id: UUID) -> HttpResponse:
    sheet, entered = _find(visit, round_id)
    number = sheet.number_of(entered)
    uid = uuid_or_none(request.POST.get("id")) if request.method == "POST" else uuid4()
    if uid is None:
        raise IncompleteForm

    def apply(played: Round, by: Corrector) -> Change | None:
        return corrections.insert_round(visit.party, uid, entered.position, played, by)

    page = {"title": _("Insert before round %d") % number, "hidden": {"at": round_id, "id": uid}}
    return _edit(
        request, visit, EntryForm(sheet, request.POST), apply, _("Round %d inserted.") % number, page
    )


@party_view(Role.SCORER, corrects=True)
@require_POST
def delete_round(request: HttpRequest, visit: PartyVisit, round_id: UUID) -> HttpResponse:
    sheet, entered = _find(visit, round_id)
    return correct(
        request,
        visit,
        lambda by: corrections.correct_party(visit.party, {"rounds": {str(round_id): None}}, by),
        _("Round %d deleted.") % sheet.number_of(entered),
    )


def _find(visit: PartyVisit, round_id: UUID) -> tuple[Sheet, Entered]:
    sheet = load_sheet(visit.party)
    entered = sheet.find(round_id)
    if entered is None or entered.twin_of:
        raise Http404
    return sheet, entered


def _edit(
    request: HttpRequest,
    visit: PartyVisit,
    form: EntryForm,
    apply: Callable[[Round, Corrector], Change | None],
    done: str,
    page: dict[str, Any],
) -> HttpResponse:
    is_saving = request.method == "POST" and "check" not in request.POST
    revision = request.POST.get("revision", visit.party.revision)
    if is_saving and (played := form.read()):
        try:
            return correct(request, visit, lambda by: apply(played, by), done)
        except Refusal as refusal:
            form.sheet = reload_sheet(visit.party)
            lines = [str(refusal), *_as_it_stands(form.sheet, page.get("corrected"), revision)]
            page["refusal"], revision = {"message": "\n".join(lines)}, visit.party.revision
    page["hidden"]["revision"] = revision
    return entry_page(request, visit, form, page, UNPROCESSABLE if is_saving else 200)


def _as_it_stands(sheet: Sheet, round_id: UUID | None, revision: str) -> list[str]:
    """What the next try would write over, if that may have changed since the form was opened."""
    entered = sheet.find(round_id)
    if entered is None or revision == sheet.party.revision:
        return []
    now = _("not on the sheet") if entered.hidden else describe_round(entered.played, labelled(sheet.seats))
    return [_("This round is now: %s") % now]
