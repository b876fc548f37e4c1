"""What leaves the screen: the draw, score sheets and the notice board on A4, and the winner's card."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.errors import Refusal
from scoring.core.views.access import Role, Visit
from scoring.models import Tournament
from scoring.party.wording.settings import rules_name
from scoring.tournament.engine.bracket import in_bracket, knocked_out
from scoring.tournament.engine.standings import playoff_counts
from scoring.tournament.views import programme
from scoring.tournament.views.big_screen import watch_link
from scoring.tournament.views.brackets import Branch, bracket, branches
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import card
from scoring.tournament.views.notice_board import notice_board
from scoring.tournament.views.paging import keep_names_unbroken, line_count
from scoring.tournament.views.table_rows import ShownRow, final_rows
from scoring.tournament.views.tournament_page import tournament_page, tournament_view
from scoring.tournament.wording.labels import group_name

_SHEETS_ON_A_PAGE = 4
_LINES_ON_A_SHEET = 12
_BRACKET_STAGES_ON_A_PAGE = 4
_NAME_BOX = (17, 3)  # Of such a page's first column: its ems, and its lines.
_ROWS_ON_A_CARD = 8


@tournament_view(Role.WATCHER)
@require_safe
def draw(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    """The stages, and then any bracket. With `?bracket`, only that."""
    shown = ShownTournament(tournament)
    plan, pages = shown.plan, _bracket_pages(shown)
    keep_names_unbroken(shown)  # Only now, since a bracket's boxes are too narrow for that.
    listed = range(0 if pages and "bracket" in request.GET else shown.bracket_stages.start)
    context = {
        "shown": shown,
        "groups": [(group_name(number), map(shown.label, each)) for number, each in enumerate(plan.groups)],
        "stages": [
            programme.stage_listing(shown, stage)
            for stage in listed
            if stage < len(plan.stages) or plan.day_of(stage)
        ],
        "branches": pages,
        "link": watch_link(request, tournament),
    }
    return tournament_page(request, visit, tournament, "print/draw", context)


@tournament_view(Role.WATCHER)
@require_safe
def sheets(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    """For the next evening's fixtures, or with `?all` for all that are drawn. Spare ones fill the page."""
    shown, rules = ShownTournament(tournament), tournament.rules
    spots = programme.unplayed(shown)
    chosen = spots if "all" in request.GET else programme.coming_evening(shown).spots or shown.open_spots
    named = []
    for spot in chosen:
        fixture, best_of = card(shown, spot, names_stage=True), shown.plan.best_of_at(shown.plan.at(spot))
        named += [(fixture, number) for number in (range(1, best_of + 1) if best_of > 1 else [0])]
    spare = -len(named) % _SHEETS_ON_A_PAGE if named else _SHEETS_ON_A_PAGE
    context = {
        "sheets": [*named, *[(None, 0)] * spare],
        "has_more": len(chosen) < len(spots),
        "lines": range(1, _LINES_ON_A_SHEET + 1),
        "total": _("Points") if rules.shows_points(2) else _("Record"),
        "rules": f"{rules_name(rules)} {rules.threshold}/{rules.limit}",
    }
    return tournament_page(request, visit, tournament, "print/sheets", context)


@tournament_view(Role.WATCHER)
@require_safe
def table(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    """The sheet for the notice board."""
    shown = ShownTournament(tournament)
    context = notice_board(shown) | {"shown": shown, "link": watch_link(request, tournament)}
    return tournament_page(request, visit, tournament, "print/table", context)


@tournament_view(Role.WATCHER)
@require_safe
def winner(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    shown = ShownTournament(tournament)
    if not shown.champions:
        raise Refusal(_("The tournament has no winner yet."))
    return tournament_page(request, visit, tournament, "winner", {"card": _winner_card(shown, tournament)})


def _bracket_pages(shown: ShownTournament) -> list[Branch]:
    """Very long names need wider columns, and so fewer."""
    width, lines = _NAME_BOX
    is_tight = any(line_count(shown.label(each), width) > lines for each in in_bracket(shown.plan))
    return branches(bracket(shown), _BRACKET_STAGES_ON_A_PAGE - is_tight)


def _winner_card(shown: ShownTournament, tournament: Tournament) -> dict[str, Any]:
    names = [shown.names[person] for each in shown.champion_entrants for person in shown.plan.entrants[each]]
    heading = _("Winners") if len(names) > 1 else _("Winner")
    rows = [
        {"label": f"{row.place}. {row.label}", "value": _merit(shown, row)}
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


def _merit(shown: ShownTournament, row: ShownRow) -> str:
    """What gave the place. After groups or a play-off, the second may well have more wins than the first."""
    if shown.is_knockout:
        return row.wins
    if playoff_counts(shown.contest) and row.entrant in in_bracket(shown.plan):
        out = knocked_out(shown.contest).get(row.entrant)
        return _("Won the final") if out is None else shown.stage_name(out)
    group = shown.group_of(row.entrant)
    return f"{group}: {row.wins}" if group else f"{row.wins}, {row.difference}"
