"""waitress, set up for many idle phones."""

import socket

import waitress
from django.core.handlers.wsgi import WSGIHandler

from scoring import limits


def serve(application: WSGIHandler, listener: socket.socket) -> None:
    waitress.serve(
        application,
        sockets=[listener],
        # Well past our own limit, so that an ordinary oversized file gets our message.
        max_request_body_size=4 * limits.UPLOAD_BYTES,
        connection_limit=2000,
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=False,  # `believe_proxy` reads them, for any WSGI server alike.
        ident=None,
    )
