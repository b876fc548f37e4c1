"""Requests and answers, kept whole, so that a slow phone never ties up a thread or a worker."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, Any

from scoring import limits

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

CHUNK_BYTES = 256 * 1024
# Well past our own limit, so that an ordinary oversized file gets the page's message.
LARGEST_REQUEST = 4 * limits.UPLOAD_BYTES
_SILENCE_SECONDS = 120


class Body:
    """Bytes that move to a nameless file once there are many. It can be read any number of times."""

    def __init__(self, content: bytes = b"") -> None:
        self._content, self.size = content, len(content)
        self._file: IO[bytes] | None = None

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        self._content += chunk
        if self.size > CHUNK_BYTES:
            self._file = self._file or TemporaryFile()  # noqa: SIM115 - it goes with the body
            self._file.write(self._content)
            self._content = b""

    def chunks(self) -> Iterator[tuple[bytes, bool]]:
        """At least one, each with whether more follow."""
        if self._file is None:
            yield self._content, False
            return
        for start in range(0, self.size, CHUNK_BYTES):
            self._file.seek(start)
            yield self._file.read(CHUNK_BYTES), start + CHUNK_BYTES < self.size

    def __del__(self) -> None:
        if self._file:
            with suppress(OSError):  # On a full disk, closing tries to write again.
                self._file.close()


@dataclass
class Request:
    scope: Scope
    body: Body = field(default_factory=Body)

    @property
    def only_reads(self) -> bool:
        return self.scope["method"] in ("GET", "HEAD")


@dataclass
class Answer:
    status: int
    headers: Headers
    body: Body = field(default_factory=Body)


class ClientLeft(Exception):
    """Nobody is waiting for the answer any more."""


class NotReceived(Exception):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        headers = [(b"content-type", b"text/plain"), (b"content-length", b"%d" % len(why))]
        self.answer = Answer(status, [*headers, (b"connection", b"close")], Body(why.encode()))


async def receive_request(scope: Scope, receive: Receive) -> Request:
    # WSGI cannot tell X_Forwarded_For from X-Forwarded-For, and a proxy replaces only the second.
    headers = [header for header in scope["headers"] if b"_" not in header[0]]
    framing = {name: value for name, value in headers if name in (b"content-length", b"transfer-encoding")}
    if not framing:
        return Request(scope | {"headers": headers})
    body = await _receive_body(receive, int(framing.get(b"content-length", 0)))
    headers = [header for header in headers if header[0] not in framing]
    return Request(scope | {"headers": [*headers, (b"content-length", b"%d" % body.size)]}, body)


async def send_answer(answer: Answer, send: Send, *, and_close: bool) -> None:
    headers = [*answer.headers, (b"connection", b"close")] if and_close else answer.headers
    await send({"type": "http.response.start", "status": answer.status, "headers": headers})
    for chunk, has_more in answer.body.chunks():
        await send({"type": "http.response.body", "body": chunk, "more_body": has_more})
        if has_more:
            await asyncio.sleep(0)  # A fast reader of a large file would otherwise have the loop to itself.


async def until_client_leaves(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _receive_body(receive: Receive, announced: int) -> Body:
    body, has_more = Body(), True
    while max(announced, body.size) <= LARGEST_REQUEST:
        if not has_more:
            return body
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise NotReceived(408, "The request did not arrive whole.") from None
        if message["type"] == "http.disconnect":
            raise ClientLeft
        try:
            body.add(message.get("body", b""))
        except OSError:
            raise NotReceived(503, "The server's disk is full or failing.") from None
        has_more = message.get("more_body", False)
    raise NotReceived(413, "What was sent is too large.")
