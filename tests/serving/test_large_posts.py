"""A large body is kept only for those who may send it, and only until it is answered."""

import http.client
import json
import re
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from scoring.core.views.access import cookie_name
from scoring.limits import MEGABYTE
from tests.cast import wait_for
from tests.serving.asking import phone
from tests.transfer.in_and_out import CLEAN
from tools.client import Client, league_of

pytestmark = [pytest.mark.server, pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")]

LARGE = 25 * MEGABYTE  # More than the system's buffers take, so the server has read much of what is sent.
PADDING = {"padding": "x" * 2 * MEGABYTE}


class Upload:
    """A post that lacks its last byte until its answer is asked for."""

    def __init__(self, client, path, size=LARGE, *, is_chunked=False, **headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", client.connection.port, timeout=20)
        self.rest = b"\r\n0\r\n\r\n" if is_chunked else b"x"
        framing = {"Transfer-Encoding": "chunked"} if is_chunked else {"Content-Length": size}
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
        own = {"Content-Type": "application/x-www-form-urlencoded", "Accept-Language": "en"}
        self.connection.putrequest("POST", path)
        for name, value in (own | framing | cookies | headers).items():
            self.connection.putheader(name, value)
        self.connection.endheaders((b"%x\r\nx" % size if is_chunked else b"") + b"x" * (size - 1))

    def answer(self):
        with closing(self):
            self.connection.send(self.rest)
            response = self.connection.getresponse()
            return response.status, response.read().decode()

    def close(self):
        self.connection.close()


def kept_bodies(server):
    count = 0
    for file in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with suppress(OSError):  # It has just been closed.
            count += str(file.readlink()).endswith("(deleted)") and file.stat().st_size > 0
    return count


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        (f"/l/{'a' * 16}/import/", 404, "Nothing here"),
        ("{league}import/", 403, "Only the league’s owner can do this."),
        ("{league}outbox/", 413, "What was sent is too large."),
        ("/nowhere/", 413, "What was sent is too large."),
    ],
)
def test_a_refused_post_is_told_why_and_is_never_kept(server, table, path, status, cause, is_chunked):
    upload = Upload(Client(server.port), path.format(league=league_of(table.party)), is_chunked=is_chunked)
    assert kept_bodies(server) == 0
    answered, page = upload.answer()
    assert (answered, cause in page) == (status, True)


def test_a_scorer_with_a_replaced_link_is_told_so(server, table):
    league = league_of(table.party)
    former = Client(server.port, {cookie_name(league.split("/")[2]): "b" * 24})
    former.headers["Accept-Language"] = "en"
    status, answer = Upload(former, f"{league}import/", **{"HX-Request": "true"}).answer()
    usual = former.post(f"{league}import/", as_script=True)
    assert (status, json.loads(answer)) == (403, usual.json)


def test_an_owners_oversized_file_is_told_the_limit_and_is_never_kept(server, table):
    upload = Upload(table.client, f"{league_of(table.party)}import/", 40 * MEGABYTE)
    assert kept_bodies(server) == 0
    assert "the most is 20 MB" in upload.answer()[1]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_is_freed_when_its_form_proves_stale_or_its_client_goes(server, table, is_chunked):
    path = f"{league_of(table.party)}import/"
    stale, left = (Upload(table.client, path, is_chunked=is_chunked) for _ in range(2))
    assert kept_bodies(server) == 2
    status, page = stale.answer()
    assert (status, "This page had grown stale" in page) == (403, True)
    left.close()
    wait_for(lambda: kept_bodies(server) == 0)


def test_strangers_uploads_are_few_and_leave_the_owner_and_the_host_a_place(server, table):
    host = phone(server, re.findall(r"/host/\w+/", server.command("host-link"))[0])
    league, stranger = league_of(table.party), Client(server.port)
    with ExitStack() as stack:
        for number in range(16):
            upload = Upload(stranger, "/import/", 2 * MEGABYTE, **{"X-Forwarded-For": f"10.0.0.{number}"})
            stack.enter_context(closing(upload))
        wait_for(lambda: kept_bodies(server) == 9)
        status, page = Upload(stranger, "/import/").answer()
        assert (status, "The server is busy" in page) == (503, True)
        assert Upload(stranger, "/test/echo/", MEGABYTE).answer()[0] == 503
        assert table.client.upload(f"{league}import/", "a.csv", CLEAN.encode(), **PADDING).hidden("packed")
        assert host.upload("/import/", "a.csv", CLEAN.encode(), **PADDING).hidden("packed")
        assert host.get("/host/backup/").status == 200
    wait_for(lambda: kept_bodies(server) == 0)
    assert stranger.upload("/import/", "a.csv", CLEAN.encode(), **PADDING).hidden("packed")


def test_a_worker_keeps_no_earlier_request(server):
    assert [phone(server).post("/test/tangled/?in-worker").text for _ in range(3)] == ["1"] * 3


def test_the_serving_process_keeps_only_a_few_megabytes_of_earlier_requests(server):
    client = phone(server)
    assert max(int(client.post("/test/tangled/", text="x" * 1_000_000).text) for _ in range(30)) <= 10
