"""Runs the reader of a workbook in a process that can be thrown away, under limits of time and memory.

calamine holds every cell between a sheet's farthest two, and aborts when memory runs out.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import psutil

from scoring import limits

SHEET_LIST = "sheets.json"  # Beside the workbook, as is a file of rows for each sheet, named by its index.

_PROGRAM = "scoring.transfer.files.workbook_main"
_SECONDS_BETWEEN_LOOKS = 0.005  # Memory can fill at 2 MB in a millisecond.
_MOST_WAITING = 20  # How many times its processor's time a process may take by the clock.
_UNCAUGHT_EXCEPTION = 1

if sys.platform == "win32":
    _NO_WINDOW = subprocess.CREATE_NO_WINDOW
else:
    _NO_WINDOW = 0


class Bounds(NamedTuple):
    unpacked_bytes: int
    sheets: int
    columns: int
    letters: int  # Of a cell.
    exports: list[list[str]]  # The titles of our own workbook's sheets, in each language.


class ExitStatus(IntEnum):
    """The reader's exit status."""

    READ = 0
    DAMAGED = 70
    PASSWORD = 71
    TEXT_DOCUMENT = 72
    TOO_LARGE_UNPACKED = 73
    TOO_MANY_SHEETS = 74
    TOO_MANY_CELLS = 75
    OUT_OF_MEMORY = 76
    OUT_OF_TIME = 77


def run_reader(workbook: Path, bounds: Bounds) -> ExitStatus:
    """Waits for its end, so its memory is free again before any row is taken."""
    log = workbook.with_name("log")
    with (
        log.open("wb") as output,
        subprocess.Popen(
            [sys.executable, "-P", "-m", _PROGRAM, workbook, json.dumps(bounds)],
            stdin=subprocess.PIPE,  # It ends when this closes, as it does if we are killed.
            stdout=output,
            stderr=output,
            env=os.environ | {"PYTHONPATH": _import_path()},
            creationflags=_NO_WINDOW,
        ) as process,
    ):
        try:
            excess = _watch(process, _seconds_for(workbook))
        finally:
            with suppress(psutil.Error):
                for member in _family(process.pid) if process.poll() is None else ():
                    member.kill()
    if excess:
        return excess
    if process.returncode == _UNCAUGHT_EXCEPTION:
        raise RuntimeError(f"The reader of workbooks failed:\n{log.read_text(errors='replace')}")
    # Any other status is of an abort, or of the system's killing it.
    return (
        ExitStatus(process.returncode) if process.returncode in list(ExitStatus) else ExitStatus.OUT_OF_MEMORY
    )


def _import_path() -> str:
    """This very copy of the package, installed or not. `-P` keeps the current folder out."""
    package_root = str(Path(__file__).parents[3])
    return os.pathsep.join(filter(None, [package_root, os.environ.get("PYTHONPATH")]))


def _seconds_for(workbook: Path) -> float:
    megabytes = workbook.stat().st_size / limits.MEGABYTE
    return min(limits.READER_SECONDS * (1 + megabytes), limits.READER_SECONDS_AT_MOST)


def _watch(process: subprocess.Popen[bytes], most_seconds: float) -> ExitStatus | None:
    """The limit that it passed, if any. The processor's time is counted, so a busy machine does no harm."""
    deadline = time.monotonic() + _MOST_WAITING * most_seconds
    while process.poll() is None:
        with suppress(psutil.Error):  # It has just ended.
            family = _family(process.pid)
            if sum(each.memory_info().rss for each in family) > limits.READER_MEMORY:
                return ExitStatus.OUT_OF_MEMORY
            seconds = sum(each.cpu_times().user + each.cpu_times().system for each in family)
            if seconds > most_seconds or time.monotonic() > deadline:
                return ExitStatus.OUT_OF_TIME
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return None


def _family(pid: int) -> list[psutil.Process]:
    """On Windows a virtual environment's python.exe is a launcher, whose child does the work."""
    head = psutil.Process(pid)
    return [*head.children(recursive=True), head]
