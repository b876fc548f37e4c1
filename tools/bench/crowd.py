"""Many phones watching while many tables save."""

import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from tools.bench import report
from tools.bench.table import Table
from tools.bench.watchers import OPENING_SECONDS, watch_all
from tools.client import NO_ANSWER, Client

# The load does not ease on a slower machine, so there even the ratios are worse.
TABLES = 20
SAVE_EVERY_SECONDS = 5  # A real table takes minutes over a round.
SAVES = 8
_SETTLE_SECONDS = 4
_LANGUAGES = 2  # Each server renders a change once in each.


class Save(NamedTuple):
    rounds: int
    began: float
    seconds: float


class Crowd(NamedTuple):
    name: str
    seen_within: float  # By 95% of the phones, from the start of the save.
    saved_within: float  # 95% of the saves.


def measure_crowd(ports: list[int], client: Client, league: str, phones: int, *, holds: bool = True) -> Crowd:
    # They go from round 7 to round 14, about the round 10 whose unloaded time is known.
    scorers = [Client(ports[number % len(ports)], client.cookies) for number in range(TABLES)]
    tables = [Table(scorer, league).play(6) for scorer in scorers]
    parties = [table.party for table in tables]
    cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    begin = time.time() + OPENING_SECONDS + _SETTLE_SECONDS
    end = begin + SAVES * SAVE_EVERY_SECONDS + _SETTLE_SECONDS
    # The watchers get a process of their own, so that their work is not timed as a slow save.
    with ProcessPoolExecutor(1, get_context("spawn")) as process, ThreadPoolExecutor(TABLES) as threads:
        watching = process.submit(watch_all, ports, parties, cookie, phones, end, holds=holds)
        made = threads.map(lambda number: _save_all(tables[number], number, begin), range(TABLES))
        time.sleep(begin - time.time())
        opening_boards = _boards_rendered(ports)
        saves = dict(zip(parties, made, strict=True))
        watchers = watching.result()

    delays = [
        next((when for shown, when in watcher.sightings if shown >= save.rounds), end) - save.began
        for watcher in watchers
        for save in saves[watcher.party]
    ]
    times = [save.seconds for at_table in saves.values() for save in at_table]
    left_behind = sum(
        not each.sightings or each.sightings[-1][0] < saves[each.party][-1].rounds for each in watchers
    )
    errors = sum(each.errors for each in watchers) + TABLES * SAVES - len(times) + left_behind
    name = f"{phones:,} phones" + ("" if holds else " that ask each second")
    figure = f"{errors} in {sum(each.polls for each in watchers):,} polls and {TABLES * SAVES} saves"
    report.row(f"{name}: errors", figure, "0", met=not errors)
    each_save, most = (_boards_rendered(ports) - opening_boards) / len(times), _LANGUAGES * len(ports)
    report.row(f"{name}: boards rendered for a save", f"{each_save:.2f}", str(most), met=each_save <= most)
    return Crowd(name, report.percentile(delays, 0.95), report.percentile(times, 0.95))


def _boards_rendered(ports: list[int]) -> int:
    return sum(int(Client(port).get("/boards-rendered/").text) for port in ports)


def _save_all(table: Table, number: int, begin: float) -> list[Save]:
    random, saves = Random(number), []
    for turn in range(SAVES):
        time.sleep(max(0, begin + (turn + random.random()) * SAVE_EVERY_SECONDS - time.time()))
        began = time.time()
        try:
            seconds = table.save().seconds
        except (RuntimeError, *NO_ANSWER):
            continue
        saves.append(Save(table.rounds, began, seconds))
    return saves
