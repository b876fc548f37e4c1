import re
import subprocess
import sys
from uuid import uuid4

import pytest

from tests.cast import assert_plain_refusal, kozel
from tests.prepared import collected
from tools.client import Client
from tools.postgres import new_database
from tools.server import ROOT, Server, free_port


def drill(*options):
    command = [sys.executable, "-m", "tools.drill", "--rounds", "160", "--kills", "2", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"160 confirmed, 2 kills.* retries.*\n0 lost, 0 doubled", done.stdout)


@pytest.mark.server
def test_nothing_confirmed_is_lost_to_a_kill():
    drill()


@pytest.mark.server
def test_nor_with_two_servers_on_postgresql(postgres):
    drill("--postgres")


@pytest.mark.server
def test_a_database_that_is_down_is_explained_and_the_retry_lands(postgres, tmp_path):
    with Server(collected(tmp_path), settings={"DATABASE_URL": new_database(postgres.url)}) as server:
        phone, uid = Client(server.port), str(uuid4())
        party = phone.start_party(list("ABCD"))
        postgres.stop()
        try:
            answer = phone.send_round(party, uid, "", 20)
            assert (answer.status, answer.json["reason"]) == (503, "server")
            assert "не має доступу до бази даних" in phone.get(party).text
            assert phone.get("/healthz").status == 503
        finally:
            postgres.start()
        assert phone.send_round(party, uid, "", 20).confirms(uid)


def test_a_command_says_that_the_database_is_down(tmp_path):
    pytest.importorskip("psycopg")
    nobody = f"postgres://kozel@127.0.0.1:{free_port()}/kozel"
    assert_plain_refusal(kozel(tmp_path, "leagues", DATABASE_URL=nobody), "database cannot be used")
