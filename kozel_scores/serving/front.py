"""The ASGI application. It sends each request to be held, to a thread, or to a worker process."""

import asyncio
import re
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from wsgiref.types import WSGIApplication

from django.urls import Resolver404, resolve

from kozel_scores.serving.connections import Gate
from kozel_scores.serving.handover import IN_SCOPE, Handover, Setback
from kozel_scores.serving.held_request import HeldRequest
from kozel_scores.serving.incoming import DiskFailed, Incoming
from kozel_scores.serving.messages import (
    CHUNK_BYTES,
    FRAMING,
    Answer,
    Body,
    ClientLeft,
    Receive,
    Request,
    Scope,
    Send,
    send_answer,
)
from kozel_scores.serving.polls import Polls
from kozel_scores.serving.revision_watcher import RevisionWatcher
from kozel_scores.serving.slots import NoSlot, Slots
from kozel_scores.serving.threads import Threads
from kozel_scores.serving.workers import Workers
from scoring import limits
from scoring.core.heavy_work import NeedsWorker, Rank, Work
from scoring.core.views.access import SLUG
from scoring.core.views.worker_jobs import whose_without_link

_THREADS = 8
_IN_LEAGUE = re.compile(f"/l/({SLUG})/")
_LONG_PAGES_KEPT = 1000
_KEPT_FOR_ANYONE = CHUNK_BYTES  # A larger body takes a file, and so needs a slot.
_LARGEST_FORM = limits.MEGABYTE
_LARGEST_IMPORT = limits.UPLOAD_BYTES * 8 // 5  # A preview's form has the file in base64, and the answers.


class Front:
    def __init__(self, application: WSGIApplication, gate: Gate, workers: Workers) -> None:
        self._gate, self._workers = gate, workers
        self._threads = Threads(application, _THREADS)
        self._revision_watcher, self._slots = RevisionWatcher(), Slots()
        self._polls = Polls(self._revision_watcher, self._ask_django)
        # Pages that needed a long league's timeline. Next time they go straight to its worker.
        self._long_pages: OrderedDict[str, NeedsWorker] = OrderedDict()

    def start(self) -> None:
        self._watching = asyncio.create_task(self._revision_watcher.run())

    def stop(self) -> None:
        """Ends whatever would keep the server from stopping."""
        self._polls.stop()
        self._workers.stop()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # WSGI cannot tell X_Forwarded_For from X-Forwarded-For, and a proxy replaces only the second.
        head = Request(scope | {"headers": [each for each in scope["headers"] if b"_" not in each[0]]})
        with head.held, suppress(ClientLeft):
            if any(name in FRAMING for name, _value in head.scope["headers"]):
                await self._serve_with_body(head, receive, send)
            else:  # As each of thousands of held requests is, so it takes no more than it needs.
                await send_answer(await self._answer(head, receive), send, and_close=self._gate.is_crowded)

    async def _serve_with_body(self, head: Request, receive: Receive, send: Send) -> None:
        incoming = Incoming(head, receive)
        try:
            answer = await self._receive_and_answer(head, incoming, receive)
        except NoSlot:
            answer = await self._explain(head, Setback.BUSY)
        except DiskFailed:
            answer = await self._explain(head, Setback.DISK_FAILED)
        if incoming.has_more:
            head.held.close()  # A refused client may be slow, and must not keep a slot meanwhile.
        await incoming.discard()
        await send_answer(answer, send, and_close=incoming.has_more or self._gate.is_crowded)

    async def _receive_and_answer(self, head: Request, incoming: Incoming, receive: Receive) -> Answer:
        if not await incoming.keep_up_to(_KEPT_FOR_ANYONE):
            if need := _need_of_import(head):
                return await self._import(need, head, incoming, receive)
            if incoming.may_fit(_LARGEST_FORM):
                head.held.enter_context(self._slots.taken(_need_without_link(head)))
            if not await incoming.keep_up_to(_LARGEST_FORM):
                return await self._explain(head, Setback.TOO_LARGE)
        return await self._answer(head.with_body(incoming.body), receive)

    async def _import(self, need: NeedsWorker, head: Request, incoming: Incoming, receive: Receive) -> Answer:
        """Only who may open the page may post to it. Merely parsing a large form is a worker's job."""
        page = await self._ask_django(replace(head, scope=head.scope | {"method": "GET"}).with_body(Body()))
        if page.status != 200:
            return page
        head.held.enter_context(self._slots.taken(need))
        if not await incoming.keep_up_to(_LARGEST_IMPORT):
            return await self._explain(head, Setback.FILE_TOO_LARGE)
        outcome = await self._workers.answer(need, head.with_body(incoming.body), receive)
        return await self._explain(head, outcome) if isinstance(outcome, Setback) else outcome

    async def _answer(self, request: Request, receive: Receive) -> Answer:
        if poll := self._polls.recognise(request):
            return await self._polls.answer(poll, request, receive, may_hold=not self._gate.is_crowded)
        answer = await self._ask_django(request, receive)
        if not request.only_reads and (slug := _slug_in(request)):
            self._revision_watcher.nudge(slug)
        return answer

    async def _ask_django(self, request: Request, receive: Receive | None = None) -> Answer:
        need = self._long_pages.get(request.scope["path"]) if request.only_reads else None
        if need is None:
            answer = await self._in_thread(request, handover := Handover())
            if (need := handover.need) is None:
                return answer
            self._remember(request, need)
        try:
            request.held.enter_context(self._slots.taken(need))
        except NoSlot:
            return await self._explain(request, Setback.BUSY)
        outcome = await self._workers.answer(need, request, receive)
        return await self._explain(request, outcome) if isinstance(outcome, Setback) else outcome

    async def _explain(self, request: Request, setback: Setback) -> Answer:
        """The page offers to resend the body, so give one only if it has passed Django's CSRF check."""
        return await self._in_thread(request.with_body(request.body), Handover(setback=setback))

    async def _in_thread(self, request: Request, handover: Handover) -> Answer:
        return await self._threads.answer(replace(request, scope=request.scope | {IN_SCOPE: handover}))

    def _remember(self, request: Request, need: NeedsWorker) -> None:
        if need.work is Work.STANDINGS and request.only_reads:
            self._long_pages[request.scope["path"]] = need
            if len(self._long_pages) > _LONG_PAGES_KEPT:
                self._long_pages.popitem(last=False)


def _need_of_import(head: Request) -> NeedsWorker | None:
    """As the view will state it. None for any other address."""
    with suppress(Resolver404):
        route = resolve(head.scope["path"])
        if route.view_name == "import":
            return NeedsWorker(Work.JOB, route.kwargs["slug"], Rank.OWNER)
        if route.view_name == "import_league":
            return _need_without_link(head)
    return None


def _need_without_link(head: Request) -> NeedsWorker:
    return NeedsWorker(Work.JOB, *whose_without_link(HeldRequest(head.scope)))


def _slug_in(request: Request) -> str | None:
    found = _IN_LEAGUE.match(request.scope["path"])
    return found[1] if found else None
