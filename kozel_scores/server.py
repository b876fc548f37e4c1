"""waitress, set up for many idle phones."""

import socket

import waitress
from django.core.handlers.wsgi import WSGIHandler


def serve(application: WSGIHandler, listener: socket.socket) -> None:
    waitress.serve(
        application,
        sockets=[listener],
        connection_limit=2000,
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=False,  # `believe_proxy` reads them, for any WSGI server alike.
        ident=None,
    )
