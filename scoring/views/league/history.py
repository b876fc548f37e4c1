from datetime import datetime, time
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.evening.grouping import is_run
from scoring.evening.played import Played
from scoring.evening.summary import summarise
from scoring.models import League, Party
from scoring.queries.evenings import Evening, evenings_by_party, played_in
from scoring.queries.parties import history
from scoring.queries.players import roster
from scoring.views.access import Role, Visit, league_view
from scoring.views.http import page_number
from scoring.views.league.frame import league_page
from scoring.views.league.periods import chosen_period
from scoring.wording.evening import day_in_words, headline_of
from scoring.wording.rounds import side_label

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
    """Each evening stands where its newest party would. Its summary is of all of it, whatever is listed."""
    evenings = evenings_by_party(league, parties)
    listed: dict[Evening, list[Party]] = {}
    for party in parties:
        if party.pk in evenings:  # Or else it was deleted a moment ago.
            listed.setdefault(evenings[party.pk], []).append(party)
    played = played_in(evening for evening in listed if evening.is_whole)
    return [
        {
            "title": _title(evening, league),
            "parties": its_parties,
            "headline": _headline(played.get(evening, [])),
            "is_crowded": not evening.is_whole,
            "total": len(evening.links),
            "is_cut": evening.is_whole and len(its_parties) < len(evening.links),
        }
        for evening, its_parties in listed.items()
    ]


def _headline(parties: list[Played]) -> dict[str, Any] | None:
    summary = summarise(parties)
    return headline_of(parties, summary) if summary.finished else None


def _title(evening: Evening, league: League) -> str:
    """The time of a run's first party tells two tables apart. One known only by its date is at midnight."""
    first = evening.links[0]
    day, began = day_in_words(first["day"]), datetime.fromtimestamp(first["began"] / 1000, league.zone)
    return f"{day}, {began:%H:%M}" if is_run(evening.links) and began.time() != time() else day
