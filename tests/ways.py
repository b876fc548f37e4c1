"""How an owner comes to send each form of the app."""

from dataclasses import dataclass, field
from typing import NamedTuple

from scoring.core.views.access import Role
from scoring.models import League
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.addresses import address, furnish
from tests.fresh_forms import add_player, merge_players, new_seen, rename_player


@dataclass
class Way:
    """How an owner comes to send a form."""

    page: str | None = None  # The route that shows it, if not its own.
    typed: dict = field(default_factory=dict)
    questions: int = 0  # How many pages ask before it is done.
    party: dict = field(default_factory=dict)  # Facts that the party must have first.
    after: str | None = None  # The route whose message has its button.


NAMES = {f"name{chair}": name for chair, name in enumerate("PQRS", 1)}
ENTRY = {"ending": "out-0-0", "hand1": "25"}
TABLE = b"Date,Side 1,Score 1,Side 2,Score 2\n2026-05-09,P,101,Q,5\n"
WAYS = {
    "new_league": Way(typed=NAMES),
    "league_for_tournament": Way(typed={"name": "Park"}),
    "new_party": Way(typed=NAMES),
    "rematch": Way("party"),
    "outbox": Way(),
    "add_round": Way(typed=ENTRY),
    "correct_round": Way(typed=ENTRY),
    "insert_round": Way(typed=ENTRY),
    "delete_round": Way("party"),
    "change_rules": Way(typed={"limit": "125"}, questions=1),
    "change_seats": Way(typed={"name1": "P"}),
    "change_date": Way(typed={"day": "2026-05-09", "note": "Sun"}),
    "change_start": Way(typed={"written0": "30"}),
    "change_result": Way(typed={"result0": "0", "result1": "101"}),
    "change_goat": Way(typed={"goat": "1"}),
    "abandon_party": Way("party_menu"),
    "resume_party": Way("party", party={"abandoned": True}),
    "finish_party": Way("party_menu"),
    "play_on": Way("party", party={"finished": True}),
    "delete_party": Way("party_menu"),
    "restore_party": Way("party_menu", party={"deleted": True}),
    "reverse_change": Way("change_log"),
    "add_player": Way("players", {"name": "P"}),
    "edit_player": Way(typed={"name": "P"}),
    "merge_player": Way("edit_player", questions=1),
    "retire_player": Way("edit_player"),
    "anonymise_player": Way("edit_player", questions=1),
    "release_name": Way("edit_player", questions=1),
    "remove_player": Way("edit_player", questions=1),
    "replace_score_link": Way("share", questions=1),
    "replace_owner_link": Way("share", questions=1),
    "owner_link_saved": Way("share"),
    "links_checked": Way("league"),
    "forget_league": Way("share", questions=1),
    "settings": Way(typed={"name": "Park", "time_zone": "Asia/Tokyo"}),
    "usual_rules": Way(typed={"limit": "125"}),
    "seasons": Way(typed={"name": "Winter", "first_day": "2026-01-01", "last_day": "2026-02-28"}),
    "edit_season": Way(typed={"name": "Winter"}),
    "restore_season": Way("seasons", after="delete_season"),
    "delete_season": Way("seasons"),
    "delete_league": Way("settings", questions=1),
    "import": Way(questions=1),
    "import_league": Way(questions=1),
    "undo_import": Way("files", questions=1),
    "separate_player": Way("edit_player"),
    "new_tournament": Way(typed={"names": "P, Q, R, S"}),
    "edit_tournament": Way(typed={"names": "P, Q, R, S"}),
    "tournament_entrants": Way(typed={"name": "P"}),
    "tournament_settings": Way(typed={"name": "P"}),
    "tournament_calendar": Way(typed={"first_day": "2027-01-14"}),
    "stage_days": Way("tournament_calendar", {"day0": "2027-01-14"}),
    "tournament_rules": Way(typed={"limit": "125"}),
    "delete_tournament": Way("tournament_settings", questions=1),
    "decide": Way("tournament_settings"),
    "undo_tournament_change": Way("tournament_settings"),
    "start_fixture": Way("tournament"),
    "paper_result": Way("fixture", {"record0": "101", "record1": "5"}),
    "undo_paper_result": Way("fixture"),
    "stage_results": Way(),
    "substitute": Way("fixture", {"name": "P"}),
    "move_fixture": Way("fixture", {"moved_to": "2199-01-14"}),
    "join": Way(),
    "switch_language": Way("home"),
}
IMPORTS = ("import", "import_league")
# Further back than their question lie the pages of what they took away, which say so.
TAKE_AWAY = {"delete_league", "delete_tournament", "remove_player"}


class Start(NamedTuple):
    page: str
    actions: list[str]  # The forms to send in turn. The route's own is the last.
    typed: dict


def prepare(name, league):
    """Furnishes the league so that the route's form is on its page."""
    ids, way, owner = furnish(league, name), WAYS[name], cast.visitor(league, Role.OWNER)
    typed, on_page = dict(way.typed), {}
    correct_party(league.parties.get(uid=ids["uid"]), way.party, cast.SURE)
    match name:
        case "rematch":
            ids["uid"] = league.parties.earliest("pk").uid
        case "merge_player":  # D and E alone have never met.
            ids["player_id"], typed["into"] = (league.players.get(key=key).pk for key in "de")
        case "separate_player":
            absorbed, kept = (league.players.get(key=key) for key in "de")
            on_page["player_id"], ids["player_id"] = kept.pk, absorbed.pk
            merge_players(absorbed, kept)
        case "release_name":
            rename_player(league.players.get(key="a"), "P")
        case "remove_player":
            add_player(league, "P")
            ids["player_id"] = league.players.get(key="p").pk
        case "undo_tournament_change":
            owner.post(address("decide", ids), {"seen": new_seen()})
            ids["token"] = league.tournaments.get().last_change
        case "undo_paper_result":
            owner.post(address("paper_result", ids), {"ended": 0, "record0": 101, "record1": 5})
            ids["uid"] = league.parties.latest("pk").uid
        case "stage_results":
            typed |= {f"{ids['fixture']}-1-record0": "101", f"{ids['fixture']}-1-record1": "5"}
        case "links_checked":
            League.objects.update(links_in_doubt_since=league.created)
        case "join":
            typed["link"] = league.links["score"]
    actions = [address(each, ids) for each in (way.after, name) if each]
    return Start(address(way.page or name, ids | on_page), actions, typed)
