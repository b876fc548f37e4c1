"""What an open page transfers while nothing changes, counted on the way between Chromium and the server."""

import socket
import socketserver
import threading
import time
from contextlib import ExitStack, suppress
from typing import NamedTuple, Self

from playwright.sync_api import Browser, sync_playwright

from scoring.models import League
from tools.bench import report
from tools.bench.table import Table
from tools.bench.weight import phone_of
from tools.client import Client
from tools.phone import Phone, find_chromium, launch_options

_MOST_KILOBYTES = 200
_LOADING_SECONDS = 1.5
_SHOWN_SECONDS = 53  # Two whole holds and the start of a third.
_HIDDEN_SECONDS = 27  # Longer than a hold.
# A question, its answer and an acknowledgement of each, with the headers of IPv4 and of TCP with timestamps.
_PACKET_HEADERS = 4 * 52


class _Passage(NamedTuple):
    at: float
    size: int
    is_question: bool


class _CountingRelay(socketserver.ThreadingTCPServer):
    """Passes connections on to a port on loopback, and notes what goes either way."""

    daemon_threads = True

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.server_port, self.port = server_port, self.server_address[1]
        self.passages: list[_Passage] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection(("127.0.0.1", self.server_port)) as server:
            answers = threading.Thread(target=self._pass_on, args=(server, request), daemon=True)
            answers.start()
            self._pass_on(request, server)
            answers.join()

    def _pass_on(self, source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                self.passages.append(_Passage(time.monotonic(), len(data), data.startswith(b"GET ")))
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


def measure_idle(client: Client, league: League) -> None:
    """`client` holds the cookies that the pages send."""
    if not find_chromium():
        report.row("Pages left open while nothing changes", "not measured: no Chromium")
        return
    home = league.get_absolute_url()
    party = Table(client, home).play(10).party
    port = client.connection.port
    watcher = Client(port)
    pages = {"scorer’s": (client, party), "watcher’s": (watcher, party), "league’s": (client, home)}
    with ExitStack() as stack:
        relays = {page: stack.enter_context(_CountingRelay(port)) for page in pages}
        browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
        phones = [_open(browser, visitor, relays[page], path) for page, (visitor, path) in pages.items()]
        time.sleep(_SHOWN_SECONDS)
        if any(phone.page.locator("#pulse").inner_text() for phone in phones):
            raise RuntimeError("A page lost its server, so its figure would not be that of an idle page.")
        shown = {page: list(relay.passages) for page, relay in relays.items()}
        for phone in phones:
            phone.set_hidden(True)
        for relay in relays.values():
            relay.passages.clear()
        time.sleep(_HIDDEN_SECONDS)
        hidden = sum(passage.size for relay in relays.values() for passage in relay.passages)
    for page, passages in shown.items():
        _report_an_hour(page, passages)
    report.row(f"All three, hidden for {_HIDDEN_SECONDS} s", f"{hidden} bytes", "0", met=not hidden)


def _open(browser: Browser, client: Client, relay: _CountingRelay, path: str) -> Phone:
    phone = phone_of(browser, client, relay.port)
    phone.open(path)
    phone.page.wait_for_timeout(_LOADING_SECONDS * 1000)
    # As on coming back to the page: it starts a hold, so none is lost to the counting.
    phone.set_hidden(True)
    relay.passages.clear()
    phone.set_hidden(False)
    return phone


def _report_an_hour(page: str, passages: list[_Passage]) -> None:
    """Counts whole holds, from one question to another. The very first question is never held."""
    questions = [index for index, passage in enumerate(passages) if passage.is_question][1:]
    first, last = questions[0], questions[-1]
    to_kilobytes_an_hour = 3600 / (passages[last].at - passages[first].at) / 1000
    kilobytes = sum(passage.size for passage in passages[first:last]) * to_kilobytes_an_hour
    headers = (len(questions) - 1) * _PACKET_HEADERS * to_kilobytes_an_hour
    report.row(
        f"A {page} page left open for an hour, both ways",
        f"{kilobytes:.0f} KB, and about {headers:.0f} KB of TCP/IP headers",
        f"{_MOST_KILOBYTES} KB",
        met=kilobytes + headers <= _MOST_KILOBYTES,
    )
