from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from scoring.core.urls import LEAGUE
from scoring.core.views.http import View
from scoring.tournament.queries.state import FIXTURE_KEY
from scoring.tournament.views import (
    actions,
    big_screen,
    calendar,
    fixtures,
    managing,
    printing,
    setting_up,
    stage_results,
    watching,
)


class FixtureConverter(StringConverter):
    regex = FIXTURE_KEY


class ActionConverter(StringConverter):
    regex = "|".join(actions.ACTIONS)


register_converter(FixtureConverter, "fixture")
register_converter(ActionConverter, "action")


def _with_live(route: str, view: View, name: str) -> list[URLPattern]:
    return [path(route, view, name=name), path(f"{route}live/", view, {"live": True}, name=f"{name}_live")]


_of_tournament = [
    *_with_live("", watching.show, "tournament"),
    *_with_live("players/<id:player_id>/", watching.show_for_player, "tournament_player"),
    *_with_live("stages/<id:number>/", watching.show_stage, "tournament_stage"),
    path("stages/<id:number>/results/", stage_results.enter, name="stage_results"),
    *_with_live("grid/", watching.show_grid, "tournament_grid"),
    *_with_live("screen/", big_screen.show, "tournament_screen"),
    path("print/draw/", printing.draw, name="print_draw"),
    path("print/sheets/", printing.sheets, name="print_sheets"),
    path("print/table/", printing.table, name="print_table"),
    path("winner/", printing.winner, name="tournament_winner"),
    path("fixtures/<fixture:fixture>/", fixtures.show, name="fixture"),
    path("fixtures/<fixture:fixture>/start/", fixtures.start, name="start_fixture"),
    path("fixtures/<fixture:fixture>/paper/", fixtures.enter_paper, name="paper_result"),
    path("fixtures/<fixture:fixture>/substitute/", fixtures.name_substitute, name="substitute"),
    path("fixtures/<fixture:fixture>/move/", fixtures.move, name="move_fixture"),
    path("paper/<uuid:uid>/undo/", fixtures.undo_paper, name="undo_paper_result"),
    path("decide/<action:action>/", actions.decide, name="decide"),
    path("undo/<slug:token>/", actions.undo, name="undo_tournament_change"),
    path("edit/", setting_up.edit, name="edit_tournament"),
    path("entrants/", managing.entrants, name="tournament_entrants"),
    path("calendar/", calendar.show, name="tournament_calendar"),
    path("calendar/days/", calendar.show, {"by_stage": True}, name="stage_days"),
    path("settings/", managing.settings, name="tournament_settings"),
    path("settings/rules/", managing.rules, name="tournament_rules"),
    path("delete/", managing.delete, name="delete_tournament"),
]

_of_league: list[URLPattern | URLResolver] = [
    path("", setting_up.show_all, name="tournaments"),
    path("new/", setting_up.new, name="new_tournament"),
    path("<id:tournament_id>/", include(_of_tournament)),
]


urlpatterns: list[URLPattern | URLResolver] = [
    path(f"{LEAGUE}tournaments/", include(_of_league)),
    path("new/tournament/", setting_up.found_league_for_tournament, name="league_for_tournament"),
]
