from datetime import UTC, date, datetime
from uuid import uuid4

import pytest
from django.utils import timezone

from scoring.core.queries.lookup import find_party
from scoring.core.views.access import Role
from scoring.party.services.corrections import correct_party
from scoring.rules.settings import Rules
from tests import cast


def ask(client, party):
    return client.get(f"{party.get_absolute_url()}facts/")


def test_the_facts_of_a_party_in_play(scorer, league):
    party = cast.start(
        league, "Оля Іван", "6-4 / 17", "out / 5", when=datetime(2025, 12, 25, 22, 30, tzinfo=UTC)
    )
    kept, deleted = (str(each.uid) for each in cast.sheet(party).rounds)
    correct_party(party, {"rounds": {deleted: None}, "note": "Дощ"}, cast.SURE)
    answer = ask(scorer, party)
    assert '"note":"Дощ"' in answer.text
    assert answer.json() == {
        "id": str(party.uid),
        "seen": f"{league.page_epoch}-{party.revision}-2",
        "revision": party.revision,
        "at": pytest.approx(timezone.now().timestamp() * 1000, abs=30_000),
        "rules": Rules().to_json(),
        "seats": [[{"id": league.players.get(name=name).pk, "name": name}] for name in ("Оля", "Іван")],
        "start": {"written": [0, 0], "remembered": [0, 0], "carried": 0},
        "result": None,
        "goat": None,
        "abandoned": False,
        "finished": False,
        "deleted": False,
        "settled": False,
        "note": "Дощ",
        "day": "26.12.2025",
        "when": "26 December 2025, 00:30",
        "rounds": [
            {"id": kept, "out": None, "seat": None, "hands": ["6-4", 17]},
            {"id": deleted, "hidden": True, "twinOf": None},
        ],
        "written": [0, 17],
        "follows": None,
        "reopened": None,
        "next": None,
        "began": party.started.timestamp() * 1000,
        "lastPlayed": pytest.approx(timezone.now().timestamp() * 1000, abs=30_000),
        "evening": "2025-12-25",
        "zoneAhead": datetime.now(league.zone).utcoffset().total_seconds() * 1000,
        "queue": None,
        "fixture": None,
        "canScore": True,
        "canCorrect": True,
        "correctsUntil": None,
        "remindsOfOwnerLink": False,
        "lostRights": "",
    }


def test_a_result_from_paper_is_dated_in_the_visitors_language(watcher, league):
    watcher.cookies["django_language"] = "uk"
    facts = ask(watcher, cast.start(league, when=date(2026, 5, 9), result=(101, 57))).json()
    assert facts["when"] == "9 травня 2026"
    assert facts["result"] == [101, 57]


@pytest.mark.parametrize(
    ("role", "rights"),
    [(Role.WATCHER, set()), (Role.OWNER, {"canScore", "canCorrect", "remindsOfOwnerLink"})],
)
def test_the_facts_say_what_the_visitor_may_do(league, party, role, rights):
    facts = ask(cast.visitor(league, role), party).json()
    assert {key for key, value in facts.items() if value is True} == rights


def test_a_party_is_found_by_its_own_id_in_one_query(league, party, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert find_party(league, party.uid) == party


def test_a_party_that_has_not_arrived_is_not_blamed_on_the_link(scorer, league):
    answer = scorer.get(f"{league.get_absolute_url()}p/{uuid4()}/facts/", headers=cast.APP)
    assert (answer.status_code, answer.json()["reason"]) == (404, "missing")
