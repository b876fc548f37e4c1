"""Rematch and Change partners, from a plain form."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.party.services.parties import rematch_draft
from scoring.party.views.start_questions import start_from_form


@party_view(Role.SCORER)
@require_POST
def start(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    draft = rematch_draft(visit.party, change_partners="change_partners" in request.POST)
    return start_from_form(request, visit, draft, visit.party)
