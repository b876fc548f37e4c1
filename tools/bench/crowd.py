"""Many phones watching while many tables save."""

import asyncio
import gzip
import json
import re
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from random import Random

from tools.bench import report
from tools.bench.table import Table
from tools.client import NO_ANSWER, Client, rounds_on

WATCHERS, TABLES = 500, 20
SAVE_EVERY_SECONDS = 5  # A real table takes minutes over a round.
SAVES = 8
_SETTLE_SECONDS = 4

Sighting = tuple[str, int, float]  # A party, how many rounds it showed, and when.


def measure_crowd(ports: list[int], cookies: dict[str, str], league: str, unloaded: float) -> None:
    # They go from round 7 to round 14, about the round 10 whose unloaded time is known.
    tables = [Table(Client(ports[number % len(ports)], cookies), league).play(6) for number in range(TABLES)]
    begin = time.time() + _SETTLE_SECONDS
    end = begin + SAVES * SAVE_EVERY_SECONDS + _SETTLE_SECONDS
    # The watchers get a process of their own, so that their work is not timed as a slow save.
    with ProcessPoolExecutor(1, get_context("spawn")) as process, ThreadPoolExecutor(TABLES) as threads:
        watching = process.submit(_watch_all, ports, [table.party for table in tables], end)
        saves = [
            each
            for made in threads.map(lambda number: _save_all(tables[number], number, begin), range(TABLES))
            for each in made
        ]
        phones, polls, errors = watching.result()

    saved = defaultdict(list)
    for party, rounds, began, _seconds in saves:
        saved[party].append((rounds, began))
    delays = [
        next((when for _party, shown, when in sightings if shown >= rounds), end) - began
        for sightings in phones
        for rounds, began in saved[sightings[0][0]]
    ]
    errors += TABLES * SAVES - len(saves)
    crowd = f"{WATCHERS} watching and {TABLES} tables saving"
    report.row(
        f"{crowd}: errors", f"{errors} in {polls:,} polls and {TABLES * SAVES} saves", "0", met=not errors
    )
    slow = report.percentile((seconds for *_, seconds in saves), 0.95)
    report.ratio(f"{crowd}: 95% of saves, against the unloaded median", slow, unloaded, 5)
    late = report.percentile(delays, 0.95)
    report.row(f"{crowd}: 95% seen on other phones within", report.duration(late), "1.5 s", met=late <= 1.5)


def _save_all(table: Table, number: int, begin: float) -> list[tuple[str, int, float, float]]:
    random, saves = Random(number), []
    for turn in range(SAVES):
        time.sleep(max(0, begin + (turn + random.random()) * SAVE_EVERY_SECONDS - time.time()))
        began = time.time()
        try:
            seconds = table.save().seconds
        except (RuntimeError, *NO_ANSWER):
            continue
        saves.append((table.party, table.rounds, began, seconds))
    return saves


def _watch_all(ports: list[int], parties: list[str], end: float) -> tuple[list[list[Sighting]], int, int]:
    async def watch() -> list[tuple[list[Sighting], int, int]]:
        random = Random(0)
        phones = [
            _watch(random.choice(ports), parties[number % TABLES], random.random(), end)
            for number in range(WATCHERS)
        ]
        return await asyncio.gather(*phones)

    sightings, polls, errors = zip(*asyncio.run(watch()), strict=True)
    return list(sightings), sum(polls), sum(errors)


async def _watch(port: int, party: str, phase: float, end: float) -> tuple[list[Sighting], int, int]:
    """Polls as the page does: once a second, on one connection, skipping a turn while it waits."""
    sightings, seen, polls, errors = [(party, 0, 0.0)], "", 0, 0
    await asyncio.sleep(phase)
    try:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while time.time() < end:
            headers = "Host: localhost\r\nHX-Request: true\r\nAccept-Encoding: gzip"
            writer.write(f"GET {party}facts/?seen={seen} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            head = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 8)).decode()
            body = await reader.readexactly(int(re.findall(r"Content-Length: (\d+)", head)[0]))
            polls += 1
            if not head.startswith("HTTP/1.1 200"):
                errors += 1
            elif body:
                facts = json.loads(gzip.decompress(body))
                seen = facts["seen"]
                sightings.append((party, len(rounds_on(facts)), time.time()))
            await asyncio.sleep(1 - (time.time() - phase) % 1)
        writer.close()
    except (OSError, EOFError) as error:
        print(f"A watcher failed: {error!r}", file=sys.stderr)
        errors += 1
    return sightings, polls, errors
