from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.league_page import league_page
from scoring.standings.queries.records import Best, records
from scoring.standings.views.periods import chosen_period
from scoring.standings.wording.records import merit_in_words, record_in_words


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen = chosen_period(request, visit.league)
    cards = [
        (kind, *_words(kind, best, visit.league.places_by), best)
        for kind, best in records(visit.league, chosen.period.days).items()
    ]
    context = {
        "tab": "records",
        "chosen": chosen,
        "title_with_period": chosen.period.heading(_("Records")),
        "cards": cards,
    }
    return league_page(request, visit, "league/records.html", context)


def _words(kind: str, best: Best, places_by: str) -> tuple[str, str]:
    if best.standing:
        return _("Champion"), merit_in_words(places_by, best.standing)
    return record_in_words(kind, best.value)
