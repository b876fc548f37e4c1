import threading
import webbrowser
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import ExitStack
from socket import socket
from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from kozel_scores.listening import listen, listen_on_a_free_port
from kozel_scores.server import serve
from kozel_scores.serving.connections import MOST_CONNECTIONS, claim_connections, may_stay
from kozel_scores.serving.workers import Workers
from kozel_scores.startup import start_application
from kozel_scores.stopping import backing_up_at_the_end
from kozel_scores.terminal_code import draw_qr_code, takes_colour
from scoring.core.addresses import is_local
from scoring.core.errors import Refusal
from scoring.core.views.access import host_key
from scoring.hosting.awake import keep_awake_during_play
from scoring.hosting.folders import data_folder
from scoring.hosting.network.address import (
    DEFAULT_PORT,
    address_for_phones,
    address_for_this_computer,
    may_be_walled_in,
    note_listening,
)
from scoring.hosting.running_server import marked_as_running, running_server
from scoring.management.base import KozelCommand


class Command(KozelCommand):
    help = "Serve the app and print its address for phones. This is the default."
    needs_database = False  # The port is claimed first, so that a second server touches nothing.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
        parser.add_argument(
            "--open",
            action="store_true",
            help="open the host page in a browser, and take the next port if this one is busy; "
            "if the app is running already, only open its page",
        )
        parser.add_argument(
            "--quiet", action="store_true", help="print no secret link and no code, for a service's log"
        )

    def run(self, **options: Any) -> None:
        if settings.HTTPS and not settings.TRUSTED_PROXIES:
            raise Refusal(
                _("An https KOZEL_URL needs KOZEL_TRUSTED_PROXY: the proxy’s address, such as 127.0.0.1.")
            )
        if options["open"]:
            self._serve_or_show(options)
            return
        with listen(options["host"], options["port"]) as listener, ExitStack() as while_serving:
            with data_folder():
                while_serving.enter_context(marked_as_running(listener))
            self._serve(listener, options)

    def _serve_or_show(self, options: dict[str, Any]) -> None:
        with ExitStack() as while_serving:
            # The folder is held meanwhile, so that of two double-clicks only one starts a server.
            with data_folder():
                running = running_server()
                if not running:
                    listener = listen_on_a_free_port(options["host"], options["port"])
                    while_serving.enter_context(listener)
                    while_serving.enter_context(marked_as_running(listener))
            if running:
                self._show_running(*running)
            else:
                self._serve(listener, options)

    def _serve(self, listener: socket, options: dict[str, Any]) -> None:
        with backing_up_at_the_end(), Workers() as workers:
            connections = claim_connections()
            application = start_application()
            self._greet(listener, options, connections)
            serve(application, listener, workers, connections)

    def _greet(self, listener: socket, options: dict[str, Any], connections: int) -> None:
        host, port = listener.getsockname()[:2]
        note_listening(host, port)
        address = address_for_phones(host, port)
        in_colour = options["force_color"] or (not options["no_color"] and takes_colour())
        if options["quiet"]:
            self.stdout.write(_("Serving %s. “kozel host-link” prints the host page’s link.") % address)
        else:
            self._announce(address, in_colour=in_colour)
        self._warn_of_address(host, port, options["port"])
        self._warn_of_few_connections(connections)
        if not options["quiet"]:
            self.stdout.write(_("Keep this window open while you play. Press Ctrl+C to stop."))
        self.stdout.flush()
        if options["open"]:
            # Some browsers return only when they are closed.
            _in_background(webbrowser.open, host_page(address_for_this_computer(host, port)))
        if not is_local(address):
            _in_background(keep_awake_during_play)

    def _announce(self, address: str, *, in_colour: bool) -> None:
        if is_local(address):
            self.stdout.write(_("Open on this computer (phones cannot reach this address): %s") % address)
        else:
            self.stdout.write(_("Scan with a phone on the same network, or open: %s") % address)
        self.stdout.write(draw_qr_code(address, in_colour=in_colour))
        self.stdout.write(_("Host page (keep it secret): %s") % host_page(address))
        self.stdout.write(_("Data folder: %s") % settings.DATA_DIR)

    def _warn_of_address(self, host: str, port: int, wanted_port: int) -> None:
        if wanted_port not in (0, port):
            message = _(
                "Port %(busy)d is busy, so the app is on %(port)d. Phones need to scan the code again."
            )
            self.stdout.write(message % {"busy": wanted_port, "port": port})
        if may_be_walled_in(host):
            self.stdout.write(
                _(
                    "The app runs in WSL or a container, so phones may not reach this address. "
                    "Set KOZEL_URL to the computer’s own, such as http://192.168.1.20:8101."
                )
            )

    def _warn_of_few_connections(self, connections: int) -> None:
        if connections < MOST_CONNECTIONS:
            message = _(
                "This system allows few connections. Up to %d phones see a round at once; "
                "any others ask for it each second."
            )
            self.stdout.write(message % may_stay(connections))

    def _show_running(self, host: str, port: int) -> None:
        page = host_page(address_for_this_computer(host, port))
        self.stdout.write(_("Kozel Scores is running already, in another window."))
        self.stdout.write(_("Host page (keep it secret): %s") % page)
        self.stdout.flush()
        webbrowser.open(page)


def host_page(address: str) -> str:
    return address + reverse("open_host_link", args=[host_key()])


def _in_background(job: Callable[..., object], *arguments: str) -> None:
    threading.Thread(target=job, args=arguments, daemon=True).start()
