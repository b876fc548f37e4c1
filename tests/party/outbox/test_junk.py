"""Items with any one part spoilt: no crash, and nothing stored by a refusal."""

import json
from copy import deepcopy
from random import Random
from uuid import uuid4

import pytest
from django.db import transaction

from scoring.models import League
from tests import cast
from tests.party.outbox.sending import Phone, clock, fields, item, round_item, setup_of, start_item, visible

pytestmark = pytest.mark.database

JUNK = [
    *[None, True, 0, -1, 1.5, 2**63, 10**400, 1e308, float("nan"), float("inf")],
    *["", "x", "\0", "\ud800", "я" * 600, "6-6 6-6", "999", str(uuid4())],
    *[[], [[]], [None], [1, 2], {}, {"id": []}],
]


def sound_items(phone):
    party = cast.start(phone.league, "A+C B+D", "out / 20", "out / 30")
    sequel = phone.done(start_item(follows=party))["id"]
    facts, mine, twin = phone.facts(party), str(uuid4()), str(uuid4())
    first, last = visible(facts)
    return {
        "round": round_item(party, 15, last, under=setup_of(facts)),
        "undo": item("undo", party, round=last["id"], fields=fields(30)),
        "settle": item(
            "settle",
            party,
            saw=[first, last],
            mine=[{"id": mine, "fields": fields(15)}, {"id": twin, "fields": fields(30)}],
            order=[mine, last["id"]],
            twins={twin: last["id"]},
        ),
        "start": start_item("A E", party, replaces=sequel, dated_after=facts["id"]),
        "cancel": item("cancel", sequel),
        "queue": item("queue", party, change={"add": "E", "place": 0, "drop": "A", "way": "everyone"}),
        "end": item("end", party, how="finish", written=[0, 50]),
    }


def places_in(value, path=()):
    """The path of every part of a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places_in(value[key], (*path, key))


def spoil(sound, path, junk):
    spoilt = holder = deepcopy(sound)
    for key in path[:-1]:
        holder = holder[key]
    if junk is ...:
        del holder[path[-1]]
    else:
        holder[path[-1]] = junk
    return spoilt


@pytest.mark.parametrize("kind", ["round", "undo", "settle", "start", "cancel", "queue", "end"])
def test_a_spoilt_item_is_done_or_refused(phone, kind):
    sound = sound_items(phone)[kind]
    before = cast.everything_stored()
    harms = [(path, junk) for path in places_in(sound) for junk in [..., *JUNK]]
    for path, junk in Random(kind).sample(harms, cast.samples(100)):
        with transaction.atomic():
            answer = phone.post(json.dumps(spoil(sound, path, junk)), clock())
            if answer.status_code != 200:
                assert answer.status_code in (409, 422), (path, junk)
                assert answer.json()["message"], (path, junk)
                assert cast.everything_stored() == before, (path, junk)
            transaction.set_rollback(True)
    phone.done(sound)


@pytest.mark.parametrize(
    "text", ["", "{", "null", "[]", '"x"', "{}", "[" * 100_000, "9" * 5000], ids=lambda text: text[:5]
)
def test_what_is_no_item_is_refused(phone, text):
    assert phone.post(text, clock()).json() == {
        "refused": None,
        "reason": "refused",
        "message": "The request could not be read.",
        "party": None,
    }


@pytest.mark.parametrize("now", ["", "soon", "NaN", "1e999", "9" * 400, "[1]"], ids=lambda text: text[:5])
def test_a_senseless_clock_does_not_cost_the_party(phone, league, now):
    assert phone.done(start_item(), now)["day"] == f"{league.today:%d.%m.%Y}"


def test_another_leagues_ids_name_nothing(phone, league):
    neighbour = Phone(League.objects.create())
    theirs, alias = cast.start(neighbour.league, "X Y"), start_item()
    neighbour.done(start_item(follows=theirs))
    neighbour.done(alias | {"follows": str(theirs.uid)})
    phone.refused(round_item(theirs, 20), "refused")
    phone.refused(round_item(alias["id"], 20), "refused")
    assert phone.done(item("cancel", theirs)) is None

    sent = start_item("A B", theirs)
    sent["seats"][0][0]["id"] = neighbour.league.players.get(name="X").pk
    facts = phone.done(sent)
    assert facts["follows"] is None
    assert facts["seats"][0][0]["name"] == "A"
