"""Our own event loop and lanes, around a small application."""

import http.client
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tools.client import Client
from tools.server import ROOT

pytestmark = pytest.mark.server

PROGRAM = """
import socket, threading
from kozel_scores.server import serve

released = threading.Event()

def application(environ, start_response):
    path = environ["PATH_INFO"]
    if path == "/slow":
        released.wait(60)
    if path == "/p/release":
        released.set()
    body = b"x" * (30_000_000 if path == "/large" else 1)
    start_response("200 OK", [("Content-Length", str(len(body)))])
    return [body]

listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
serve(application, listener)
"""


@pytest.fixture
def port():
    with subprocess.Popen([sys.executable, "-c", PROGRAM], cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


def test_hundreds_of_phones_come_idle_and_go(port):
    for _ in range(2):  # The second time, with descriptors that the first has used.
        phones = [Client(port) for _ in range(200)]
        assert {phone.get("/p/live/").status for phone in phones * 2} == {200}
        for phone in phones:
            phone.connection.close()


def test_a_download_that_stalls_holds_nobody_up_and_arrives_whole(port):
    stalled = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    stalled.request("GET", "/large")
    download = stalled.getresponse()
    assert Client(port).get("/").status == 200
    assert len(download.read()) == 30_000_000


def test_a_party_is_served_while_every_other_thread_is_busy(port):
    with ExitStack() as stack:
        waiting = [stack.enter_context(socket.create_connection(("127.0.0.1", port), 30)) for _ in range(8)]
        for each in waiting:
            each.sendall(b"GET /slow HTTP/1.1\r\nHost: localhost\r\n\r\n")
        scorer = Client(port)
        scorer.connection.timeout = 20
        assert [scorer.get(path).status for path in ("/p/live/", "/p/release")] == [200, 200]
        assert {each.recv(12) for each in waiting} == {b"HTTP/1.1 200"}
