"""Whether importing and exporting grow in step with the league. Timed in this process, without start-up."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from scoring.models import League
from scoring.transfer.exports import WRITERS
from scoring.transfer.importing import carry_out, read_file
from tools.bench import report
from tools.bench.table import Table
from tools.client import Client
from tools.server import Server


def measure_files(large: League, small: League) -> None:
    for kind in WRITERS:
        # The small league runs before and after, so that a drift in the machine's speed cancels out.
        times = [_out_and_in(league, kind) for league in (small, small, large, small, small)]
        of_large = times.pop(2)
        for step, action in enumerate(("Exporting", "Importing")):
            what = f"{action} {kind.upper()}, 10,000 parties against 1,000"
            report.ratio(what, of_large[step], mean(each[step] for each in times), 12)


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


def _out_and_in(league: League, kind: str) -> tuple[float, float]:
    stream, began = io.BytesIO(), time.perf_counter()
    WRITERS[kind](league, stream)
    exported = time.perf_counter()
    carry_out(read_file(stream, f"league.{kind}", League()), {})
    return exported - began, time.perf_counter() - exported
