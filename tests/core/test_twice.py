"""Every address that takes a post, sent twice from its own form: the second answer ends as the first did."""

import json
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from scoring.core.views.access import HOST_COOKIE, Role, host_key
from scoring.models import League
from tests import cast
from tests.addresses import ROUTES, address, furnish
from tests.page_forms import PageForm, form_in, open_form
from tests.party.outbox.sending import clock, start_item
from tests.ways import IMPORTS, TABLE, WAYS, prepare

pytestmark = pytest.mark.slow

STORES_NOTHING = {"forget_league", "join", "switch_language"}
GUARDS = {"seen", "asked", "latest", "revision", "id", "after", "last_import", "ended"}
# Their address or their item names what they are for, so a repeat finds it done.
NEED_NO_GUARD = {
    *("outbox", "rematch", "delete_season", "restore_season", "separate_player", "start_fixture"),
    *("undo_tournament_change", "undo_paper_result"),
}


def test_every_address_that_takes_a_post_is_tried(league):
    ids, taking = furnish(league), []
    for name in ROUTES:
        client = cast.visitor(league, Role.OWNER)
        client.cookies[HOST_COOKIE] = host_key()
        with transaction.atomic():
            if client.post(address(name, ids)).status_code != 405:
                taking.append(name)
            transaction.set_rollback(True)
    assert sorted(taking) == sorted([*WAYS, "second_folder"])  # The host's form has tests of its own.


def last_form(name, league, owner):
    """The form that does the action, once every question has been answered."""
    page, (*earlier, action), typed = prepare(name, league)
    if name == "outbox":
        return PageForm(action, {"item": json.dumps(start_item("P Q")), "now": clock()})
    if name in IMPORTS:
        typed["file"] = SimpleUploadedFile("old.csv", TABLE)
    shown = open_form(owner, page, *earlier).send(owner, follow=True) if earlier else owner.get(page)
    form = form_in(shown, action).typed(**typed, check=None)
    for _ in range(WAYS[name].questions):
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


@pytest.mark.parametrize("name", sorted(WAYS.keys() - STORES_NOTHING - NEED_NO_GUARD))
def test_a_post_that_lacks_a_guard_against_stale_and_doubled_forms_stores_nothing(league, owner, name):
    form = last_form(name, league, owner)
    before, guards = stored(), GUARDS & form.fields.keys()
    if name == "delete_tournament":
        guards.remove("seen")  # It comes from the form that the page's other buttons share.
    assert guards
    for guard in guards:
        assert form.typed(**{guard: None}).send(owner, follow=True).status_code < 500
        assert stored() == before, guard
