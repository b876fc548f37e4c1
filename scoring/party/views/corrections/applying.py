"""What every correction shares: the look before a big one, and Undo after."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.views.access import PartyVisit
from scoring.core.views.error_pages import resent_fields
from scoring.core.views.http import set_lasting_cookie
from scoring.models import Change
from scoring.party.services.corrections import Corrector, NeedsConsent, Stale
from scoring.party.services.rounds import reload_sheet
from scoring.party.views.corrections.describing import describe_changes
from scoring.party.views.corrector import PHONE_COOKIE, corrector_of
from scoring.party.views.page import party_page
from scoring.party.wording.rounds import labelled, records_text, side_label


@dataclass(frozen=True)
class Effect:
    label: str
    before: int | None
    after: int | None
    was_goat: bool
    is_goat: bool


def correct(
    request: HttpRequest,
    visit: PartyVisit,
    apply: Callable[[Corrector], Change | None],
    done: str,
) -> HttpResponse:
    """Makes the correction or asks for consent. A Refusal is left for the caller's form to show."""
    corrector = replace(corrector_of(request), is_owner=visit.is_owner)
    try:
        change = apply(corrector)
    except NeedsConsent as effect:
        return _ask_consent(request, visit, effect)
    except Stale as stale:
        raise Refusal(_what_changed(visit)) from stale
    if change:
        undo = reverse("reverse_change", args=[visit.league.slug, visit.party.uid, change.pk])
        messages.success(request, done, extra_tags=undo)
    response = redirect(visit.party)
    set_lasting_cookie(response, PHONE_COOKIE, corrector.phone)
    return response


def _ask_consent(request: HttpRequest, visit: PartyVisit, effect: NeedsConsent) -> HttpResponse:
    sheet, before, after = reload_sheet(visit.party), effect.before, effect.after
    rows = [
        Effect(
            side_label(names),
            before.shown[side] if before.shown else None,
            after.shown[side] if after.shown else None,
            side in before.goats,
            side in after.goats,
        )
        for side, names in enumerate(labelled(sheet.seats))
    ]
    context = {
        "effect": effect,
        "rows": rows,
        "resend": resent_fields(request),
        "moved_on": sheet.party.is_settled or sheet.sequel,
    }
    return party_page(request, visit, sheet, "party/consent.html", context)


def _what_changed(visit: PartyVisit) -> str:
    sheet = reload_sheet(visit.party)
    lines = [
        _("The party changed on another phone meanwhile, so this was not applied. Look, and try again."),
        _("Rounds: %(rounds)d. Records: %(records)s.")
        % {"rounds": len(sheet.rounds), "records": records_text(sheet.tally.shown)}
        if sheet.tally.shown
        else _("Nobody kept the records."),
    ]
    for latest in describe_changes(sheet, list(visit.party.changes.order_by("-pk")[:1])):
        lines += [
            f"{_('Latest correction')}: {line.subject}: {line.before} → {line.after}" for line in latest.lines
        ]
    return "\n".join(lines)
