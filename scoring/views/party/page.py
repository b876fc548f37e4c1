"""The party page and the pages that only read a party."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.forms.entry import EntryForm
from scoring.queries.sheet import Sheet, load_sheet
from scoring.rules import errors
from scoring.rules.hands import PIPS_IN_SET, SET
from scoring.services.parties import play_again
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.party.board import render_board, setup_token
from scoring.wording.card import rules_card
from scoring.wording.errors import explain_error, too_many_pips


@party_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    context: dict[str, Any] = {"board": render_board(visit, sheet), "setup": setup_token(visit, sheet)}
    if visit.can_score:
        context |= entry_context(EntryForm(sheet, QueryDict()))
    return party_page(request, visit, sheet, "party/party.html", context)


@party_view(Role.WATCHER)
@require_safe
def live(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    return HttpResponse(render_board(visit, load_sheet(visit.party)))


@party_view(Role.WATCHER)
@require_safe
def menu(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    return party_page(request, visit, load_sheet(visit.party), "party/menu.html", {})


@party_view(Role.WATCHER)
@require_safe
def card(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    context = {"card": rules_card(sheet.rules, sheet.party.table)}
    return party_page(request, visit, sheet, "party/card.html", context)


@party_view(Role.SCORER)
@require_POST
def rematch(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    return redirect(play_again(visit.party, change_partners="change_partners" in request.POST))


def party_page(
    request: HttpRequest,
    visit: PartyVisit,
    sheet: Sheet,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    shared = {"visit": visit, "league": visit.league, "party": sheet.party, "sheet": sheet}
    return render(
        request, template, shared | {"here": sheet.party.get_absolute_url()} | context, status=status
    )


def entry_context(form: EntryForm) -> dict[str, Any]:
    """The form, and what the keypad needs in order to catch a slip with no signal."""
    slips = {
        "blank": explain_error(errors.MissingHand()),
        "negative": explain_error(errors.NegativeHand(text="{}")),
        "unreadable": explain_error(errors.UnreadableHand(text="{}")),
        "tooMany": too_many_pips() % {"total": "{}"},
        "noPreview": _("No signal. Save anyway: the round is counted once it is sent."),
        "mostPips": PIPS_IN_SET,
    }
    return {"entry": form, "tiles": SET, "slips": slips}
