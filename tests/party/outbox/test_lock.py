"""What an item does under the write lock, which every other table waits for, does not grow with the past."""

import json
from datetime import timedelta
from itertools import pairwise
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import limits
from scoring.models import Party, Side
from tests import cast
from tests.party.outbox.sending import clock, fields, item, round_item, start_item

pytestmark = pytest.mark.django_db(transaction=True)

ROUND = str(uuid4())
ITEMS = {
    "round": lambda party: round_item(party, 101),
    "undo": lambda party: item("undo", party, round=ROUND, fields=fields(20)),
    "settle": lambda party: item(
        "settle", party, saw=[], mine=[{"id": ROUND, "fields": fields(101)}], order=[ROUND]
    ),
    "start": lambda party: start_item("A+B C+D", follows=party, another=True),
    "start from nowhere": lambda _party: start_item("A+B C+D", another=True),
    "cancel": lambda party: item("cancel", party),
    "end": lambda party: item("end", party, how="abandon", written=[0, 0]),
    "queue": lambda party: item("queue", party, change={"add": "E"}),
}


def chain_after(party, count, **columns):
    """Copies of it, each following the one before."""
    like = Party.objects.filter(pk=party.pk).values().get() | columns
    del like["id"], like["uid"]
    copies = Party.objects.bulk_create(Party(**like) for _ in range(count))
    for previous, copy in pairwise([party, *copies]):
        copy.follows = previous
    Party.objects.bulk_update(copies, ["follows"])
    Side.objects.bulk_create(
        Side(**side | {"id": None, "party_id": copy.pk}) for side in party.sides.values() for copy in copies
    )
    return copies


def post(phone, sent):
    answer = phone.post(json.dumps(sent), clock())
    assert answer.status_code == 200, answer.json()
    return answer.json()["party"]


def steps_under_lock(phone, sent):
    """Of SQLite's machine, so that one query which reads every party counts as many."""
    steps, database = [], connection.connection
    database.set_progress_handler(lambda: steps.append(database.in_transaction), 1)
    try:
        post(phone, sent)
    finally:
        database.set_progress_handler(None, 1)
    return sum(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite counts its steps")
@pytest.mark.parametrize("kind", ITEMS)
def test_earlier_evenings_are_not_read(phone, league, server_clock, kind):
    old = cast.start(league, "A+C B+D", "out / 101")

    def next_week():
        server_clock.shift(timedelta(days=7))
        previous = cast.start(league, "A+C B+D", "out / 101")
        party = post(phone, start_item(follows=previous))["id"]
        return steps_under_lock(phone, ITEMS[kind](party))

    in_a_young_league = next_week()
    chain_after(old, 1000)
    assert next_week() < in_a_young_league + 1000


@pytest.mark.database
@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize("kind", ["queue", "start", "cancel"])
def test_a_tables_chain_is_not_walked_query_by_query(phone, league, server_clock, kind, deleted):
    def queries_with(length):
        first = cast.start(league, "A+C B+D", "out / 101")
        chain = chain_after(first, length, deleted=deleted)
        server_clock.shift(timedelta(minutes=1))
        named = first
        if kind == "cancel":
            named = post(phone, start_item(follows=chain[-1]))["id"]
            Party.objects.filter(uid=named).update(follows=chain[-1])
        with CaptureQueriesContext(connection) as queries:
            post(phone, ITEMS[kind](named))
        server_clock.shift(timedelta(days=1))
        return len(queries)

    assert queries_with(3) >= queries_with(100)


def test_a_full_league_takes_no_start_though_its_parties_are_counted_before_the_lock(
    phone, ended, monkeypatch
):
    monkeypatch.setattr(limits, "PARTIES_IN_LEAGUE", 2)
    phone.done(start_item(follows=ended))
    assert "Too many parties" in phone.refused(start_item("E F"), "refused")["message"]
