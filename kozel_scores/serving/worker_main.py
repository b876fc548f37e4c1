"""The program of a worker process. It does what the server writes to it, and ends when the server does."""

import asyncio
import gc
import os
import shutil
import sys
import threading
import time
import traceback
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import IO, Any, NoReturn

import django
from django.core.handlers.wsgi import WSGIHandler
from django.utils.module_loading import import_string

from kozel_scores.serving import pipes
from kozel_scores.serving.messages import Answer, Body, Request
from kozel_scores.serving.threads import Threads
from scoring import limits
from scoring.core.heavy_work import Progress, Work, hearing_progress

_MOST_MEMORY = 2048 * limits.MEGABYTE
_NICENESS = 10
_PROGRESS_EVERY_SECONDS = 0.2
# A timeline or a file's parties are many objects that all stay. Searching them for garbage is wasted.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(scratch: str) -> None:
    from_server, to_server = _take_pipes()
    tasks: SimpleQueue[tuple[Any, Body]] = SimpleQueue()
    threading.Thread(target=_listen, args=(from_server, tasks, scratch), daemon=True).start()
    _limit_this_process()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    django.setup()
    with asyncio.Runner() as runner, suppress(BrokenPipeError):
        while True:
            task, body = tasks.get()
            if isinstance(task, str):
                pipes.write(to_server, _failure_of(task))
                continue
            work, scope = task
            answer = runner.run(_answer(Request(scope, body), to_server))
            pipes.write(to_server, (answer.status, answer.headers), answer.body)
            del answer, body
            if work is Work.JOB:
                gc.collect()  # An error's traceback or a page's context holds the request in a cycle.


async def _answer(request: Request, to_server: IO[bytes]) -> Answer:
    with hearing_progress(_Reporter(to_server), lambda: pipes.write(to_server, pipes.Stoppable())):
        return await _threads().answer(request)


@cache
def _threads() -> Threads:
    return Threads(WSGIHandler(), 1)


def _failure_of(function: str) -> str | None:
    try:
        import_string(function)()
    except Exception:
        return traceback.format_exc()
    return None


class _Reporter:
    def __init__(self, to_server: IO[bytes]) -> None:
        self._to_server, self._stage, self._due = to_server, "", 0.0

    def __call__(self, progress: Progress) -> None:
        if progress.stage != self._stage or time.monotonic() > self._due:
            self._stage, self._due = progress.stage, time.monotonic() + _PROGRESS_EVERY_SECONDS
            pipes.write(self._to_server, progress)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves them off the standard streams, so that a stray print cannot garble an answer."""
    from_server, to_server = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return from_server, to_server


def _listen(from_server: IO[bytes], tasks: SimpleQueue[tuple[Any, Body]], scratch: str) -> NoReturn:
    """The pipe closes with the server, however that ends."""
    try:
        while True:
            tasks.put(pipes.read(from_server))
    except EOFError:
        pass
    except BaseException:
        traceback.print_exc()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return  # It is started at a low priority there, and has no cap.
    import resource

    os.nice(_NICENESS)
    with suppress(ValueError, OSError):  # The host's own cap may be lower.
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    main(sys.argv[1])
