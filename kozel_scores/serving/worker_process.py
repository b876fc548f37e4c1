"""The server's handle on one worker process. Its methods block, so call them from a thread."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from kozel_scores.serving import pipes
from kozel_scores.serving.messages import Answer, Body, Request
from scoring.core.heavy_work import Progress, Work

# A group of its own keeps Ctrl+C from it: the server ends it, and knows that it did.
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
else:
    _APART = {"process_group": 0}


_Listener = Callable[[Progress | pipes.Stoppable], None]


class WorkerFailed(Exception):
    pass


class WorkerProcess:
    def __init__(self) -> None:
        # Libraries make temporary files by name, and a killed process would leave them.
        self._scratch = tempfile.mkdtemp(prefix="kozel-worker-")
        own = {"TMPDIR": self._scratch, "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", "kozel_scores.serving.worker_main", self._scratch]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | own, **cast(Any, _APART)
        )
        self._to_worker = cast(IO[bytes], self._process.stdin)
        self._from_worker = cast(IO[bytes], self._process.stdout)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def answer(self, work: Work, request: Request, on_news: _Listener) -> Answer:
        (status, headers), body = self._exchange((work, request.scope), request.body, on_news)
        return Answer(status, headers, body)

    def call(self, function: Callable[[], None]) -> None:
        name = f"{function.__module__}.{function.__name__}"
        failure, _body = self._exchange(name, Body(), lambda news: None)
        if failure:
            raise WorkerFailed(failure)

    def kill(self) -> None:
        """This one does not block. Whoever is waiting for the worker gets WorkerFailed."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in (self._to_worker, self._from_worker):
            with suppress(OSError):
                pipe.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _exchange(self, task: object, body: Body, on_news: _Listener) -> tuple[Any, Body]:
        try:
            pipes.write(self._to_worker, task, body)
            while True:
                value, body = pipes.read(self._from_worker)
                if not isinstance(value, Progress | pipes.Stoppable):
                    return value, body
                on_news(value)
        except (EOFError, OSError, ValueError) as error:  # The last is of a pipe that we closed.
            raise WorkerFailed("The worker process ended before its work did.") from error
