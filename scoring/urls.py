"""Every address, with tournament/urls.py. docs/formats.md says which are public."""

from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import IntConverter, StringConverter

from scoring.core.views.access import KEY, SLUG
from scoring.hosting.views import backups, host
from scoring.league.views import editing_players, front_page, players, restored, seasons, settings, share
from scoring.party.services.early_ends import EarlyEnd
from scoring.party.views import entry, facts, new_party, outbox, page, panels, rematch
from scoring.party.views.corrections import change_log, rounds, whole_party
from scoring.site import home, installed_app, offline, unsent
from scoring.standings.views import evenings, history, news, profiles, records, tables, year_review
from scoring.tournament.views import first_league
from scoring.transfer.exports.writers import WRITERS
from scoring.transfer.views import files, import_undo, imports, progress


class LeagueConverter(StringConverter):
    regex = SLUG


class KeyConverter(StringConverter):
    regex = KEY


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"


register_converter(LeagueConverter, "league")
register_converter(KeyConverter, "key")
register_converter(IdConverter, "id")

party_pages = [
    path("", page.show, name="party"),
    path("live/", page.live, name="party_live"),
    path("facts/", facts.show, name="party_facts"),
    path("menu/", page.menu, name="party_menu"),
    path("rules/", page.card, name="rules_card"),
    path("evening/", evenings.show, name="evening"),
    path("evening/facts/", evenings.facts, name="evening_facts"),
    path("news/", news.of_party, name="party_news"),
    path("rematch/", rematch.start, name="rematch"),
    path("rounds/", entry.add_round, name="add_round"),
    path("rounds/<uuid:round_id>/", rounds.correct_round, name="correct_round"),
    path("rounds/<uuid:round_id>/insert/", rounds.insert_round, name="insert_round"),
    path("rounds/<uuid:round_id>/delete/", rounds.delete_round, name="delete_round"),
    path("rules/change/", whole_party.change_rules, name="change_rules"),
    path("seats/", whole_party.change_seats, name="change_seats"),
    path("date/", whole_party.change_date, name="change_date"),
    path("start/", whole_party.change_start, name="change_start"),
    path("result/", whole_party.change_result, name="change_result"),
    path("goat/", whole_party.change_goat, name="change_goat"),
    *(
        path(f"{action}/", whole_party.set_state, {"action": action}, name=f"{action}_party")
        for action in ("abandon", "resume", "delete", "restore")
    ),
    path("finish/", whole_party.end_early, {"how": EarlyEnd.FINISH}, name="finish_party"),
    path("play-on/", whole_party.end_early, {"how": EarlyEnd.RESUME}, name="play_on"),
    path("changes/", change_log.show, name="change_log"),
    path("changes/<id:change_id>/reverse/", change_log.reverse_change, name="reverse_change"),
]

league_pages: list[URLPattern | URLResolver] = [
    path("", front_page.show, name="league"),
    path("new/", new_party.new_party, name="new_party"),
    path("panels/", panels.show, name="panels"),
    path("new/even/", new_party.suggest_pairs, name="suggest_pairs"),
    path("live/", front_page.live, name="league_live"),
    path("outbox/", outbox.receive, name="outbox"),
    path("standings/", tables.show, name="standings"),
    path("history/", history.show, name="history"),
    path("records/", records.show, name="records"),
    path("years/<id:year>/", year_review.of_league, name="year"),
    path("years/<id:year>/players/<id:player_id>/", year_review.of_player, name="player_year"),
    path("players/", players.show, name="players"),
    path("players/add/", players.add, name="add_player"),
    path("players/<id:player_id>/", profiles.show_player, name="player"),
    path("players/<id:player_id>/edit/", editing_players.edit, name="edit_player"),
    path("players/<id:player_id>/merge/", editing_players.merge, name="merge_player"),
    path("players/<id:player_id>/separate/", editing_players.separate, name="separate_player"),
    path("players/<id:player_id>/retire/", editing_players.retire, name="retire_player"),
    path("players/<id:player_id>/anonymise/", editing_players.anonymise, name="anonymise_player"),
    path("players/<id:player_id>/release-name/", editing_players.release_name, name="release_name"),
    path("players/<id:player_id>/remove/", editing_players.remove, name="remove_player"),
    path("pairs/<id:pair_id>/", profiles.show_pair, name="pair"),
    path("share/", share.show, name="share"),
    path("share/score/replace/", share.replace_link, {"kind": "score"}, name="replace_score_link"),
    path("share/owner/replace/", share.replace_link, {"kind": "owner"}, name="replace_owner_link"),
    path("share/owner/saved/", share.owner_link_saved, name="owner_link_saved"),
    path("share/checked/", restored.links_checked, name="links_checked"),
    path("forget/", share.forget_league, name="forget_league"),
    path("settings/", settings.general, name="settings"),
    path("settings/rules/", settings.usual_rules, name="usual_rules"),
    path("seasons/", seasons.show, name="seasons"),
    path("seasons/<id:season_id>/", seasons.edit, name="edit_season"),
    path("seasons/<id:season_id>/delete/", seasons.delete, name="delete_season"),
    path("seasons/<id:season_id>/restore/", seasons.restore, name="restore_season"),
    path("delete/", settings.delete, name="delete_league"),
    path("files/", files.show, name="files"),
    *(path(f"export.{kind}", files.download, {"kind": kind}, name=f"export_{kind}") for kind in WRITERS),
    path("import/", imports.into_league, name="import"),
    path("import/<id:import_id>/undo/", import_undo.undo, name="undo_import"),
    path("tournaments/", include("scoring.tournament.urls")),
    path("p/<uuid:uid>/", include(party_pages)),
]

urlpatterns = [
    path("l/<league:slug>/", include(league_pages)),
    path("", home.home, name="home"),
    path("new/", new_party.new_league, name="new_league"),
    path("new/tournament/", first_league.found, name="league_for_tournament"),
    path("import/", imports.into_new_league, name="import_league"),
    path("import/sample.csv", files.sample, name="sample_table"),
    path("progress/", progress.show, name="progress"),
    path("join/", share.join, name="join"),
    path("join/<key:key>/", share.open_link, name="open_link"),
    # Under join/, which logs leave out.
    path("join/app.<str:key>/", installed_app.launch, name="launch"),
    path("host/", host.show, name="host"),
    path("host/backup/", backups.download, name="download_backup"),
    path("host/second-folder/", backups.set_second_folder, name="second_folder"),
    path("host/<key:key>/", host.open_link, name="open_host_link"),
    path("how-to-play/", home.how_to_play, name="how_to_play"),
    path("language/", home.switch_language, name="switch_language"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service_worker"),
    path("no-signal/", offline.no_signal, name="no_signal"),
    path("unsent/", unsent.show, name="unsent"),
    path("healthz", home.health, name="health"),
]
