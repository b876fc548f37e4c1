"""Outbox items in one line each, and a phone that sends them."""

import json
from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from scoring.core.views.access import Role
from scoring.models import Party
from scoring.rules.settings import Rules
from tests import cast


class Phone:
    def __init__(self, league, role=Role.SCORER):
        self.league, self.client = league, cast.visitor(league, role)

    def post(self, text, now):
        return self.client.post(
            f"/l/{self.league.slug}/outbox/", {"item": text, "now": now}, headers=cast.APP
        )

    def send(self, item, now=None):
        """Sends it twice, as after a lost reply, and checks that the second time ends as the first."""
        now = clock() if now is None else now
        first = self.post(json.dumps(item), now)
        stored = cast.everything_stored("League")
        second = self.post(json.dumps(item), now)
        assert cast.everything_stored("League") == stored
        assert second.status_code == first.status_code
        assert _timeless(second.json()) == _timeless(first.json())
        return first

    def done(self, item, now=None):
        """The party's facts after an item that must be done."""
        answer = self.send(item, now)
        assert answer.status_code == 200, answer.json()
        assert answer.json()["done"] == item["id"]
        return answer.json()["party"]

    def refused(self, item, reason):
        """The answer to an item that must be refused and store nothing."""
        before = cast.everything_stored()
        answer = self.send(item)
        assert answer.status_code == (422 if reason == "invalid" else 409), answer.json()
        assert answer.json()["refused"] == item["id"]
        assert answer.json()["reason"] == reason
        assert cast.everything_stored() == before
        return answer.json()

    def facts(self, party):
        return self.client.get(f"{party.get_absolute_url()}facts/").json()


def clock(**later):
    return int((timezone.now() + timedelta(**later)).timestamp() * 1000)


def item(kind, party, **parts):
    """`party` is a stored party or an id."""
    return {
        "id": str(uuid4()),
        "kind": kind,
        "party": str(getattr(party, "uid", party)),
        "at": clock(),
        **parts,
    }


def fields(pips):
    """The first side goes out, and the second is left with these pips."""
    return {"ending": "out-0-0", "hand1": str(pips)}


def round_item(party, pips, after=None, **parts):
    return item("round", party, after=after and after["id"], fields=fields(pips), **parts)


def start_item(line="A+C B+D", follows=None, rules=None, **parts):
    uid = str(uuid4())
    seats = [[{"id": None, "name": name} for name in side] for side in cast.seats(line)]
    follows = follows and str(getattr(follows, "uid", follows))
    rules = Rules().to_json() | (rules or {})
    return item("start", uid, id=uid, follows=follows, seats=seats, rules=rules) | parts


def setup_of(facts):
    return {"rules": facts["rules"], "seats": facts["seats"]}


def visible(facts):
    return [row for row in facts["rounds"] if not row.get("hidden")]


def pips_on(facts):
    return [row["hands"][1] for row in visible(facts)]


def let_a_day_pass():
    Party.objects.exclude(ended=None).update(ended=timezone.now() - timedelta(hours=25))


def _timeless(answer):
    return answer | {"party": answer["party"] and answer["party"] | {"at": None}}
