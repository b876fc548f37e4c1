"""The service, the container's command and the commands that docs/server.md gives."""

import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager

import psycopg
import pytest

from tests.cast import kozel, wait_for
from tests.deploy.key_shapes import KEY, assert_keyless
from tests.deploy.proxies import NAME, SETTINGS, installed, replaced
from tools.client import NO_ANSWER, Client
from tools.postgres import Cluster, find_programs
from tools.server import KOZEL, ROOT, environment, free_port

PAGE = (ROOT / "docs/server.md").read_text(encoding="utf-8")
UNIT = (ROOT / "deploy/kozel.service").read_text()
DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICE_ARGUMENTS = re.findall(r"^ExecStart=\S+ (.*)", UNIT, re.MULTILINE)[0].split()
CONTAINER_ARGUMENTS = json.loads(re.findall(r"^CMD (.*)", DOCKERFILE, re.MULTILINE)[0])


@contextmanager
def serving(arguments, folder, port):
    command = [*KOZEL, *arguments, "--host", "127.0.0.1", "--port", str(port)]
    with (folder / "output").open("wb") as log:
        process = subprocess.Popen(
            command, env=environment(folder, **SETTINGS), cwd=ROOT, stdout=log, stderr=log
        )

    def answers():
        assert process.poll() is None, (folder / "output").read_text()
        try:
            return Client(port).get("/healthz").status == 200
        except NO_ANSWER:
            return False

    try:
        wait_for(answers)
        yield process
    finally:
        process.kill()
        process.wait()


def container_health(port):
    _python, *check = json.loads(
        re.findall(r"^ +CMD (.*)", DOCKERFILE, re.MULTILINE)[0].replace("8101", port)
    )
    return subprocess.run([sys.executable, *check], capture_output=True).returncode


@pytest.mark.server
@pytest.mark.parametrize("arguments", [SERVICE_ARGUMENTS, CONTAINER_ARGUMENTS], ids=["systemd", "Docker"])
def test_a_service_prints_no_key_and_stops_when_told(arguments, tmp_path):
    port = free_port()
    with serving(arguments, tmp_path, port) as process:
        (key,) = re.findall(rf"https://{NAME}/host/(\w+)/", kozel(tmp_path, "host-link", **SETTINGS).stdout)
        assert container_health(str(port)) == 0
        process.terminate()
        process.wait(timeout=30)
    assert container_health(str(port)) == 1
    assert_keyless((tmp_path / "output").read_text(encoding="utf-8"), key)


@pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux")
def test_the_command_on_a_server_takes_the_services_settings(tmp_path):
    (tmp_path / "kozel.env").write_text(
        "# A comment\n\nKOZEL_URL='https://a.b'\nKOZEL_CREATE_CODE=two $words=1"
    )
    changes = {
        '"$(id -u)"': "0",
        "/etc/kozel.env": tmp_path / "kozel.env",
        "/var/lib/kozel": tmp_path,
        "setpriv --reuid kozel --regid kozel --init-groups /opt/kozel/bin/kozel": "printenv",
    }
    script = replaced((ROOT / "deploy/kozel").read_text(), changes)
    done = subprocess.run(
        ["sh", "-c", script, "kozel", "KOZEL_URL", "KOZEL_CREATE_CODE", "KOZEL_DATA_DIR", "DATABASE_URL"],
        env=os.environ | {"DATABASE_URL": "another app’s"},
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == ["https://a.b", "two $words=1", str(tmp_path)]


@pytest.mark.server
@pytest.mark.skipif(not find_programs(), reason="PostgreSQL is not installed")
def test_the_database_is_made_as_the_page_says(tmp_path):
    psql = installed("psql")
    (script,) = re.findall(r"runuser -u postgres -- psql (.*?\nEND\n)", PAGE, re.DOTALL)
    (url,) = re.findall(r"^DATABASE_URL=(.*)", PAGE, re.MULTILINE)
    with Cluster() as cluster:
        administrator = {"PGHOST": "127.0.0.1", "PGPORT": str(cluster.port), "PGUSER": "postgres"}
        subprocess.run(f"{shlex.quote(psql)} {script}", shell=True, env=administrator, check=True)
        url = replaced(url, {"@127.0.0.1/": f"@127.0.0.1:{cluster.port}/"})

        assert kozel(tmp_path, "leagues", DATABASE_URL=url).stdout == "There are no leagues yet.\n"

        with psycopg.connect(url) as connection, pytest.raises(psycopg.errors.NotNullViolation):
            connection.execute(f"INSERT INTO scoring_league (owner_key) VALUES ('{KEY}')")
        log = (cluster.folder / "log").read_text()
    assert "not-null" in log
    assert_keyless(log, KEY)
