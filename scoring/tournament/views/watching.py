"""The pages that everyone watches: the tournament now, one stage, and the bracket or the cross-table."""

import re
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.errors import Refusal
from scoring.core.queries.players import find_player
from scoring.core.views.access import Role, Visit
from scoring.core.views.http import set_lasting_cookie
from scoring.models import Tournament
from scoring.tournament.views.brackets import bracket
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import card, present_cards
from scoring.tournament.views.grids import cross_table
from scoring.tournament.views.next_fixture import everyone, whereabouts
from scoring.tournament.views.organiser import desk
from scoring.tournament.views.table_rows import final_rows, first_part_tables
from scoring.tournament.views.tournament_page import live_page, tournament_view

# The id of the player whose fixtures this phone shows first.
PLAYER_COOKIE = "tournament_player"


@tournament_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit, tournament: Tournament, live: bool = False) -> HttpResponse:
    if "everyone" in request.GET:
        response = redirect(tournament)
        response.delete_cookie(PLAYER_COOKIE, samesite="Lax")
        return response
    chosen = "" if live else request.COOKIES.get(PLAYER_COOKIE, "")
    if re.fullmatch("[0-9]{1,18}", chosen) and tournament.members.filter(player=int(chosen)).exists():
        return redirect("tournament_player", visit.league.slug, tournament.pk, chosen)
    shown = ShownTournament(tournament)
    context = _now(visit, shown) | {"people": everyone(shown)}
    return live_page(request, visit, tournament, "now", context, live=live, frame="now")


@tournament_view(Role.WATCHER)
@require_safe
def show_for_player(
    request: HttpRequest, visit: Visit, tournament: Tournament, player_id: int, live: bool = False
) -> HttpResponse:
    player = find_player(visit.league, player_id)
    if player is None:
        raise Http404
    shown = ShownTournament(tournament)
    context = _now(visit, shown) | {"own": whereabouts(shown, player.pk)}
    response = live_page(request, visit, tournament, "now", context, live=live, frame="now")
    if not live:
        set_lasting_cookie(response, PLAYER_COOKIE, str(player.pk))
    return response


@tournament_view(Role.WATCHER)
@require_safe
def show_stage(
    request: HttpRequest, visit: Visit, tournament: Tournament, number: int, live: bool = False
) -> HttpResponse:
    shown, stage = ShownTournament(tournament), number - 1
    if not 0 <= stage < shown.planned and not (live and number):
        raise Refusal(_("The tournament has no such stage."))
    context = {
        "shown": shown,
        "number": number,
        "heading": shown.stage_name(min(stage, max(shown.planned - 1, 0))),
        "day": shown.stage_day(stage),
        "fixtures": [card(shown, spot) for spot in shown.spots_in(stage)],
        "resting": shown.resting_in(stage),
        "stages": _stage_links(shown),
    }
    return live_page(request, visit, tournament, "stage", context, live=live)


@tournament_view(Role.WATCHER)
@require_safe
def show_grid(request: HttpRequest, visit: Visit, tournament: Tournament, live: bool = False) -> HttpResponse:
    shown = ShownTournament(tournament)
    grid = {"bracket": bracket(shown), "cross_table": None if shown.is_knockout else cross_table(shown)}
    return live_page(
        request, visit, tournament, "grid", {"shown": shown, "is_broad": True, **grid}, live=live
    )


def _now(visit: Visit, shown: ShownTournament) -> dict[str, Any]:
    contest, plan, cards = shown.contest, shown.plan, present_cards(shown)
    at_hand = [plan.at(spot) for spot in shown.open_spots if contest.is_at_hand(spot)]
    tableless = [fixture for fixture in at_hand if not fixture.table]
    waiting = sum(not contest.is_in_play(fixture) for fixture in tableless)
    has_two_parts = plan.groups or plan.is_playoff_drawn
    return {
        "shown": shown,
        "present": [fixture for fixture in cards if not fixture.is_owed],
        "owed": [fixture for fixture in cards if fixture.is_owed],
        "desk": desk(shown) if visit.is_owner else None,
        "is_evening_on": bool(shown.open_spots) or contest.is_started(shown.stage),
        "busy_tables": sorted({fixture.table for fixture in at_hand if fixture.table}),
        "waiting": waiting,
        "awaited": len(shown.open_spots) - waiting,
        "rows": final_rows(shown),
        "first_part": first_part_tables(shown) if has_two_parts else [],
        "stages": _stage_links(shown),
    }


def _stage_links(shown: ShownTournament) -> list[tuple[int, str, date | None]]:
    """With those that are not drawn yet, if they have a day."""
    stages = ((stage, shown.plan.day_of(stage)) for stage in range(shown.planned))
    return [
        (each + 1, shown.stage_name(each), day)
        for each, day in stages
        if day or each < len(shown.plan.stages)
    ]
