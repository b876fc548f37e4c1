from django.urls import URLPattern, URLResolver, include, path

from scoring.core.urls import LEAGUE, LINK_KEY
from scoring.league.views import (
    editing_players,
    front_page,
    players,
    replacing_links,
    season_facts,
    seasons,
    settings,
    share,
)

_of_league = [
    path("", front_page.show, name="league"),
    path("live/", front_page.live, name="league_live"),
    path("facts/", season_facts.seen, name="league_facts"),
    path("season/facts/", season_facts.show, name="season_facts"),
    path("players/", players.show, name="players"),
    path("players/add/", players.add, name="add_player"),
    path("players/<id:player_id>/edit/", editing_players.edit, name="edit_player"),
    path("players/<id:player_id>/merge/", editing_players.merge, name="merge_player"),
    path("players/<id:player_id>/separate/", editing_players.separate, name="separate_player"),
    path("players/<id:player_id>/retire/", editing_players.retire, name="retire_player"),
    path("players/<id:player_id>/anonymise/", editing_players.anonymise, name="anonymise_player"),
    path("players/<id:player_id>/release-name/", editing_players.release_name, name="release_name"),
    path("players/<id:player_id>/remove/", editing_players.remove, name="remove_player"),
    path("share/", share.show, name="share"),
    path("share/score/replace/", share.replace_link, {"kind": "score"}, name="replace_score_link"),
    path("share/owner/replace/", share.replace_link, {"kind": "owner"}, name="replace_owner_link"),
    path("share/owner/saved/", share.owner_link_saved, name="owner_link_saved"),
    path("share/checked/", replacing_links.links_checked, name="links_checked"),
    path("forget/", share.forget_league, name="forget_league"),
    path("settings/", settings.general, name="settings"),
    path("settings/rules/", settings.usual_rules, name="usual_rules"),
    path("seasons/", seasons.show, name="seasons"),
    path("seasons/<id:season_id>/", seasons.edit, name="edit_season"),
    path("seasons/<id:season_id>/delete/", seasons.delete, name="delete_season"),
    path("seasons/<id:season_id>/restore/", seasons.restore, name="restore_season"),
    path("delete/", settings.delete, name="delete_league"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path(LEAGUE, include(_of_league)),
    path("join/", share.join, name="join"),
    path(f"join/{LINK_KEY}/", share.open_link, name="open_link"),
]
