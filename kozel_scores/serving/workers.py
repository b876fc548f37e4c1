"""Heavy work in other processes: its queues, its time limit, its progress, and clearing up after it."""

import asyncio
import logging
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Self

from kozel_scores.serving.handover import Setback
from kozel_scores.serving.messages import Answer, ClientLeft, Receive, Request, until_client_leaves
from kozel_scores.serving.pipes import Stoppable
from kozel_scores.serving.worker_process import WorkerFailed, WorkerProcess
from kozel_scores.serving.worker_queue import Worker, WorkerQueue
from scoring.core.heavy_work import NeedsWorker, Progress, Work, use_workers
from scoring.hosting import maintenance

logger = logging.getLogger(__name__)

_WORKERS = 3  # For each kind of work.
TIME_LIMIT_SECONDS = 14 * 60  # Proxies are set to wait for 15.
_IDLE_SECONDS = 60  # Then a job's worker gives its memory back. One with standings stays.
_TICKET = re.compile(rb"(?:^|&)progress=([0-9a-z-]{8,64})(?:&|$)")


class _Job:
    def __init__(self, need: NeedsWorker, request: Request) -> None:
        self.need, self.request = need, request
        self.progress, self.has_begun, self.only_reads = Progress(""), False, request.only_reads
        self.became_stoppable = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    @property
    def may_be_dropped(self) -> bool:
        """A change that has begun runs to its end, and so does a timeline, which the next reader needs."""
        return not self.has_begun or (self.only_reads and self.need.work is Work.JOB)

    def note(self, news: Progress | Stoppable) -> None:
        """Called from a thread."""
        if isinstance(news, Progress):
            self.progress = news
        else:
            self.only_reads = True
            self._loop.call_soon_threadsafe(self.became_stoppable.set)

    async def until_abandoned(self, receive: Receive | None) -> None:
        await (until_client_leaves(receive) if receive else asyncio.Event().wait())
        if not self.may_be_dropped:
            await self.became_stoppable.wait()


class Workers:
    def __init__(self) -> None:
        self._queues = {work: WorkerQueue(_WORKERS, keeps_leagues=work is Work.STANDINGS) for work in Work}
        self._threads = ThreadPoolExecutor(_WORKERS * len(self._queues), "worker")
        self._processes: set[WorkerProcess] = set()
        self._jobs: dict[str, _Job] = {}
        self._clearing = threading.Lock()
        self._is_stopping = False

    def __enter__(self) -> Self:
        use_workers(self)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        use_workers(None)

    def stop(self) -> None:
        """What a stopped job had staged is cleared at the next start."""
        self._is_stopping = True
        for process in list(self._processes):
            self._end(process)

    def progress_of(self, ticket: str) -> Progress | None:
        job = self._jobs.get(ticket)
        return job.progress if job else None

    def call(self, function: Callable[[], None]) -> None:
        """In a process of its own and with no time limit, since a daily backup must not be crowded out."""
        try:
            process = self._start()
            try:
                process.call(function)
            finally:
                self._end(process)
        except WorkerFailed:
            if not self._is_stopping:
                raise

    async def answer(self, need: NeedsWorker, request: Request, receive: Receive | None) -> Answer | Setback:
        job = _Job(need, request)
        running = asyncio.create_task(self._in_turn(job))
        leaving = asyncio.create_task(job.until_abandoned(receive))
        try:
            with self._known_by_ticket(job):
                await asyncio.wait([running, leaving], return_when=asyncio.FIRST_COMPLETED)
                if not running.done() and job.may_be_dropped:
                    running.cancel()
                    raise ClientLeft
                return await running
        finally:
            leaving.cancel()

    async def _in_turn(self, job: _Job) -> Answer | Setback:
        async with self._queues[job.need.work].turn(job.need.whose, job.need.rank) as worker:
            job.has_begun = True
            return await self._in_worker(worker, job)

    async def _in_worker(self, worker: Worker, job: _Job) -> Answer | Setback:
        loop, answer = asyncio.get_running_loop(), None
        try:
            if not (worker.process and worker.process.is_alive):
                self._vacate(worker)
                worker.process = self._start()
            async with asyncio.timeout(TIME_LIMIT_SECONDS):
                answer = await loop.run_in_executor(
                    self._threads, worker.process.answer, job.need.work, job.request, job.note
                )
            return answer
        except TimeoutError:
            logger.error("A job passed its time limit and was stopped.")
            return Setback.TOO_LONG
        except WorkerFailed as error:
            if not self._is_stopping:
                logger.error("%s", error)
            return Setback.STOPPED
        finally:
            if answer is None:
                self._vacate(worker, clears_up=job.need.work is Work.JOB and not job.only_reads)
            elif job.need.work is Work.JOB:
                loop.call_later(_IDLE_SECONDS, self._vacate_if_idle, worker, worker.since)

    def _vacate_if_idle(self, worker: Worker, since: float) -> None:
        if worker.since == since and worker.serving is None:
            self._vacate(worker)

    def _vacate(self, worker: Worker, *, clears_up: bool = False) -> None:
        process, worker.process = worker.process, None
        if process:
            process.kill()
            threading.Thread(target=self._see_off, args=(process, clears_up), daemon=True).start()

    def _see_off(self, process: WorkerProcess, clears_up: bool) -> None:
        self._end(process)
        if clears_up:
            try:
                with self._clearing:
                    self.call(maintenance.clear_abandoned)
            except WorkerFailed as error:
                logger.error("Clearing up after a stopped job failed: %s", error)

    def _start(self) -> WorkerProcess:
        if self._is_stopping:
            raise WorkerFailed("The server is stopping.")
        try:
            process = WorkerProcess()
        except OSError as error:
            raise WorkerFailed(f"A worker process could not be started: {error}") from error
        self._processes.add(process)
        return process

    def _end(self, process: WorkerProcess) -> None:
        process.close()
        self._processes.discard(process)

    @contextmanager
    def _known_by_ticket(self, job: _Job) -> Iterator[None]:
        found = _TICKET.search(job.request.scope["query_string"])
        ticket = found[1].decode() if found else None
        if ticket is None or ticket in self._jobs:  # A retry waits behind the first, whose progress stands.
            yield
            return
        self._jobs[ticket] = job
        try:
            yield
        finally:
            del self._jobs[ticket]
