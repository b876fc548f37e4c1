"""Phones to measure: their slow processor, and what they hold. It is stored as 0.2.0 did, which must open."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from playwright.sync_api import CDPSession

from tools.bench.table import NAMES
from tools.client import Client, league_of, setup_of
from tools.phone import Phone

SLOWDOWN = 4
SEATED, WAITING = NAMES[:4], NAMES[4:7]
# The side that goes out, and the other's pips. The last round ends the party.
ROUNDS = [(number % 2, 14) for number in range(11)] + [(0, 40)]
_PARTIES_IN_AN_EVENING = 6
_STORE = "(stored) => void Object.assign(localStorage, JSON.parse(stored))"


@contextmanager
def slowed(phone: Phone) -> Iterator[CDPSession]:
    """Only for a while, since Chromium keeps a core busy to slow a page."""
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield session
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def party_with_queue(client: Client, league: str = "/") -> str:
    party = client.start_party(SEATED, league)
    for name in WAITING:
        client.send_item(party, "queue", str(uuid4()), change={"add": name})
    return party


def leave_unsent(phone: Phone, client: Client, party: str, count: int) -> None:
    """Fills the outbox of this party's league with whole parties of earlier evenings, for the next page."""
    setup = setup_of(client.get(f"{party}facts/").json)
    items: list[dict[str, Any]] = []
    follows = None
    for began in _beginnings(count // (len(ROUNDS) + 1) + 1):
        start, after = str(uuid4()), None
        action = {"party": start, "at": int(began.timestamp() * 1000), "title": " + ".join(SEATED)}
        items.append(
            action | setup | {"id": start, "kind": "start", "follows": follows, "text": "Нова партія"}
        )
        for out, pips in ROUNDS:
            fields = {"ending": f"out-{out}-0", f"hand{1 - out}": str(pips)}
            played = {"id": str(uuid4()), "kind": "round", "after": after, "fields": fields, "under": setup}
            items.append(action | played | {"text": f"Вихід: {SEATED[out * 2]} · {pips}"})
            after = items[-1]["id"]
        follows = start
    phone.open("/healthz")
    _store(phone, {f"kozel:unsent:{league_of(party)}": {"version": 2, "items": items[:count]}})


def fill_pocket(phone: Phone, count: int) -> str:
    """Stores this many finished parties, and one in play with a queue. Returns that one's address."""
    rounds = [
        {"ending": "out", "side": out, "hands": [pips, None] if out else [None, pips]} for out, pips in ROUNDS
    ]
    parties = [_in_pocket(began, rounds) for began in _beginnings(count)]
    queue = {"waiting": WAITING, "leaving": [], "way": "winners"}
    parties.append(_in_pocket(datetime.now(UTC), []) | {"queue": queue})
    phone.open("")
    _store(phone, {f"kozel:pocket:party:{kept['party']['id']}": kept for kept in parties})
    return f"?p/{parties[-1]['party']['id']}/"


def _in_pocket(began: datetime, rounds: list[dict[str, Any]]) -> dict[str, Any]:
    party = {
        "id": str(uuid4()),
        "started": began.isoformat(timespec="seconds"),
        "rules": {},
        "sides": [SEATED[:2], SEATED[2:]],
        "rounds": rounds,
    }
    ids = [uuid4().hex[:8] for _ in rounds]
    return {"version": 1, "party": party, "roundIds": ids, "changed": int(time.time() * 1000)}


def _beginnings(count: int) -> list[datetime]:
    """Of parties on the evenings up to the day before yesterday, the oldest first."""
    first = datetime.now(UTC) - timedelta(days=count // _PARTIES_IN_AN_EVENING + 2)
    places = (divmod(number, _PARTIES_IN_AN_EVENING) for number in range(count))
    return [first + timedelta(days=evening, minutes=30 * place) for evening, place in places]


def _store(phone: Phone, values: dict[str, Any]) -> None:
    texts = {
        key: json.dumps(value, ensure_ascii=False, separators=(",", ":")) for key, value in values.items()
    }
    phone.page.evaluate(_STORE, json.dumps(texts))
