"""Entering the next round from a plain form. The party page's scripts send theirs through the outbox."""

from dataclasses import asdict
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.core.views.http import UNPROCESSABLE, form_methods, uuid_or_none
from scoring.party.forms.entry import PARTNER, BadEntry, EntryForm, read_round
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.rounds import MovedOn, record_round
from scoring.party.views.facts import facts_for_phone
from scoring.party.views.page import party_page
from scoring.party.views.rows import cells_of
from scoring.party.wording.rounds import describe_round, explain_note, labelled, remark_on
from scoring.rules.errors import RuleError
from scoring.rules.hands import SET
from scoring.rules.notes import notes_on
from scoring.rules.replay import has_ended
from scoring.rules.rounds import Round
from scoring.rules.step import score_round

_MOST_ROUNDS_SHOWN = 5


@party_view(Role.SCORER)
@form_methods
def add_round(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    if request.method != "POST" or "check" in request.POST:
        return _show_form(request, visit)
    try:
        return _save(request, visit)
    except (BadEntry, RuleError):  # The form finds the same fault, and shows it beside its field.
        return _show_form(request, visit, UNPROCESSABLE)
    except MovedOn as moved:
        return _show_form(request, visit, 409, _conflict(moved))
    except Refusal as refusal:
        return _show_form(request, visit, 409, {"message": str(refusal)})


def entry_page(
    request: HttpRequest, visit: PartyVisit, form: EntryForm, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The entry on a page of its own: for corrections, and for browsers without JavaScript."""
    played = form.read() if request.method == "POST" else None
    shown = _form_context(form) | {
        "facts": facts_for_phone(visit, form.sheet),
        "hidden_fields": [{"name": name, "value": value} for name, value in context["hidden"].items()],
    }
    if played:
        shown |= preview_of(request, form.sheet, played)
    return party_page(request, visit, form.sheet, "party/entry.html", shown | context, status)


def preview_of(request: HttpRequest, sheet: Sheet, played: Round) -> dict[str, Any]:
    """What the round would write. `at` names the round that it would replace or go before."""
    table, rules, tally, seats = sheet.party.table, sheet.rules, sheet.tally, labelled(sheet.seats)
    notes = [explain_note(note, seats) for note in notes_on(played, table)]
    at = sheet.find(uuid_or_none(request.POST.get("at")))
    before = sheet.number_of(at) - 1 if at else len(sheet.rounds)
    if has_ended(rules, tally.start, tally.steps[:before]):
        return {"notes": notes, "remark": _("Not counted: the party was already over.")}

    step = score_round(rules, table, tally.score_after(before), played)
    cells = [cell for cell in cells_of(step, seats, rules, table) if cell.is_previewed]
    return {"cells": cells, "notes": notes, "remark": remark_on(step, rules)}


def _form_context(form: EntryForm) -> dict[str, Any]:
    """`static/js/party/entry-form.js` gives the template the same."""
    refused = form.error.field if form.error else None
    chosen = form.ending if form.typed.get("ending") else None
    endings: list[dict[str, Any]] = [
        {"value": ending, "label": label, "partner": partner, "is_chosen": ending == chosen}
        for ending, label, partner in form.endings
    ]
    if chosen is None:  # An inserted round must not pass for a fish.
        endings.insert(0, {"value": "", "label": _("How the round ended"), "is_chosen": True})
    return {
        "endings": endings,
        "hands": [
            asdict(field)
            | {"side": PARTNER if field.side is None else field.side, "is_refused": field.name == refused}
            for field in form.fields
        ],
        "entry": form,
        "asks_six": form.sheet.rules.priced_twelves,
        "each_hand": form.each_hand,
        "last_tiles": form.last_tiles,
        "keys": "123456789+0",
        "tiles": SET,
    }


def _save(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    uid, after = uuid_or_none(request.POST.get("id")), uuid_or_none(request.POST.get("after"))
    if uid is None or (after is None and request.POST.get("after") != ""):
        raise IncompleteForm
    played = read_round(request.POST, visit.party.table)
    sheet = record_round(visit.party, uid, after, played)
    if uid != sheet.last_id or played != sheet.rounds[-1].played:
        messages.info(request, _("That round had been entered already."))
    return redirect(visit.party)


def _conflict(moved: MovedOn) -> dict[str, Any]:
    sheet = moved.sheet
    theirs = [
        f"{_('Round %d') % sheet.number_of(each)} · {describe_round(each.played, labelled(sheet.seats))}"
        for each in moved.theirs[:_MOST_ROUNDS_SHOWN]
    ]
    message = _("Another phone got there first:") if theirs else _("The round before yours has been deleted.")
    return {"is_conflict": True, "message": message, "theirs": theirs}


def _show_form(
    request: HttpRequest, visit: PartyVisit, status: int = 200, refusal: dict[str, Any] | None = None
) -> HttpResponse:
    sheet = load_sheet(visit.party)
    # Once the other phone's rounds have been shown, this one may follow them.
    after = None if refusal and refusal.get("is_conflict") else request.POST.get("after")
    hidden = {
        "id": uuid_or_none(request.POST.get("id")) or uuid4(),
        "after": after if after == "" or uuid_or_none(after) else sheet.last_id or "",
    }
    context = {"title": _("Round %d") % (len(sheet.rounds) + 1), "hidden": hidden, "refusal": refusal}
    return entry_page(request, visit, EntryForm(sheet, request.POST or request.GET), context, status)
