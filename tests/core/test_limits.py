import ipaddress
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from scoring import limits
from scoring.models import Attempt, League
from tests import cast

WRONG = f"/join/{'a' * 24}/"


def found(client, **fields):
    return client.post("/new/", {"id": uuid4(), "mode": "alone", "name1": "A", "name2": "B"} | fields)


@pytest.mark.slow
def test_sixty_new_leagues_an_hour(db):
    assert {found(cast.visitor()).status_code for _ in range(60)} == {302}
    refused = found(cast.visitor())
    assert (refused.status_code, "Too many new leagues" in refused.text, League.objects.count()) == (
        429,
        True,
        60,
    )
    assert found(cast.visitor(REMOTE_ADDR="127.0.0.2")).status_code == 302
    Attempt.objects.update(made=timezone.now() - timedelta(minutes=61))
    assert found(cast.visitor()).status_code == 302


def test_wrong_secrets_are_throttled_and_a_valid_link_never_is(league, settings):
    client, settings.CREATE_CODE = cast.visitor(), "code"
    guesses = [WRONG, f"/l/{'a' * 16}/", f"/host/{'a' * 24}/"]
    assert {client.get(path).status_code for path in guesses * 19} == {404}
    assert {found(client, code="guess").status_code for _ in range(3)} == {422}
    assert {client.get(path).status_code for path in guesses} == {429}
    assert found(client, code="code").status_code == 429
    assert client.get(league.links["score"], follow=True).status_code == 200


@pytest.mark.parametrize(("proxy", "sources"), [("127.0.0.1", 2), ("127.0.0.9", 1)])
def test_only_the_trusted_proxy_may_name_the_client(db, settings, proxy, sources):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network(proxy)]
    for forwarded in ["192.0.2.1", "claimed, 192.0.2.1", "192.0.2.2"]:
        cast.visitor().get(WRONG, headers={"X-Forwarded-For": forwarded})
    assert Attempt.objects.values("source").distinct().count() == sources


@pytest.mark.parametrize(("limit", "most"), [("PLAYERS_IN_LEAGUE", 5), ("PARTIES_IN_LEAGUE", 1)])
def test_a_full_league(league, party, scorer, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    before = cast.everything_stored()
    page = scorer.post(
        f"{league.get_absolute_url()}new/", {"id": uuid4(), "mode": "alone", "name1": "X", "name2": "Y"}
    )
    assert f"the most in a league is {most}" in page.text
    assert cast.everything_stored() == before
