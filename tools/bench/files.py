"""Whether importing and exporting grow in step with the league. Timed in this process, without start-up."""

import io
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import mean

from scoring.models import League
from scoring.transfer.exports.writers import WRITERS
from scoring.transfer.importing import carry_out, read_file
from tools.bench import report
from tools.bench.table import Table
from tools.client import Client
from tools.server import Server

_LEAST_SECONDS = 5


def measure_files(large: League, small: League) -> None:
    for kind in WRITERS:
        exports = {league: partial(_export, league, kind) for league in (large, small)}
        _compare(f"Exporting {kind.upper()}", exports[large], exports[small])
        _compare(
            f"Importing {kind.upper()}", *(partial(_import, export(), kind) for export in exports.values())
        )


def measure_saves_during_import(server: Server, client: Client, source: League, playing: League) -> None:
    path = server.folder / "league.json"
    with path.open("wb") as stream:
        WRITERS["json"](source, stream)
    table, saves = Table(client, playing.get_absolute_url()), []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(server.command, "import", str(path), "--league", playing.slug)
        while not importing.done() and table.rounds < 400:
            saves.append(table.save(1).seconds)
            time.sleep(0.2)
        importing.result()
    report.row(
        "Saves while `kozel import` adds 10,000 parties to their league",
        f"{len(saves)} saves, the slowest {report.duration(max(saves))}",
    )


def _compare(action: str, large: Callable[[], object], small: Callable[[], object]) -> None:
    """The small league runs before and after, and quick ones run again, so that a drift in speed cancels."""
    of_large: list[float] = []
    of_small: list[float] = []
    while sum(of_large) < _LEAST_SECONDS:
        for times, work in [(of_small, small)] * 2 + [(of_large, large)] + [(of_small, small)] * 2:
            began = time.perf_counter()
            work()
            times.append(time.perf_counter() - began)
    report.ratio(f"{action}, 10,000 parties against 1,000", mean(of_large), mean(of_small), 12)


def _export(league: League, kind: str) -> io.BytesIO:
    stream = io.BytesIO()
    WRITERS[kind](league, stream)
    return stream


def _import(stream: io.BytesIO, kind: str) -> None:
    carry_out(read_file(stream, f"league.{kind}", League()), {})
