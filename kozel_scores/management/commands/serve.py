import errno
import os
import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from kozel_scores.server import serve
from kozel_scores.startup import start_application
from scoring.hosting.network_address import DEFAULT_PORT, address_for_phones, is_local, note_listening
from scoring.management.base import KozelCommand
from scoring.refusal import Refusal
from scoring.views.access import host_key


class Command(KozelCommand):
    help = "Serve the app and print its address for phones. This is the default."
    needs_database = False  # The port is claimed first, so that a second server touches nothing.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")

    def run(self, **options: Any) -> None:
        if settings.HTTPS and not settings.TRUSTED_PROXIES:
            raise Refusal(
                _("An https KOZEL_URL needs KOZEL_TRUSTED_PROXY: the proxy’s address, such as 127.0.0.1.")
            )
        with _listen(options["host"], options["port"]) as listener:
            application = start_application()
            note_listening(*listener.getsockname()[:2])
            self._announce(address_for_phones(*listener.getsockname()[:2]))
            serve(application, listener)

    def _announce(self, address: str) -> None:
        if is_local(address):
            self.stdout.write(_("Open on this computer (phones cannot reach this address): %s") % address)
        else:
            self.stdout.write(_("Scan with a phone on the same network, or open: %s") % address)
        self.stdout.flush()
        segno.make_qr(address).terminal(compact=True, border=2)
        self.stdout.write(
            _("Host page (keep it secret): %s") % (address + reverse("open_host_link", args=[host_key()]))
        )
        self.stdout.write(_("Data folder: %s") % settings.DATA_DIR)
        self.stdout.write(_("Press Ctrl+C to stop."))
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    if port not in range(65536):
        raise Refusal(_("A port is a number from 0 to 65535."))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _("Port %d is busy. Stop the other program, or choose another port with --port.") % port
        else:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            message = _("Cannot listen on %(place)s: %(reason)s.") % {
                "place": f"{host}:{port}",
                "reason": reason,
            }
        raise Refusal(message) from error
