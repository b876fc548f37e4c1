"""Every address that takes a post, sent twice from its own form: the second answer ends as the first did."""

import json
from copy import deepcopy
from dataclasses import dataclass, field

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from scoring.models import League
from scoring.services.corrections import correct_party
from scoring.services.merging import merge_players
from scoring.views.access import HOST_COOKIE, Role, host_key
from tests import cast
from tests.addresses import ROUTES, address, furnish
from tests.page_forms import PageForm, form_in, open_form
from tests.views.party.outbox.sending import clock, start_item


@dataclass
class Way:
    """How an owner comes to send a form."""

    page: str | None = None  # The route that shows it, if not its own.
    typed: dict = field(default_factory=dict)
    questions: int = 0  # How many pages ask before it is done.
    party: dict = field(default_factory=dict)  # Facts that the party must have first.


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
    "play_on": Way("party", party={"result": [0, 20]}),
    "delete_party": Way("party_menu"),
    "restore_party": Way("party_menu", party={"deleted": True}),
    "reverse_change": Way("change_log"),
    "add_player": Way("players", {"name": "P"}),
    "edit_player": Way(typed={"name": "P"}),
    "merge_player": Way("edit_player", questions=1),
    "retire_player": Way("edit_player"),
    "anonymise_player": Way("edit_player", questions=1),
    "replace_score_link": Way("share", questions=1),
    "replace_owner_link": Way("share", questions=1),
    "owner_link_saved": Way("share"),
    "forget_league": Way("share", questions=1),
    "settings": Way(typed={"name": "Park", "time_zone": "Asia/Tokyo"}),
    "usual_rules": Way(typed={"limit": "125"}),
    "seasons": Way(typed={"name": "Winter", "first_day": "2026-01-01", "last_day": "2026-02-28"}),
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
    "tournament_rules": Way(typed={"limit": "125"}),
    "delete_tournament": Way("tournament_settings", questions=1),
    "decide": Way("tournament_settings"),
    "undo_tournament_change": Way("tournament_settings"),
    "start_fixture": Way("tournament"),
    "paper_result": Way("fixture", {"record0": "101", "record1": "5"}),
    "undo_paper_result": Way("fixture"),
    "substitute": Way("fixture", {"name": "P"}),
    "join": Way(),
    "switch_language": Way("home"),
}
STORES_NOTHING = {"forget_league", "join", "switch_language"}


def test_every_address_that_takes_a_post_is_tried(league):
    ids, taking = furnish(league), []
    for name in ROUTES:
        client = cast.visitor(league, Role.OWNER)
        client.cookies[HOST_COOKIE] = host_key()
        with transaction.atomic():
            if client.post(address(name, ids)).status_code != 405:
                taking.append(name)
            transaction.set_rollback(True)
    assert sorted(taking) == sorted(WAYS)


def last_form(name, league, owner):
    """The form that does the deed, once every question has been answered."""
    ids, way = furnish(league, name), WAYS[name]
    typed = dict(way.typed)
    correct_party(league.parties.get(uid=ids["uid"]), way.party, cast.SURE)
    match name:
        case "outbox":
            return PageForm(address(name, ids), {"item": json.dumps(start_item("P Q")), "now": clock()})
        case "rematch":
            ids["uid"] = league.parties.earliest("pk").uid
        case "merge_player":  # D and E alone have never met.
            ids["player_id"], typed["into"] = (league.players.get(key=key).pk for key in "de")
        case "separate_player":
            absorbed, kept = (league.players.get(key=key) for key in "de")
            page, ids["player_id"] = address("edit_player", ids | {"player_id": kept.pk}), absorbed.pk
            merge_players(absorbed, kept)
            return open_form(owner, page, address(name, ids))
        case "undo_tournament_change":
            owner.post(address("decide", ids))
            ids["token"] = league.tournaments.get().last_change
        case "undo_paper_result":
            owner.post(address("paper_result", ids), {"ended": 0, "record0": 101, "record1": 5})
            ids["uid"] = league.parties.latest("pk").uid
        case "import" | "import_league":
            typed["file"] = SimpleUploadedFile("old.csv", TABLE)
        case "join":
            typed["link"] = league.links["score"]
    form = open_form(owner, address(way.page or name, ids), address(name, ids)).typed(**typed, check=None)
    for _ in range(way.questions):
        form = form_in(form.send(owner))
    return form


def stored():
    """A league's revision only makes open pages look again."""
    rows = cast.everything_stored()
    return rows | {"League": [row | {"revision": None} for row in rows["League"]]}


def ending(answer, client):
    """Where the phone is left, and with which keys."""
    keys = {name: each.value for name, each in client.cookies.items() if name.startswith("league_")}
    return answer.status_code, answer.redirect_chain, {name: key for name, key in keys.items() if key}


@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
@pytest.mark.parametrize("name", WAYS)
def test_the_second_answer_ends_where_the_first_did(league, owner, name, closed):
    League.objects.update(closed=closed)
    form = last_form(name, league, owner)
    reply_lost, untouched = cast.visitor(), stored()
    reply_lost.cookies = deepcopy(owner.cookies)

    first = form.send(owner, follow=True)
    assert first.status_code == 200
    assert first.redirect_chain or name == "outbox"
    ended, after = ending(first, owner), stored()
    assert (after == untouched) == (name in STORES_NOTHING)

    for client in (reply_lost, owner):
        assert ending(form.send(client, follow=True), client) == ended
        assert stored() == after
