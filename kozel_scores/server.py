"""waitress, set up for hundreds of phones that mostly sit idle."""

import gc
import selectors
import socket
import sys
import time
from contextlib import suppress
from typing import Any, NoReturn

from django.core.handlers.wsgi import WSGIHandler
from waitress import wasyncore
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from scoring import limits

_MOST_CONNECTIONS = 2000
_SWEEP_SECONDS = 1


def serve(application: WSGIHandler, listener: socket.socket) -> None:
    connections = Connections()
    create_server(
        application,
        map=connections,
        _dispatcher=Lanes(),
        sockets=[listener],
        connection_limit=_connection_limit(),
        # Well past our own limit, so that an ordinary oversized file gets our message.
        max_request_body_size=4 * limits.UPLOAD_BYTES,
        clear_untrusted_proxy_headers=False,  # `believe_proxy` reads them, for any WSGI server alike.
        ident=None,
    )
    # A save gives up the interpreter at every query, and beside a long job waits this long to get it back.
    sys.setswitchinterval(0.0002)
    gc.freeze()
    with suppress(KeyboardInterrupt):
        connections.serve_forever()


class Lanes(ThreadedTaskDispatcher):
    """Keeps threads apart for parties, so that no import, export or replay can hold up a round."""

    def __init__(self) -> None:
        super().__init__()
        self._polls, self._parties = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        for lane, threads in ((self._polls, 1), (self._parties, 3), (self, 4)):
            lane.set_thread_count(threads)

    def add_task(self, task: Any) -> None:
        path = getattr(task.requests[0], "path", "")
        if "/p/" not in path and not path.endswith("/outbox/"):
            super().add_task(task)
        else:
            (self._polls if path.endswith(("/live/", "/facts/")) else self._parties).add_task(task)


class Connections(dict[int, Any]):
    """waitress's sockets by descriptor, and an event loop for them.

    Its own loop asks every socket what it is waiting for on every turn, so that each poll
    costs more with each phone. This one asks only those where something is going on.
    """

    def __init__(self) -> None:
        super().__init__()
        self._selector = selectors.DefaultSelector()
        self._waiting_for: dict[int, int] = {}
        self._busy: set[int] = set()

    def __setitem__(self, descriptor: int, channel: Any) -> None:
        super().__setitem__(descriptor, channel)
        self._busy.add(descriptor)

    def __delitem__(self, descriptor: int) -> None:
        super().__delitem__(descriptor)
        self._wait_for(descriptor, 0)
        self._busy.discard(descriptor)

    def serve_forever(self) -> NoReturn:
        while True:
            # Idle sockets are asked now and then too: that is how waitress times them out.
            self._busy.update(self)
            until = time.monotonic() + _SWEEP_SECONDS
            while time.monotonic() < until:
                self._turn()

    def _turn(self) -> None:
        for descriptor in list(self._busy):
            channel = self[descriptor]
            events = selectors.EVENT_READ * bool(channel.readable()) | selectors.EVENT_WRITE * bool(
                channel.writable()
            )
            self._wait_for(descriptor, events)
            if events == selectors.EVENT_READ:
                self._busy.remove(descriptor)
        for key, events in self._selector.select(_SWEEP_SECONDS):
            for event, handle in (
                (selectors.EVENT_READ, wasyncore.read),
                (selectors.EVENT_WRITE, wasyncore.write),
            ):
                if events & event and key.fd in self:
                    self._busy.add(key.fd)
                    handle(self[key.fd])

    def _wait_for(self, descriptor: int, events: int) -> None:
        before = self._waiting_for.pop(descriptor, 0)
        if before and before != events:
            self._selector.unregister(descriptor)
        if events and before != events:
            self._selector.register(descriptor, events)
        if events:
            self._waiting_for[descriptor] = events


def _connection_limit() -> int:
    if sys.platform == "win32":
        return 500  # Its select() takes 512 sockets.
    import resource

    spare = 100  # For the database and static files.
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < allowed < _MOST_CONNECTIONS + spare:
        allowed = min(_MOST_CONNECTIONS + spare, ceiling) if ceiling > 0 else _MOST_CONNECTIONS + spare
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        return allowed - spare
    return _MOST_CONNECTIONS
