from collections import defaultdict
from datetime import date
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.queries.players import roster
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.http import page_number
from scoring.core.views.league_page import league_page
from scoring.models import League, Party
from scoring.party.wording.rounds import side_label
from scoring.standings.evening_summary import Played
from scoring.standings.queries.history import history, whole_evenings
from scoring.standings.views.periods import chosen_period
from scoring.standings.wording.evenings import day_in_words, headline_of, summary_of

PARTIES_ON_A_PAGE = 25


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen, number = chosen_period(request, visit.league), page_number(request)
    players = {str(player.pk): player for player in roster(visit.league)}
    asked = list(dict.fromkeys(filter(None, (request.GET.get("player"), request.GET.get("partner")))))
    filtered = [players[pk] for pk in asked if pk in players]
    deleted = "deleted" in request.GET
    parties = history(visit.league, chosen.period.days, [each.pk for each in filtered], deleted=deleted)
    # One more than a page tells whether there is another, with no count of the whole history.
    first = (number - 1) * PARTIES_ON_A_PAGE
    found = list(parties[first : first + PARTIES_ON_A_PAGE + 1])
    shown = found[:PARTIES_ON_A_PAGE]
    context = {
        "tab": "history",
        "chosen": chosen,
        "title_with_period": chosen.period.heading(
            _("Deleted parties") if deleted else _("History"), side_label([each.name for each in filtered])
        ),
        "remark": _("There is no such player in this league.") if len(filtered) < len(asked) else "",
        "players": players.values(),
        "filtered": filtered,
        "deleted": deleted,
        "parties": shown,
        "groups": _by_day(shown) if deleted else _by_evening(visit.league, shown),
        "newer": number - 1 if found else min(number - 1, 1),
        "older": number + 1 if len(found) > PARTIES_ON_A_PAGE else None,
    }
    return league_page(request, visit, "league/history.html", context)


def _by_day(deleted: list[Party]) -> list[dict[str, Any]]:
    """A deleted party is in no evening."""
    days = groupby(deleted, lambda party: party.day.isoformat())
    return [{"title": day_in_words(day), "parties": list(parties)} for day, parties in days]


def _by_evening(league: League, parties: list[Party]) -> list[dict[str, Any]]:
    """An evening's summary is of all of it, whatever is listed."""
    listed: dict[date, list[Party]] = defaultdict(list)
    for party in parties:
        listed[party.evening].append(party)
    whole = whole_evenings(league, listed)
    return [
        {
            "title": day_in_words(evening.isoformat()),
            "parties": listed[evening],
            "headline": _headline(whole.get(evening, [])),
            "is_crowded": evening not in whole,
            "total": len(whole.get(evening, [])),
            "is_cut": len(listed[evening]) < len(whole.get(evening, [])),
        }
        for evening in sorted(listed, reverse=True)
    ]


def _headline(parties: list[Played]) -> dict[str, Any] | None:
    summary = summary_of(parties)
    return headline_of(parties, summary) if summary.finished else None
