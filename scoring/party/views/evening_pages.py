"""Where the board's links lead on a page that has no panels: the queue, and the party's picture."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.views.access import PartyVisit, Role, Visit, party_view
from scoring.core.views.seen_token import seen_token
from scoring.party.queries.meetings import meetings_before
from scoring.party.queries.sequels import newest_at_table
from scoring.party.queries.sheet import load_sheet
from scoring.party.views.evening_parts import coming_after, present_queue
from scoring.party.views.facts import describe_when
from scoring.party.views.page import party_page
from scoring.party.wording.picture import party_card
from scoring.party.wording.rounds import labelled


@party_view(Role.WATCHER)
@require_safe
def show_queue(request: HttpRequest, visit: PartyVisit, live: bool = False) -> HttpResponse:
    """The queue passes from party to party, so this shows that of the table's newest."""
    sheet = load_sheet(newest_at_table(visit.party))
    queue = present_queue(sheet)
    coming = coming_after(sheet, queue, meetings_before(sheet.party, [*sheet.seated, *queue.waiting]))
    waiting = [
        {"name": name, "number": number, "is_next": name in coming}
        for number, name in enumerate(queue.waiting, 1)
    ]
    going_home = _("Going home: %s") % ", ".join(queue.leaving) if queue.leaving else ""
    seen = seen_token(Visit(visit.league, visit.role, lost_rights=visit.lost_rights))
    context = {"waiting": waiting, "going_home": going_home, "seen": seen}
    if live:
        return HttpResponse(render_to_string("party/evening/_live_queue.html", context))
    return party_page(request, visit, sheet, "party/evening/queue_page.html", context)


@party_view(Role.WATCHER)
@require_safe
def show_picture(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    party = visit.party
    if not party.counts:
        return redirect(party)  # Its own page says why it has no goat.
    sheet = load_sheet(party)
    card = party_card(
        sheet.tally, labelled(sheet.seats), str(visit.league), party.day, describe_when(party.when)
    )
    return party_page(request, visit, sheet, "party/evening/picture.html", {"card": card})
