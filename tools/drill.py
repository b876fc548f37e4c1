"""Kills the server again and again while phones send rounds, then checks every one: `make drill`."""

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

from tools.client import NO_ANSWER, Answer, Client, league_of, rounds_on, setup_of
from tools.postgres import Cluster, new_database
from tools.server import Server

PHONES, TABLES = 16, 4
LONGEST_SECONDS = 600


class Scorer:
    """Sends like the outbox: one round at a time, again and again until it is confirmed."""

    def __init__(self, number: int, party: str, clients: list[Client], deadline: float) -> None:
        # Each phone has its own pips, so that no two phones' rounds look alike by chance.
        self.pips, self.party, self.clients, self.deadline = number + 1, party, clients, deadline
        self.random, self.after = Random(number), ""
        self.confirmed: list[str] = []
        self.events: Counter[str] = Counter()

    def play(self, rounds: int) -> None:
        for _ in range(rounds):
            uid, out = str(uuid4()), self.random.randrange(2)
            self._deliver(uid, out)
            self.confirmed.append(uid)
            # The same round again: as a retry, and as a second phone that saw it too.
            for event, again in (("duplicates", uid), ("twins", str(uuid4()))):
                if self.random.random() < 0.15:
                    self.events[event] += 1
                    if not self._send_round(again, out).confirms(again):
                        raise RuntimeError(f"One of the {event} was refused.")
            self.after = uid

    def _deliver(self, uid: str, out: int) -> None:
        while not (answer := self._send_round(uid, out)).confirms(uid):
            if answer.status != 409 or answer.json["reason"] != "moved":
                raise RuntimeError(f"A round was answered with {answer.status}.")
            facts = answer.json["party"]
            last = rounds_on(facts)[-1]
            if last == self.after:  # Nothing is in the round's way but the end of the party.
                self._start_next_party(facts)
            else:
                self.events["conflicts"] += 1
                self.after = last

    def _send_round(self, uid: str, out: int) -> Answer:
        return self._send(lambda client: client.send_round(self.party, uid, self.after, self.pips, out))

    def _start_next_party(self, facts: dict[str, Any]) -> None:
        """Goes on under this phone's own id for it, which is an alias unless this phone was first."""
        uid = str(uuid4())
        party = f"{league_of(self.party)}p/{uid}/"
        start = {"follows": facts["id"], **setup_of(facts)}
        answer = self._send(lambda client: client.send_item(party, "start", uid, **start))
        if not answer.confirms(uid):
            raise RuntimeError(f"A start was answered with {answer.status}.")
        self.events["aliases"] += answer.json["party"]["id"] != uid
        self.party, self.after = party, ""

    def _send(self, request: Callable[[Client], Answer]) -> Answer:
        while time.monotonic() < self.deadline:
            try:
                return request(self.random.choice(self.clients))
            except NO_ANSWER:
                self.events["retries"] += 1
                time.sleep(0.1)
        raise TimeoutError("The drill ran out of time.")


def run(servers: list[Server], rounds: int, kills: int) -> list[Scorer]:
    founder = Client(servers[0].port)
    names = [[f"{letter}{table}" for letter in "ABCD"] for table in range(TABLES)]
    parties = [founder.start_party(names[0], limit=300)]
    parties += [founder.start_party(each, league_of(parties[0])) for each in names[1:]]
    deadline = time.monotonic() + LONGEST_SECONDS
    scorers = [
        Scorer(
            number,
            parties[number % TABLES],
            [Client(each.port, founder.cookies) for each in servers],
            deadline,
        )
        for number in range(PHONES)
    ]
    with ThreadPoolExecutor(PHONES) as pool:
        playing = [pool.submit(scorer.play, -(-rounds // PHONES)) for scorer in scorers]
        for kill in range(1, kills + 1):
            while sum(len(each.confirmed) for each in scorers) < rounds * kill / (kills + 1):
                if any(each.done() and each.exception() for each in playing):
                    break
                time.sleep(0.002)
            servers[kill % len(servers)].kill()
            servers[kill % len(servers)].start()
        for each in playing:
            each.result()
    return scorers


def audit(server: Server, scorers: list[Scorer]) -> dict[str, int]:
    server.join_with_django()
    from django.db import connection

    from scoring.models import League
    from scoring.party.queries.sheet import sheets_in_order

    league = League.objects.get()
    sheets = list(sheets_in_order(league.parties.all(), league))
    connection.close()
    stored = [str(each.uid) for sheet in sheets for each in sheet.rounds]
    confirmed = {uid for scorer in scorers for uid in scorer.confirmed}
    followed = [sheet.party.follows_id for sheet in sheets if sheet.party.follows_id]
    return {
        "lost": len(confirmed - set(stored)),
        "doubled": len(stored) - len(confirmed & set(stored)),
        "phones out of order": sum(
            [uid for uid in stored if uid in each.confirmed] != each.confirmed for each in scorers
        ),
        "second next parties": len(followed) - len(set(followed)),
        "results unlike their replay": sum(
            [(side.record, side.goat) for side in sheet.sides]
            != [(record, side in sheet.tally.goats) for side, record in enumerate(sheet.tally.score.written)]
            or (sheet.party.counts, sheet.party.rounds_counted) != (sheet.tally.over, len(sheet.rounds))
            for sheet in sheets
        ),
    }


def start_servers(stack: ExitStack, *, on_postgres: bool) -> tuple[list[Server], Cluster | None]:
    """One on SQLite, or two on one PostgreSQL."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    if not on_postgres:
        return [stack.enter_context(Server(folder))], None
    cluster = stack.enter_context(Cluster())
    shared = {"DATABASE_URL": new_database(cluster.url), "KOZEL_SECRET_KEY": uuid4().hex}
    return [stack.enter_context(Server(folder / name, settings=shared)) for name in ("one", "two")], cluster


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--postgres", action="store_true", help="two servers on one PostgreSQL")
    options = parser.parse_args()
    with ExitStack() as stack:
        servers, _cluster = start_servers(stack, on_postgres=options.postgres)
        scorers = run(servers, options.rounds, options.kills)
        faults = audit(servers[0], scorers)
    events: Counter[str] = sum((each.events for each in scorers), Counter())
    sent = {"confirmed": sum(len(each.confirmed) for each in scorers), "kills": options.kills, **events}
    for counts in (sent, faults):
        print(", ".join(f"{count} {name}" for name, count in counts.items()))
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
