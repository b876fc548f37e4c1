"""The ASGI application. It sends each request to be held, to a thread, or to a worker process."""

import asyncio
import re
from collections import OrderedDict
from dataclasses import replace
from wsgiref.types import WSGIApplication

from kozel_scores.serving.asker import Asker
from kozel_scores.serving.connections import Gate
from kozel_scores.serving.handover import IN_SCOPE, Handover, Setback
from kozel_scores.serving.lookout import Lookout
from kozel_scores.serving.messages import (
    Answer,
    ClientLeft,
    NotReceived,
    Receive,
    Request,
    Scope,
    Send,
    receive_request,
    send_answer,
)
from kozel_scores.serving.polls import Polls
from kozel_scores.serving.threads import Threads
from kozel_scores.serving.workers import Workers
from scoring import limits
from scoring.heavy_work import NeedsWorker, Work
from scoring.views.access import SLUG

_THREADS = 8
_IN_LEAGUE = re.compile(f"/l/({SLUG})/")
_LONG_PAGES_KEPT = 1000


class Front:
    def __init__(self, application: WSGIApplication, gate: Gate, workers: Workers) -> None:
        self._gate, self._workers = gate, workers
        self._threads = Threads(application, _THREADS)
        self._lookout = Lookout()
        self._polls = Polls(self._lookout, self._ask_django)
        # Pages that needed a long league's timeline. Next time they go straight to its worker.
        self._long_pages: OrderedDict[str, NeedsWorker] = OrderedDict()

    def start(self) -> None:
        self._looking_out = asyncio.create_task(self._lookout.run())

    def stop(self) -> None:
        """Ends whatever would keep the server from stopping."""
        self._polls.stop()
        self._workers.stop()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            answer = await self._answer(await receive_request(scope, receive), receive)
        except NotReceived as refusal:
            answer = refusal.answer
        except ClientLeft:
            return
        await send_answer(answer, send, and_close=self._gate.is_crowded)

    async def _answer(self, request: Request, receive: Receive) -> Answer:
        if poll := self._polls.recognise(request):
            return await self._polls.answer(poll, request, receive, may_hold=not self._gate.is_crowded)
        answer = await self._ask_django(request, receive)
        if not request.only_reads and (slug := _slug_in(request)):
            self._lookout.nudge(slug)
        return answer

    async def _ask_django(self, request: Request, receive: Receive | None = None) -> Answer:
        need = self._foreseen_need(request)
        if need is None:
            answer = await self._in_thread(request, handover := Handover())
            if (need := handover.need) is None:
                return answer
            self._remember(request, need)
        outcome = await self._workers.answer(need, request, receive)
        if isinstance(outcome, Setback):
            return await self._in_thread(request, Handover(setback=outcome))
        return outcome

    async def _in_thread(self, request: Request, handover: Handover) -> Answer:
        return await self._threads.answer(replace(request, scope=request.scope | {IN_SCOPE: handover}))

    def _foreseen_need(self, request: Request) -> NeedsWorker | None:
        if request.only_reads:
            return self._long_pages.get(request.scope["path"])
        if request.body.size <= limits.MEGABYTE:
            return None
        # Merely parsing so large a form is heavy work.
        return NeedsWorker(Work.JOB, _slug_in(request) or Asker(request.scope).META["REMOTE_ADDR"])

    def _remember(self, request: Request, need: NeedsWorker) -> None:
        if need.work is Work.STANDINGS and request.only_reads:
            self._long_pages[request.scope["path"]] = need
            if len(self._long_pages) > _LONG_PAGES_KEPT:
                self._long_pages.popitem(last=False)


def _slug_in(request: Request) -> str | None:
    found = _IN_LEAGUE.match(request.scope["path"])
    return found[1] if found else None
