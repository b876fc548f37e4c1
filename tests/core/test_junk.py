"""Every form, with some of its fields spoilt: no crash, and nothing stored by a refusal."""

import re
from random import Random
from uuid import uuid4

import pytest
from django.db import transaction

from scoring.transfer.forms.upload import Upload
from tests import cast
from tests.addresses import ROUTES, address, furnish
from tests.fresh_forms import new_seen

pytestmark = [pytest.mark.slow, pytest.mark.database]

JUNK = [
    *[
        "",
        " ",
        "0",
        "-1",
        "1.5",
        "1e9",
        "NaN",
        "2147483648",
        "9" * 19,
        "9" * 5000,
        "٣",
        "１２",
        "²",
        "Ⅷ",
        "1_0",
    ],
    *[
        "\0",
        "a\0b",
        "\r\n",
        "\u202e",
        "😀",
        "я" * 600,
        '<b>"=1+1',
        "%s %(x)s {0}",
        "null",
        "+",
        "6-6 6-6",
        "6-",
    ],
    *[
        "0000-00-00",
        "9999-12-31",
        "0001-01-01",
        "2026-02-30",
        "25:61",
        "../../etc",
        "//x",
        str(uuid4()),
        "out-3-1",
    ],
]
RULES = {
    "preset": "sea",
    "filled_from": "classic",
    "limit": 101,
    "threshold": 13,
    "fish_tie": "both",
    "deal": 7,
    "agreed": "x",
}
NAMES = {f"name{chair}": name for chair, name in enumerate("PQRS", 1)}
SCORES = {f"{name}{side}": 10 + side for name in ("written", "remembered", "result") for side in range(5)}
ENTRY = {"id": uuid4(), "ending": "fish", "hand0": "5", "hand1": "6-4", "hand1b": "3", "partner": "2"}
NEW = (
    {"id": uuid4(), "mode": "pairs", "time_zone": "UTC", "day": "2026-05-09", "note": "x", "carried": 3}
    | {"known": "records"}
    | NAMES
    | RULES
    | SCORES
)
UPLOAD = {
    "id": uuid4(),
    "packed": Upload("", "a,b,c,d,e\n03/04,A,101,Я,5\nx\n,A,102,Я,5".encode()).packed,
    "file_name": "a.csv",
    "time_zone": "UTC",
    "last_import": 0,
    "to_correct": 0,
    "typed-columns": "date,names-1,score-1,names-2,score-2",
    "answer-dates": "dmy",
    "typed-year": "2026",
    "typed-day-of:4": "2026-05-09",
    "answer-name:я": "new",
    "answer-repeat": "skip",
    "same-Я": "B",
    "import": "",
}
TOURNAMENT = {
    "title": "x",
    "name": "x",
    "here": "",
    "names": "P + Q, R\nS, T, U, V, W",
    "format": "swiss",
    "entry": "pairs",
    "pairing": "hand",
    "by_hand": "R + S\nT + U",
    "seeding": "rating",
    "stages": 2,
    "cycles": 1,
    "third_place": "yes",
    "best_of": 3,
    "groups": "",
    "playoff": 2,
    "playoff_best_of": 3,
    "tables": 2,
    "limit": 101,
}
FORMS = {
    "new_league": NEW,
    "league_for_tournament": {"id": uuid4(), "name": "x", "time_zone": "UTC"},
    "new_party": NEW,
    "suggest_pairs": NAMES,
    "add_round": ENTRY,
    "correct_round": ENTRY,
    "insert_round": ENTRY,
    "change_rules": RULES,
    "usual_rules": RULES,
    "change_seats": NAMES,
    "change_date": {"day": "2026-05-09", "time": "18:30", "note": "x"},
    "change_start": SCORES | {"carried": 3},
    "change_result": SCORES,
    "change_goat": {"goat": 1},
    "settings": {
        "name": "x",
        "time_zone": "Asia/Tokyo",
        "closed": "on",
        "places_by": "share",
        "least_parties": 5,
    },
    "seasons": {"name": "x", "first_day": "2026-01-01", "last_day": "2026-02-01"},
    "add_player": {"name": "x"},
    "edit_player": {"name": "x"},
    "merge_player": {"into": 1},
    "import": UPLOAD,
    "import_league": UPLOAD | {"same-Я": ""},
    "new_tournament": TOURNAMENT,
    "edit_tournament": TOURNAMENT | {"format": "mixer"},
    "tournament_entrants": {"name": "x"},
    "tournament_settings": {"name": "x"},
    "paper_result": {"ended": 0, "record0": 101, "record1": 5, "day": "2026-05-09"},
    "stage_results": {"day": "2026-05-09"},
    "substitute": {"name": "x"},
    "move_fixture": {"moved_to": "2199-01-14"},
    "tournament_calendar": {"first_day": "2027-01-14", "weekdays": 3, "per_evening": 2, "first_stage": 0},
    "stage_days": {"day0": "2027-01-14", "initial-day0": "", "day1": "", "initial-day1": ""},
    "join": {"link": "x"},
    "switch_language": {"language": "uk", "next": "/"},
    "history": {"from": "2026-01-01", "to": "", "period": "year", "page": 1, "player": 1, "partner": 2},
    "standings": {"from": "", "to": "", "period": "year", "page": 1, "sort": "won", "of": "pairs"},
}


def spoil(random, form):
    spoilt = dict(form)
    for field in random.sample(sorted(form), random.choice([1, 1, 2, 3])):
        harm = random.random()
        if harm < 0.15:
            del spoilt[field]
        else:
            spoilt[field] = (
                random.choice(JUNK)
                if harm < 0.85
                else random.sample([form[field], *random.sample(JUNK, 2)], 2)
            )
    return spoilt


def with_what_its_pages_add(league, url, form):
    """What the form showed, and the answer to the question or the note that comes before it is saved."""
    owner, shown = cast.visitor(league, cast.Role.OWNER), {"seen": new_seen()}
    with transaction.atomic():
        shown |= hidden_in(owner.get(url, follow=True), "seen")
        answer = hidden_in(owner.post(url, form | shown), "asked|checked")
        transaction.set_rollback(True)
    return form | shown | answer | {"confirmed": "yes"}


def hidden_in(page, names):
    return dict(re.findall(f'name="({names})" value="([^"]*)"', page.getvalue().decode(errors="replace"))[:1])


@pytest.mark.parametrize("name", ROUTES)
def test_junk(league, name):
    random, ids = Random(name), furnish(league, name)
    shared = {
        "revision": league.parties.get(uid=ids["uid"]).revision,
        "consent": "accept",
        "latest": 0,
    }
    form = FORMS.get(name, {}) | shared | {"after": ids["round_id"]}
    if name == "merge_player":  # D and E alone have never met.
        ids["player_id"], form["into"] = (league.players.get(key=key).pk for key in "de")
    if name == "substitute":
        form["absent"] = ids["player_id"]
    if name == "stage_results":
        key, page = ids["fixture"], cast.visitor(league, cast.Role.OWNER).get(address(name, ids))
        form |= {f"{key}-1-record0": 101, f"{key}-1-record1": 5} | hidden_in(page, f"{key}-mark")
    if name == "join":
        form["link"] = league.links["score"]
    form = with_what_its_pages_add(league, address(name, ids), form)
    if name in FORMS:
        with transaction.atomic():
            status = cast.visitor(league, cast.Role.OWNER).post(address(name, ids), form).status_code
            assert status in (302, 405), "unspoilt, the form must be accepted"
            transaction.set_rollback(True)
    before = cast.everything_stored("Attempt")
    for _ in range(cast.samples(60 if name in FORMS else 4)):
        url = address(name, ids) + random.choice(["", "?kind=paper", "?kind=finished"])
        data, headers = spoil(random, form), random.choice([{}, cast.HTMX])
        owner = cast.visitor(league, cast.Role.OWNER)
        with transaction.atomic():
            answer = owner.post(url, data, headers=headers)
            if answer.status_code == 405:
                answer = owner.get(url, data, headers=headers)
            assert answer.status_code < 500, data
            if answer.status_code >= 400:
                assert cast.everything_stored("Attempt") == before, data
            elif answer.status_code == 302 and answer.url.startswith("/l/"):
                assert owner.get(answer.url, follow=True).status_code == 200, data
            transaction.set_rollback(True)
