"""uvicorn, set up for thousands of phones that mostly wait."""

import asyncio
import gc
import socket
from contextlib import suppress
from wsgiref.types import WSGIApplication

import uvicorn

from kozel_scores.serving.connections import Gate
from kozel_scores.serving.front import Front
from kozel_scores.serving.workers import Workers

_KEEP_ALIVE_SECONDS = 75  # Longer than the proxies', so that it is never we who close under a request.
_STOP_SECONDS = 2
_LARGEST_HEADERS = 256 * 1024  # A phone has a cookie for each league.
# Each held request is dozens of living objects, and at the usual 700 Python keeps searching them for garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(application: WSGIApplication, listener: socket.socket, workers: Workers, connections: int) -> None:
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Windows' default loop stops listening for good if a phone resets its connection while being accepted.
    with (
        Gate(listener, connections) as gate,
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        runner.run(_Server(Front(application, gate, workers)).serve([gate]))


class _Server(uvicorn.Server):
    def __init__(self, front: Front) -> None:
        config = uvicorn.Config(
            front,
            interface="asgi3",
            http="h11",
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
        self._front = front

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._front.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._front.stop()
        await super().shutdown(sockets)
