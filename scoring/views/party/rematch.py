"""Rematch and Change partners, from a plain form."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scoring.services.next_party import OtherNext
from scoring.services.parties import rematch_draft
from scoring.services.start_questions import start_or_ask
from scoring.views.access import PartyVisit, Role, party_view
from scoring.views.party.start_questions import answers_in, ask_which_is_next


@party_view(Role.SCORER)
@require_POST
def start(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    draft = rematch_draft(visit.party, change_partners="change_partners" in request.POST)
    try:
        return redirect(start_or_ask(visit.league, draft, visit.party, answers_in(request, visit)))
    except OtherNext as other:
        return ask_which_is_next(request, visit, draft, other.sheet)
