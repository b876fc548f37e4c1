"""A party's change log, and reversing an entry of it."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.models import Change
from scoring.party.forms.corrections import PartnerHandsForm
from scoring.party.queries.facts import still_stands
from scoring.party.queries.sheet import load_sheet
from scoring.party.services import corrections
from scoring.party.views.corrections.applying import correct
from scoring.party.views.corrections.describing import describe_changes
from scoring.party.views.corrector import phone_of
from scoring.party.views.page import party_page

CHANGES_ON_A_PAGE = 20
ROUNDS_ON_A_PAGE = 100


@party_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet, newest_first = load_sheet(visit.party), visit.party.changes.order_by("-pk")
    latest = newest_first.values_list("pk", flat=True).first()
    # By id and not by number, so that a page costs the same however far back it is.
    before = _id_or_none(request.GET.get("before"))
    found = list((newest_first.filter(pk__lt=before) if before else newest_first)[: CHANGES_ON_A_PAGE + 1])
    shown = _fitting_a_page(found)
    context = {
        "log": describe_changes(sheet, shown),
        "phone": phone_of(request),
        "latest": latest,
        "has_newer": latest and before and before <= latest,
        "older": shown[-1].pk if len(found) > len(shown) else None,
    }
    return party_page(request, visit, sheet, "party/changes.html", context)


@party_view(Role.SCORER, corrects=True)
@require_POST
def reverse_change(request: HttpRequest, visit: PartyVisit, change_id: int) -> HttpResponse:
    change = get_object_or_404(visit.party.changes, pk=change_id)
    latest = _id_or_none(request.POST.get("latest"))
    if latest is None:
        raise IncompleteForm
    sheet = load_sheet(visit.party)
    hands = PartnerHandsForm(request.POST, sheet, change.before)
    if not hands.is_valid() and still_stands(sheet, change):
        context = {"title": _("Take back this change"), "hands": hands, "latest": latest}
        return party_page(request, visit, sheet, "party/reversing.html", context, hands.status)
    completed = hands.rounds if hands.is_valid() else {}
    return correct(
        request,
        visit,
        lambda by: corrections.reverse_change(visit.party, change, by, latest, completed),
        _("Change reversed."),
    )


def _fitting_a_page(changes: list[Change]) -> list[Change]:
    """One change can hold every round of a party, so a page is measured in rounds too."""
    shown, rounds = [], 0
    for change in changes[:CHANGES_ON_A_PAGE]:
        shown.append(change)
        rounds += len(change.after.get("rounds", {}))
        if rounds >= ROUNDS_ON_A_PAGE:
            break
    return shown


def _id_or_none(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch("[0-9]{1,18}", text) else None
