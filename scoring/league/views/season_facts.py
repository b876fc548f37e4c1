"""Tells a phone what has changed in the league since it last asked. docs/outbox.md describes the answer."""

import hashlib
import json
import re
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from scoring.core.heavy_work import Rank, Work, leave_to_worker
from scoring.core.views.access import PartyVisit, Role, Visit, league_view
from scoring.core.views.http import compact_json, server_time
from scoring.core.views.seen_token import seen_token, token_of
from scoring.league.queries.season_lines import (
    MOST_LINES,
    finished_parties,
    latest_sheets,
    lines_of,
    unfinished_parties,
)
from scoring.models import League, Party, Season
from scoring.party.queries.sheet import sheets_in_order
from scoring.party.views.facts import facts_for_phone, zone_ahead
from scoring.party.views.panels import names_offered
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME, Days
from scoring.standings.queries.timeline_cache import LONG_HISTORY
from scoring.standings.views.periods import SEASONS_OFFERED


@league_view(Role.WATCHER)
@require_safe
def seen(request: HttpRequest, visit: Visit) -> HttpResponse:
    """What the app holds a question about while it shows no party."""
    return compact_json({"seen": seen_token(visit)})


def show(request: HttpRequest, **address: Any) -> HttpResponseBase:
    # Timed before anything is read, so that a slow answer cannot pass for a newer one.
    return _show(request, at=server_time(), **address)


@league_view(Role.WATCHER)
@require_safe
def _show(request: HttpRequest, visit: Visit, at: int) -> HttpResponse:
    league, held = visit.league, request.GET
    answer = {"at": at, "seen": seen_token(visit), "zoneAhead": zone_ahead(league)}
    if held.get("seen") == answer["seen"]:
        return compact_json(answer)

    changed, is_whole = _changed_since(league, held.get("history", ""))
    if changed.values("pk")[LONG_HISTORY:].exists():
        leave_to_worker(league.slug, Work.STANDINGS, Rank.WATCHER)
    ratings = _ratings(league, ALL_TIME)  # First, since it too may hand the request to a worker.
    finished = changed & finished_parties(league)
    lines = lines_of(league, finished)
    # A sheet holds names and rights, so a change of either outdates them all.
    pages = token_of(league.page_epoch, "", visit.role, has_lost_rights=bool(visit.lost_rights))
    has_all_sheets = is_whole or held.get("pages") != pages
    revisions = [] if has_all_sheets else held.get("sheets", "").split(".")
    unfinished = unfinished_parties(league)
    with_sheets = [
        *latest_sheets(finished_parties(league) if has_all_sheets else finished),
        *(party for party in unfinished if party.revision not in revisions),
    ]
    # After the lines, so that it has all of their players.
    roster = _roster(league)
    answer |= {
        "history": f"{league.history_epoch}.{league.history_version}",
        "pages": pages,
        "isWhole": is_whole,
        "hasAllSheets": has_all_sheets,
        "isCut": len(lines) == MOST_LINES,
        "changed": [] if is_whole else list(changed.exclude(pk__in=finished).values_list("uid", flat=True)),
        "lines": lines,
        "sheets": _sheets_of(visit, with_sheets, at),
        "unfinished": {str(party.uid): party.revision for party in unfinished},
        "league": _settings(visit) | {"ratings": ratings},
        "roster": None if held.get("roster") == roster["digest"] else roster,
    }
    return compact_json(answer)


def _changed_since(league: League, history: str) -> tuple[QuerySet[Party], bool]:
    """Also says whether these are all its finished parties, to be held in place of any others."""
    since = re.fullmatch(rf"{re.escape(league.history_epoch)}\.([0-9]{{1,9}})", history)
    if since and int(since[1]) <= league.history_version:
        changed = league.parties.filter(history_version__gt=since[1])
        if not changed.values("pk")[MOST_LINES - 1 :].exists():
            return changed, False
    return finished_parties(league), True


def _sheets_of(visit: Visit, parties: list[Party], at: int) -> list[dict[str, Any]]:
    league, ids = visit.league, [party.pk for party in parties]
    return [
        facts_for_phone(PartyVisit(league, visit.role, sheet.party, lost_rights=visit.lost_rights), sheet, at)
        for sheet in sheets_in_order(league.parties.filter(pk__in=ids), league)
    ]


def _settings(visit: Visit) -> dict[str, Any]:
    league = visit.league
    return {
        "name": league.name,
        "rules": league.rules.to_json(),
        "placesBy": league.places_by,
        "leastParties": league.least_parties,
        "canScore": visit.can_score,
        "lostRights": visit.lost_rights,
    }


def _roster(league: League) -> dict[str, Any]:
    """What seldom changes, and so is sent only when its digest does."""
    roster = {
        "names": dict(league.players.order_by("pk").values_list("pk", "name")),
        "offered": names_offered(league),
        "seasons": [_season(league, season) for season in league.seasons.all()[:SEASONS_OFFERED]],
    }
    return roster | {"digest": hashlib.sha256(json.dumps(roster).encode()).hexdigest()[:12]}


def _season(league: League, season: Season) -> dict[str, Any]:
    is_over = season.last_day < league.today
    return {
        "key": f"season-{season.pk}",
        "name": season.name,
        "first": season.first_day.isoformat(),
        "last": season.last_day.isoformat(),
        "ratings": _ratings(league, Days(season.first_day, season.last_day)) if is_over else None,
    }


def _ratings(league: League, days: Days) -> dict[str, int] | None:
    """By name. The phone works out no ratings, and needs them only if places go by them."""
    if league.places_by != League.PlacesBy.RATING:
        return None
    return {row.names[0]: row.rating for row in standings(league, days)}
