"""What a phone transfers to hold a league's season, and to catch up with it after an evening."""

from urllib.parse import urlencode
from uuid import uuid4

from tools.bench import report
from tools.bench.slow_phone import ROUNDS
from tools.bench.table import NAMES
from tools.client import Client

PARTIES_IN_AN_EVENING = 12
MOST_KILOBYTES = 10


def measure_catching_up(client: Client, league: str, parties: int) -> None:
    first = client.get(f"{league}season/facts/")
    held = first.json
    tokens = {key: held[key] for key in ("seen", "history", "pages")}
    tokens |= {"roster": held["roster"]["digest"], "sheets": ".".join(held["unfinished"].values())}
    _play_an_evening(client, league)
    later = client.get(f"{league}season/facts/?{urlencode(tokens)}")
    if (count := len(later.json["lines"])) != PARTIES_IN_AN_EVENING:
        raise RuntimeError(f"The answer holds {count} parties, and not just the evening's.")
    report.row(f"The season of a league of {parties:,} parties, at first", f"{first.size / 1000:.1f} KB")
    report.row(
        f"Catching up with it after {PARTIES_IN_AN_EVENING} parties of {len(ROUNDS)} rounds",
        f"{later.size / 1000:.1f} KB",
        f"{MOST_KILOBYTES} KB",
        met=later.size <= MOST_KILOBYTES * 1000,
    )


def _play_an_evening(client: Client, league: str) -> None:
    for number in range(PARTIES_IN_AN_EVENING):
        seated = [NAMES[(number + chair) % len(NAMES)] for chair in range(4)]
        party, after = client.start_party(seated, league, limit=101), None
        for out, pips in ROUNDS:
            uid = str(uuid4())
            client.send_round(party, uid, after, pips, out)
            after = uid
