"""Correcting a party's rules, seats, date and result; abandoning and deleting it."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.errors import Refusal
from scoring.core.forms.fields import Form
from scoring.core.forms.stale import seen_for, seen_in, show_changes
from scoring.core.queries.players import roster
from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.core.views.http import form_methods, posted
from scoring.core.wording.errors import explain_error
from scoring.models import Change
from scoring.models.change import Facts
from scoring.party.forms.corrections import (
    DateForm,
    FactsForm,
    GoatForm,
    PartnerHandsForm,
    ResultForm,
    SeatsForm,
    StartForm,
)
from scoring.party.forms.rules import RulesForm
from scoring.party.queries.parties import named_rules
from scoring.party.queries.sheet import load_sheet
from scoring.party.services import corrections
from scoring.party.services.corrections import Corrector, correct_party
from scoring.party.services.early_ends import EarlyEnd, end_party
from scoring.party.services.rounds import reload_sheet
from scoring.party.views.corrections.applying import correct
from scoring.party.views.former_names import ask_about_former_names
from scoring.party.views.page import party_page
from scoring.party.wording.rounds import labelled, side_label
from scoring.rules.errors import GoatNeedsTwoSides


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_rules(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    form = RulesForm(posted(request), sheet.rules, named_rules(visit.league), sides=len(sheet.sides))
    hands = (
        PartnerHandsForm(request.POST, sheet, {"rules": form.rules.to_json()}) if form.is_valid() else None
    )

    def apply(by: Corrector) -> Change | None:
        return correct_party(
            visit.party, {"rules": form.rules.to_json(), "rounds": hands.rounds if hands else {}}, by
        )

    page = {"title": _("Change this party’s rules"), "rules_form": form, "hands": hands}
    return _edit(
        request, visit, form, apply if hands and hands.is_valid() else None, _("Rules changed."), page
    )


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_seats(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    form = SeatsForm(posted(request), sheet)
    if form.is_valid():
        seen = seen_in(request)
        # A name that the form itself showed means its player, even if they have been renamed since.
        retyped = [name for seat, name in form.cleaned_data.items() if not seen.showed(seat, name)]
        if question := ask_about_former_names(request, visit, retyped):
            return question
    page = {
        "title": _("Give the names") if sheet.is_nameless else _("Change a seat"),
        "hint": _("The score stays with the seat, and the whole party counts for whoever is named here."),
        "known": roster(visit.league),
    }
    return _edit(
        request,
        visit,
        form,
        lambda by: corrections.change_seats(visit.party, form.seats, by),
        _("Seats changed."),
        page,
    )


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_date(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    return _edit_facts(request, visit, DateForm(posted(request), visit.party), {"title": _("Date and note")})


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_start(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    if sheet.tally.shown is None and request.method != "POST":
        return redirect("change_result", visit.league.slug, visit.party.uid)
    if sheet.result is not None:
        messages.info(
            request, _("This party’s result stands whatever it began with. Correct the result itself.")
        )
        return redirect("change_result", visit.league.slug, visit.party.uid)
    page = {"title": _("Numbers from paper"), "hint": _("What the sides had before round 1 on this sheet.")}
    return _edit_facts(request, visit, StartForm(posted(request), sheet), page)


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_result(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    if sheet.is_result_alone:
        title, hint = _("Correct the result"), ""
    elif sheet.goat is None:
        title = _("Correct the result") if sheet.result else _("Fixed result")
        hint = _(
            "These records end the party, whatever its rounds say. Leave all blank to let the rounds decide."
        )
    else:
        title = _("Enter the records")
        goat = side_label(labelled(sheet.seats)[sheet.goat])
        hint = _("The named goat is: %s. The records will decide in its place.") % goat
    return _edit_facts(request, visit, ResultForm(posted(request), sheet), {"title": title, "hint": hint})


@party_view(Role.SCORER, corrects=True)
@form_methods
def change_goat(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    if sheet.party.side_count != 2:
        raise Refusal(explain_error(GoatNeedsTwoSides()))
    if sheet.goat is None:
        hint = _("The sheet stays as it was played. The party counts by its goat, and not by its numbers.")
        page = {"title": _("Name the goat"), "hint": hint}
    else:
        page = {"title": _("Change the goat")}
    return _edit_facts(request, visit, GoatForm(posted(request), sheet), page)


@party_view(Role.SCORER, corrects=True)
@require_POST
def set_state(request: HttpRequest, visit: PartyVisit, action: str) -> HttpResponse:
    actions: dict[str, tuple[Facts, str]] = {
        "abandon": ({"abandoned": True}, _("Party abandoned.")),
        "resume": ({"abandoned": False}, _("Party resumed.")),
        "delete": ({"deleted": True}, _("Party deleted.")),
        "restore": ({"deleted": False}, _("Party restored.")),
    }
    facts, done = actions[action]
    return correct(request, visit, lambda by: correct_party(visit.party, facts, by), done)


@party_view(Role.SCORER, corrects=True)
@require_POST
def end_early(request: HttpRequest, visit: PartyVisit, how: EarlyEnd) -> HttpResponse:
    done = _("Party finished.") if how is EarlyEnd.FINISH else _("Party resumed.")
    return correct(request, visit, lambda by: end_party(visit.party, how, by), done)


def _edit_facts(
    request: HttpRequest, visit: PartyVisit, form: FactsForm, page: dict[str, Any]
) -> HttpResponse:
    if form.is_valid():
        form.ask_to_check(form.notes)
    return _edit(
        request, visit, form, lambda by: correct_party(visit.party, form.facts, by), _("Saved."), page
    )


def _edit(
    request: HttpRequest,
    visit: PartyVisit,
    form: Form,
    apply: Callable[[Corrector], Change | None] | None,
    done: str,
    page: dict[str, Any],
) -> HttpResponse:
    revision, seen = request.POST.get("revision"), seen_for(request, form.stored)
    edit = seen.compare(form.typed, form.stored) if form.is_valid() else None
    if edit and (edit.kept or edit.clashes):
        revision, seen = None, show_changes(form, edit)
    elif form.is_valid() and apply:
        with form.blaming(None):
            return correct(request, visit, apply, done)
        revision = None  # The refusal shows how things stand, so the next try goes by that.
    sheet = reload_sheet(visit.party)
    context = page | {"form": form, "revision": revision or sheet.party.revision, "seen": seen}
    return party_page(request, visit, sheet, "party/edit.html", context, form.status)
