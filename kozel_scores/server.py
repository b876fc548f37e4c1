"""uvicorn, set up for thousands of phones that mostly wait."""

import asyncio
import gc
import signal
import socket
from contextlib import suppress
from typing import cast
from wsgiref.types import WSGIApplication

import uvicorn

from kozel_scores.serving.connections import Gate
from kozel_scores.serving.front import Front
from kozel_scores.serving.slow_clients import TimedConnection
from kozel_scores.serving.workers import Workers

_KEEP_ALIVE_SECONDS = 75  # Longer than the proxies', so that it is never we who close under a request.
_STOP_SECONDS = 2
_TICKS_A_SECOND = 10  # uvicorn's.
_LARGEST_HEADERS = 256 * 1024  # A phone has a cookie for each league.
# Each held request is dozens of living objects, and at the usual 700 Python keeps searching them for garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(application: WSGIApplication, listener: socket.socket, workers: Workers, connections: int) -> None:
    """Returns once Ctrl+C or a signal has stopped it. The workers have been stopped too."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Windows' default loop stops listening for good if a phone resets its connection while being accepted.
    with (
        Gate(listener, connections) as gate,
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        server = _Server(Front(application, gate, workers), gate)
        _stop_on_signals(server)
        runner.run(server.serve([gate]))


def _stop_on_signals(server: uvicorn.Server) -> None:
    """uvicorn raises a signal again after stopping, and a closed terminal may send two, so these stay."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, stop)


class _Server(uvicorn.Server):
    def __init__(self, front: Front, gate: Gate) -> None:
        config = uvicorn.Config(
            front,
            interface="asgi3",
            # h11, since uvicorn's faster parser puts no bound on a request's headers.
            http=TimedConnection,
            ws="none",
            lifespan="off",
            workers=1,
            log_config=None,
            access_log=False,  # Addresses hold keys.
            proxy_headers=False,  # `believe_proxy` reads them, for any WSGI server alike.
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_STOP_SECONDS,
            h11_max_incomplete_event_size=_LARGEST_HEADERS,
        )
        super().__init__(config)
        self._front, self._gate = front, gate

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._front.start()
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            is_full = self._gate.is_full
            for connection in list(self.server_state.connections):
                cast(TimedConnection, connection).drop_if_slow(1, is_full=is_full)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._front.stop()
        await super().shutdown(sockets)
