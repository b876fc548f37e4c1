"""The set-up in docs/hosting.md, with the nginx configuration that it gives."""

import http.client
import re
import shutil
import ssl
import subprocess
from uuid import uuid4

import pytest

from tests.cast import assert_plain_refusal, kozel, wait_for
from tools.client import Client, league_of
from tools.server import ROOT, Server, free_port

NAME = "kozel.example.org"
SETTINGS = {"KOZEL_URL": f"https://{NAME}", "KOZEL_TRUSTED_PROXY": "127.0.0.1"}


@pytest.fixture
def proxied(tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx or not shutil.which("openssl"):
        pytest.skip("nginx or openssl is not installed")
    certify = (
        f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with Server(tmp_path / "data", settings=SETTINGS) as server:
        port, site = free_port(), (ROOT / "docs/nginx.conf").read_text()
        for documented, here in {
            " 443": f" 127.0.0.1:{port}",
            "/etc/ssl/kozel": tmp_path,
            ":8101": f":{server.port}",
        }.items():
            site = site.replace(documented, str(here))
        spools = "".join(
            f"{kind}_temp_path spool;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        frame = (
            "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; %s %s }"
        )
        (tmp_path / "nginx.conf").write_text(frame % (spools, site))
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as proxy:
            try:
                wait_for((tmp_path / "nginx.pid").exists)
                yield server, port
            finally:
                proxy.terminate()


def through(port, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    trust.check_hostname = False
    phone = Client(port)
    phone.connection = http.client.HTTPSConnection("127.0.0.1", port, context=trust)
    phone.headers |= {"Host": NAME, "Origin": f"https://{NAME}"}
    return phone


@pytest.mark.server
def test_behind_nginx(proxied, tmp_path):
    server, port = proxied
    owner, guest = through(port, tmp_path), through(port, tmp_path)
    party = owner.start_party(list("ABCD"))
    share = owner.get(f"{league_of(party)}share/")
    assert all("; Secure" in cookie for cookie in share.headers.get_all("Set-Cookie"))
    assert "Strict-Transport-Security" in share.headers
    watch, score, _owner = re.findall(r'class="address">([^<]+)', share.text)
    assert watch == f"https://{NAME}{league_of(party)}"

    guest.get(score.removeprefix(f"https://{NAME}"))
    assert guest.send_round(party, str(uuid4()), "", 20).status == 200
    assert guest.get(re.search(r'/static/[^"]+\.css', share.text)[0]).status == 200
    assert Client(server.port).get("/").headers["Location"] == f"https://{NAME}/"

    logs = (tmp_path / "access.log").read_text() + server.log.read_text(encoding="utf-8")
    assert f"{league_of(party)}outbox/" in logs
    assert score.split("/")[-2] not in logs


def test_the_deployment_check_is_clean(tmp_path):
    done = kozel(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **SETTINGS)
    assert (done.returncode, done.stderr) == (0, "")


def test_https_without_a_trusted_proxy_would_redirect_forever_so_it_is_refused(tmp_path):
    done = kozel(tmp_path, "--host", "127.0.0.1", "--port", 0, KOZEL_URL=f"https://{NAME}")
    assert_plain_refusal(done, "KOZEL_TRUSTED_PROXY")
