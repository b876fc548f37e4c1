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
class Desk:
    """A place for a worker. Its process is started when there is work."""

    process: WorkerProcess | None = None
    serving: str | None = None
    is_for_owner: bool = False
    since: float = 0  # When its latest turn began.


@dataclass(eq=False)
class _Ticket:
    whose: str
    is_for_owner: bool
    desk: asyncio.Future[Desk]


class Queue:
    def __init__(self, desks: int, *, keeps_leagues: bool) -> None:
        """With `keeps_leagues`, leagues spread over the desks, and return to the one with their cache."""
        self.desks = [Desk() for _ in range(desks)]
        self._keeps_leagues = keeps_leagues
        self._waiting: list[_Ticket] = []
        self._usual_desk: OrderedDict[str, Desk] = OrderedDict()

    @asynccontextmanager
    async def turn(self, whose: str, rank: Rank) -> AsyncIterator[Desk]:
        ticket = _Ticket(whose, rank is Rank.OWNER, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        try:
            while not ticket.desk.done():
                self._seat_the_waiting()
                await asyncio.wait([ticket.desk], timeout=_PATIENCE_SECONDS)
            yield ticket.desk.result()
        finally:
            if ticket.desk.done():
                ticket.desk.result().serving = None
            else:
                self._waiting.remove(ticket)
            self._seat_the_waiting()

    def _seat_the_waiting(self) -> None:
        for ticket in sorted(self._waiting, key=lambda each: not each.is_for_owner):
            if desk := self._desk_for(ticket):
                desk.serving, desk.is_for_owner, desk.since = (
                    ticket.whose,
                    ticket.is_for_owner,
                    time.monotonic(),
                )
                self._waiting.remove(ticket)
                self._note_usual(ticket.whose, desk)
                ticket.desk.set_result(desk)

    def _desk_for(self, ticket: _Ticket) -> Desk | None:
        free = [desk for desk in self.desks if desk.serving is None]
        if not free or any(desk.serving == ticket.whose for desk in self.desks):
            return None
        if not self._keeps_leagues:
            for_others = sum(desk not in free and not desk.is_for_owner for desk in self.desks)
            if not ticket.is_for_owner and for_others == len(self.desks) - 1:
                return None  # The last desk is kept for owners and the host.
            return max(free, key=lambda desk: desk.since)  # Its process may still be there.
        usual = self._usual_desk.get(ticket.whose)
        if usual in free:
            return usual
        # Moving costs a rebuild, so it is done only to get past another league's.
        if usual and time.monotonic() - usual.since < _PATIENCE_SECONDS:
            return None
        return min(free, key=lambda desk: desk.since)

    def _note_usual(self, whose: str, desk: Desk) -> None:
        self._usual_desk[whose] = desk
        self._usual_desk.move_to_end(whose)
        if len(self._usual_desk) > _REMEMBERED:
            self._usual_desk.popitem(last=False)
