"""No request here leaves the process: each peer is only a made-up REMOTE_ADDR."""

from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from kozel_scores.serving.polls import Polls
from tests import cast

PUBLIC = "8.8.8.8"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *(
            (host, 200)
            for host in [
                "localhost:8101",
                "192.168.1.5:8101",
                "10.0.0.2",
                "[fd00::1]:80",
                "dacha.local",
                "kozel.example.org",
            ]
        ),
        *(
            (host, 400)
            for host in ["elsewhere.example", "192.168.1.5.elsewhere.example", "local", "8.8.8.8", "a b"]
        ),
    ],
)
def test_the_host_check(db, settings, host, status):
    settings.PUBLIC_URL = "http://kozel.example.org"
    page = cast.visitor().get("/", headers={"Host": host})
    assert (page.status_code, "KOZEL_URL" in page.text) == (status, status == 400)


def ask_from(peer, **headers):
    return cast.visitor(REMOTE_ADDR=peer).get("/healthz", headers={"Host": "192.168.1.5:8101"} | headers)


@pytest.mark.parametrize(
    "peer",
    [
        *("127.0.0.1", "::1", ""),
        *("192.168.1.7", "172.20.10.2", "169.254.3.4", "100.101.102.103"),
        *("fd00::7", "fe80::7%wlan0", "::ffff:192.168.1.7", "::ffff:100.101.102.103"),
    ],
)
def test_a_peer_on_a_private_network_is_answered(db, peer):
    assert ask_from(peer).status_code == 200


@pytest.mark.parametrize(
    "peer", [PUBLIC, "2a00:1450::1", f"::ffff:{PUBLIC}", "2002:808:808::1", "2001:0:a00:1::f7f7:f7f7"]
)
def test_a_public_peer_is_refused_with_the_cause_whatever_it_claims(db, peer):
    answer = ask_from(peer, **{"X-Forwarded-For": "192.168.1.7"})
    assert answer.status_code == 403
    assert "you came from outside" in answer.text
    assert "KOZEL_URL" in answer.text


@pytest.mark.parametrize(
    ("url", "status"),
    [("http://kozel.example.org", 200), ("http://8.8.4.4:8101", 200), ("http://192.168.1.5:8101", 403)],
)
def test_only_a_public_url_lets_public_peers_in(db, settings, url, status):
    settings.PUBLIC_URL = url
    assert ask_from(PUBLIC).status_code == status


@pytest.mark.parametrize(
    ("forwarded", "status"),
    [("192.168.1.7", 200), (PUBLIC, 403), (f"192.168.1.7, {PUBLIC}", 403), ("unknown", 403)],
)
def test_behind_a_trusted_proxy_the_peer_is_the_one_that_it_saw(db, settings, forwarded, status):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1")]
    assert ask_from("127.0.0.1", **{"X-Forwarded-For": forwarded}).status_code == status


@pytest.mark.parametrize(("peer", "status"), [("192.168.1.7", 200), (PUBLIC, 403)])
def test_a_public_peers_poll_is_not_held_but_left_to_django_to_refuse(league, peer, status):
    path = f"{league.get_absolute_url()}live/"
    scope = {"method": "GET", "scheme": "http", "path": path, "query_string": b"seen=1&wait=25"}
    scope |= {"client": (peer, 50000), "headers": [(b"host", b"192.168.1.5")]}
    poll = Polls(revision_watcher=None, ask_django=None).recognise(SimpleNamespace(scope=scope))
    assert (poll is not None) == (status == 200)
    assert cast.visitor(REMOTE_ADDR=peer).get(path, headers=cast.HTMX).status_code == status
