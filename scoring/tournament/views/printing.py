"""What leaves the screen: the draw, blank score sheets and the table on A4, and the winner's card."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.errors import Refusal
from scoring.core.views.access import Role, Visit
from scoring.models import Tournament
from scoring.party.wording.settings import rules_name
from scoring.tournament.views.big_screen import watch_link
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import card
from scoring.tournament.views.table_rows import final_rows
from scoring.tournament.views.tournament_page import tournament_page, tournament_view

_SHEETS_ON_A_PAGE = 4
_LINES_ON_A_SHEET = 12
_ROWS_ON_A_CARD = 8


@tournament_view(Role.WATCHER)
@require_safe
def draw(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    shown = ShownTournament(tournament)
    stages = [
        (
            shown.stage_name(stage),
            [card(shown, spot) for spot in shown.spots_in(stage)],
            shown.resting_in(stage),
        )
        for stage in range(len(shown.plan.stages))
    ]
    context = {"shown": shown, "stages": stages, "link": watch_link(request, tournament)}
    return tournament_page(request, visit, tournament, "print/draw", context)


@tournament_view(Role.WATCHER)
@require_safe
def sheets(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    """For the fixtures that are open now, or with `?all` for all that are drawn. Spare ones fill the page."""
    shown, rules = ShownTournament(tournament), tournament.rules
    spots = [spot for spot, fixture in shown.plan.fixtures() if shown.contest.is_open(fixture)]
    nearest = [spot for spot in spots if shown.is_knockout or spot.stage == spots[0].stage]
    fixtures = [card(shown, spot, names_stage=True) for spot in (spots if "all" in request.GET else nearest)]
    numbers = range(1, shown.plan.best_of + 1) if shown.plan.best_of > 1 else [0]
    named = [(fixture, number) for fixture in fixtures for number in numbers]
    spare = -len(named) % _SHEETS_ON_A_PAGE if named else _SHEETS_ON_A_PAGE
    context = {
        "sheets": [*named, *[(None, 0)] * spare],
        "has_more": len(fixtures) < len(spots),
        "lines": range(1, _LINES_ON_A_SHEET + 1),
        "total": _("Points") if rules.shows_points(2) else _("Record"),
        "rules": f"{rules_name(rules)} {rules.threshold}/{rules.limit}",
    }
    return tournament_page(request, visit, tournament, "print/sheets", context)


@tournament_view(Role.WATCHER)
@require_safe
def table(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    shown = ShownTournament(tournament)
    return tournament_page(
        request, visit, tournament, "print/table", {"shown": shown, "rows": final_rows(shown)}
    )


@tournament_view(Role.WATCHER)
@require_safe
def winner(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    shown = ShownTournament(tournament)
    if not shown.champions:
        raise Refusal(_("The tournament has no winner yet."))
    return tournament_page(request, visit, tournament, "winner", {"card": _winner_card(shown, tournament)})


def _winner_card(shown: ShownTournament, tournament: Tournament) -> dict[str, Any]:
    names = [shown.names[person] for each in shown.champion_entrants for person in shown.plan.entrants[each]]
    heading = _("Winners") if len(names) > 1 else _("Winner")
    rows = [
        {
            "label": f"{row.place}. {row.label}",
            "value": row.wins if shown.is_knockout else f"{row.wins}, {row.difference}",
        }
        for row in final_rows(shown)[:_ROWS_ON_A_CARD]
    ]
    day = date_format(tournament.day, "j E Y")
    lines = [f"{tournament}, {day}", f"{heading}: {', '.join(shown.champions)}"]
    return {
        "title": tournament.name,
        "subtitle": f"{tournament.league} · {day}",
        "heading": heading,
        "names": names,
        "figure": "cup",
        "rows": rows,
        "footer": shown.summary,
        "text": "\n".join(lines + [f"{row['label']} — {row['value']}" for row in rows]),
        "fileName": f"kozel-tournament-{tournament.day:%d.%m.%Y}.png",
    }
