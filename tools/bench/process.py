"""What a server's process uses, as Linux counts it."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bench import report
from tools.server import Server

_PROCESSES = Path("/proc")


def measure_memory(server: Server) -> None:
    what = "Peak memory of that server, over all of the above"
    if not _PROCESSES.exists():
        report.row(what, "not measured: needs Linux")
        return
    peak = int(re.findall(r"VmHWM:\s+(\d+)", _read(server, "status"))[0]) * 1024 / 1e6
    report.row(what, f"{peak:.0f} MB", "120 MB", met=peak <= 120)


@contextmanager
def measuring_processor(servers: list[Server]) -> Iterator[None]:
    what = "Processor time of the app meanwhile"
    if not _PROCESSES.exists():
        yield
        report.row(what, "not measured: needs Linux")
        return
    began, used = time.monotonic(), sum(map(_processor_seconds, servers))
    yield
    share = (sum(map(_processor_seconds, servers)) - used) / (time.monotonic() - began)
    report.row(what, f"{share:.0%} of one core")


def _processor_seconds(server: Server) -> float:
    user, system = _read(server, "stat").rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _read(server: Server, name: str) -> str:
    return (_PROCESSES / str(server.process.pid) / name).read_text()
