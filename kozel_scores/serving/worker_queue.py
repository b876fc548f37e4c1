"""Who gets which worker, and when. One league's requests go one at a time, so it cannot take them all."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from kozel_scores.serving.worker_process import WorkerProcess
from scoring.core.heavy_work import Rank

_PATIENCE_SECONDS = 0.5
_REMEMBERED = 1000


@dataclass(eq=False)
class Worker:
    """Its process is started when there is work."""

    process: WorkerProcess | None = None
    serving: str | None = None
    is_for_owner: bool = False
    since: float = 0  # When its latest turn began.


@dataclass(eq=False)
class _Ticket:
    whose: str
    is_for_owner: bool
    worker: asyncio.Future[Worker]


class WorkerQueue:
    def __init__(self, workers: int, *, keeps_leagues: bool) -> None:
        """With `keeps_leagues`, leagues spread over the workers, and return to the one with their cache."""
        self.workers = [Worker() for _ in range(workers)]
        self._keeps_leagues = keeps_leagues
        self._waiting: list[_Ticket] = []
        self._usual_worker: OrderedDict[str, Worker] = OrderedDict()

    @asynccontextmanager
    async def turn(self, whose: str, rank: Rank) -> AsyncIterator[Worker]:
        ticket = _Ticket(whose, rank is Rank.OWNER, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        try:
            while not ticket.worker.done():
                self._seat_the_waiting()
                await asyncio.wait([ticket.worker], timeout=_PATIENCE_SECONDS)
            yield ticket.worker.result()
        finally:
            if ticket.worker.done():
                ticket.worker.result().serving = None
            else:
                self._waiting.remove(ticket)
            self._seat_the_waiting()

    def _seat_the_waiting(self) -> None:
        for ticket in sorted(self._waiting, key=lambda each: not each.is_for_owner):
            if worker := self._worker_for(ticket):
                worker.serving, worker.is_for_owner, worker.since = (
                    ticket.whose,
                    ticket.is_for_owner,
                    time.monotonic(),
                )
                self._waiting.remove(ticket)
                self._note_usual(ticket.whose, worker)
                ticket.worker.set_result(worker)

    def _worker_for(self, ticket: _Ticket) -> Worker | None:
        free = [worker for worker in self.workers if worker.serving is None]
        if not free or any(worker.serving == ticket.whose for worker in self.workers):
            return None
        if not self._keeps_leagues:
            for_others = sum(worker not in free and not worker.is_for_owner for worker in self.workers)
            if not ticket.is_for_owner and for_others == len(self.workers) - 1:
                return None  # The last worker is kept for owners and the host.
            return max(free, key=lambda worker: worker.since)  # Its process may still be there.
        usual = self._usual_worker.get(ticket.whose)
        if usual in free:
            return usual
        # Moving costs a rebuild, so it is done only to get past another league's.
        if usual and time.monotonic() - usual.since < _PATIENCE_SECONDS:
            return None
        return min(free, key=lambda worker: worker.since)

    def _note_usual(self, whose: str, worker: Worker) -> None:
        self._usual_worker[whose] = worker
        self._usual_worker.move_to_end(whose)
        if len(self._usual_worker) > _REMEMBERED:
            self._usual_worker.popitem(last=False)
