"""Small requests, timed on an idle server and again while it does something heavy."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from statistics import median

from tools.bench import report
from tools.bench.table import Table
from tools.client import Client

Probe = Callable[[], float]  # Makes one request, and returns its seconds.

_UNLOADED_SAMPLES = 30
_PAUSE_SECONDS = 0.1
_MOST_ROUNDS = 15


def view(client: Client, path: str) -> float:
    answer = client.get(path)
    if answer.status != 200:
        raise RuntimeError(f"{path} answered {answer.status}.")
    return answer.seconds


def viewing(port: int, path: str) -> Probe:
    return partial(view, Client(port), path)


def saving(client: Client, league: str) -> Probe:
    """A long party is slower to save, so it moves on to a new one."""
    tables = [Table(Client(client.connection.port, client.cookies), league)]

    def probe() -> float:
        if tables[-1].rounds >= _MOST_ROUNDS:
            tables.append(Table(tables[-1].client, league))
        return tables[-1].save().seconds

    return probe


def unloaded(probes: dict[str, Probe]) -> dict[str, float]:
    return {name: median(probe() for _ in range(_UNLOADED_SAMPLES)) for name, probe in probes.items()}


def compare(when: str, probes: dict[str, Probe], usual: dict[str, float], work: list[Future[float]]) -> None:
    def sample(probe: Probe) -> list[float]:
        times = [probe()]
        while not all(each.done() for each in work):
            time.sleep(_PAUSE_SECONDS)
            times.append(probe())
        return times

    with ThreadPoolExecutor(len(probes)) as threads:
        for name, times in zip(probes, threads.map(sample, probes.values()), strict=True):
            what = f"{when}: 95% of {len(times)} {name} (the slowest {report.duration(max(times))})"
            report.ratio(what, report.percentile(times, 0.95), usual[name], 10)
