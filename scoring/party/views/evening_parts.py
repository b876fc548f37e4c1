"""What the board says of the evening: the series, who is next, and the ways to the summary and the news.

On the phone these are the `boardParts` of `static/js/party/evening/`, which also offer the next seats.
"""

from typing import Any
from zlib import crc32

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.core.views.access import PartyVisit
from scoring.party.next_in_line import coming_next
from scoring.party.queries.meetings import meetings_before
from scoring.party.queries.sheet import Sheet
from scoring.party.queue import Queue
from scoring.party.series import Meeting, series_of
from scoring.party.wording.rounds import labelled
from scoring.zones import evening_at


def evening_parts(visit: PartyVisit, sheet: Sheet, *, has_next: bool) -> dict[str, Any]:
    if sheet.party.deleted:
        return {}
    queue = Queue() if has_next and not sheet.in_play else present_queue(sheet)
    earlier = meetings_before(sheet.party, [*sheet.seated, *queue.waiting])
    met = [each._replace(sides=labelled(each.sides)) for each in earlier]
    wins = series_of(met, Meeting(labelled(sheet.seats), sheet.tally.over, sheet.tally.winners))
    return {
        "series": wins and {"label": _("Series"), "score": ":".join(map(str, wins))},
        "queue_line": _queue_line(sheet, queue, earlier) if queue.waiting or queue.leaving else "",
        "summary_links": "" if sheet.in_play else _summary_links(visit, sheet),
    }


def present_queue(sheet: Sheet) -> Queue:
    """Nobody waits once the party and its evening are both over. With no names, nobody can take turns."""
    if sheet.is_nameless:
        return Queue()
    party = sheet.party
    is_tonight = party.evening == evening_at(timezone.now(), party.league.zone)
    return sheet.queue if sheet.in_play or (is_tonight and not party.deleted) else Queue()


def coming_after(sheet: Sheet, queue: Queue, earlier: list[Meeting]) -> list[str]:
    return coming_next(queue, [*(each.sides for each in earlier), sheet.seats], sheet.tally.goats)


def _queue_line(sheet: Sheet, queue: Queue, earlier: list[Meeting]) -> SafeString:
    if coming := coming_after(sheet, queue, earlier):
        text = _("Next: %s") % ", ".join(coming)
    elif queue.leaving:
        text = _("Going home: %s") % ", ".join(queue.leaving)
    else:
        text = _("The same players go on")
    return render_to_string("party/evening/_queue_line.html", {"text": text, "count": len(queue.waiting)})


def _summary_links(visit: PartyVisit, sheet: Sheet) -> SafeString:
    party = sheet.party
    links = render_to_string("party/evening/_summary_links.html", {"has_card": party.counts})
    if visit.can_score or not party.counts:
        return links  # A scorer's app fetches the news itself.
    # Not the party's revision, which a change of the queue moves too.
    version = crc32(repr((party.pk, party.history_version, sheet.seats)).encode())
    return links + render_to_string("party/evening/_lazy_news.html", {"version": str(version)})
