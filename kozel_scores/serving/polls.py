"""Holds a page's question, "has anything changed?", until something has. A held request costs no thread."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from django.conf import settings

from kozel_scores.serving.held_request import HeldRequest
from kozel_scores.serving.messages import Answer, ClientLeft, Receive, Request, until_client_leaves
from kozel_scores.serving.revision_watcher import RevisionWatcher
from scoring.core.views.http import is_script
from scoring.middleware.allowed_hosts import is_for_us
from scoring.middleware.polling import UNCHANGED, Audience, Poll, subject_of

LONGEST_HOLD_SECONDS = 25  # Proxies and mobile networks begin to cut a silent connection at 30.
_UNCHANGED = Answer(200, [(name.lower().encode(), value.encode()) for name, value in UNCHANGED.items()])
_REFUSALS_AT_ONCE = 2
# A script's answer is neither shown as a page nor cached, and each header is paid for by each phone.
_FOR_PAGES_ONLY = {
    b"content-security-policy",
    b"cross-origin-opener-policy",
    b"referrer-policy",
    b"vary",
    b"x-frame-options",
    b"x-robots-tag",
}


class Polls:
    def __init__(
        self, revision_watcher: RevisionWatcher, ask_django: Callable[[Request], Awaitable[Answer]]
    ) -> None:
        self._revision_watcher, self._ask_django = revision_watcher, ask_django
        self._rendering: dict[tuple[object, ...], asyncio.Future[Answer]] = {}
        self._refusing = asyncio.Semaphore(_REFUSALS_AT_ONCE)
        self._is_stopping = False

    def recognise(self, request: Request) -> Poll | None:
        """None for any other request, and for a poll that Django would turn away before reading it."""
        scope = request.scope
        subject = subject_of(scope["path"]) if scope["method"] == "GET" else None
        if subject is None:
            return None
        held = HeldRequest(scope)
        is_insecure = settings.SECURE_SSL_REDIRECT and held.META["wsgi.url_scheme"] != "https"
        return Poll.of(held, subject) if is_for_us(held) and not is_insecure else None

    async def answer(self, poll: Poll, request: Request, receive: Receive, *, may_hold: bool) -> Answer:
        seconds = min(poll.wait, LONGEST_HOLD_SECONDS) if may_hold else 0
        until = time.monotonic() + seconds
        with self._revision_watcher.watching(poll.subject) as watched:
            audience = poll.audience(watched.state)
            # What is known may be a moment old. That is enough to hold a request, but not to answer it.
            if not (seconds and poll.has_seen(audience)):
                await self._revision_watcher.read_afresh(poll.subject.slug)
                audience = poll.audience(watched.state)
            while poll.has_seen(audience):
                if self._is_stopping or time.monotonic() >= until:
                    return _UNCHANGED
                await watched.sleep(until - time.monotonic(), receive)
                audience = poll.audience(watched.state)
        if audience is None:
            return await self._refuse(request, receive)
        return await self._news(poll, audience, request)

    def stop(self) -> None:
        self._is_stopping = True
        self._revision_watcher.wake_all()

    async def _news(self, poll: Poll, audience: Audience, request: Request) -> Answer:
        """One phone's request is rendered, and those that stand as it does share its answer."""
        if not is_script(poll.request):  # Its answer would renew its own cookie.
            return await self._ask_django(request)
        key = poll.sharing_key(audience)
        if rendering := self._rendering.get(key):
            answer = await rendering
            return answer if _suits_others(answer) else await self._ask_django(request)
        # Without what this one phone has seen, since the others may have seen less.
        unqualified = replace(request, scope=request.scope | {"query_string": b""})
        rendering = self._rendering[key] = asyncio.create_task(self._render(unqualified))
        rendering.add_done_callback(lambda _done: self._rendering.pop(key))
        return await rendering

    async def _render(self, request: Request) -> Answer:
        answer = await self._ask_django(request)
        return replace(answer, headers=[each for each in answer.headers if each[0] not in _FOR_PAGES_ONLY])

    async def _refuse(self, request: Request, receive: Receive) -> Answer:
        """Django gives each phone its own cause. Thousands shut out at once must not take every thread."""
        leaving = asyncio.create_task(until_client_leaves(receive)) if self._refusing.locked() else None
        try:
            async with self._refusing:
                if leaving and leaving.done():
                    raise ClientLeft
                return await self._ask_django(request)
        finally:
            if leaving:
                leaving.cancel()


def _suits_others(answer: Answer) -> bool:
    sets_cookie = any(name == b"set-cookie" for name, _value in answer.headers)
    return (answer.status == 200 or answer.status >= 500) and not sets_cookie
