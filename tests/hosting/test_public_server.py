"""Strangers cannot fill a public server's disk, and nobody's import takes the room that rounds need."""

import re
import shutil
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scoring.core.errors import Refusal
from scoring.core.services.rate_limits import create_code
from scoring.core.views.access import host_key
from scoring.limits import MEGABYTE
from scoring.models import League
from scoring.transfer.services import bulk
from tests import cast
from tests.transfer.in_and_out import CLEAN, bring_in
from tests.ways import NAMES, TABLE


def serve_at(settings, url):
    settings.PUBLIC_URL, settings.HTTPS = url, url.startswith("https")


def table():
    return SimpleUploadedFile("old.csv", TABLE)


def founding(code=""):
    """What each way of starting a league answers."""
    typed = {"mode": "pairs", "code": code, **NAMES}
    paths = ("/new/", "/new/tournament/", "/import/")
    return [cast.visitor().post(path, typed | {"id": uuid4(), "file": table()}).status_code for path in paths]


@pytest.mark.parametrize(
    ("url", "has_code"),
    [
        ("https://kozel.example.org", True),
        ("http://kozel.example.org:8101", True),
        ("http://93.184.216.34", True),
        ("", False),
        ("http://192.168.1.20:8101", False),
        ("http://localhost:8101", False),
    ],
)
def test_a_public_address_has_a_code_and_a_home_network_has_none(settings, url, has_code):
    serve_at(settings, url)
    assert bool(re.fullmatch("[0-9]{8}", create_code())) == has_code


def test_the_host_page_alone_shows_it_and_every_way_in_asks_for_it(db, settings):
    serve_at(settings, "https://kozel.example.org")
    assert founding() == founding("00000000") == [422, 422, 422]
    assert not League.with_hidden.exists()
    assert create_code() not in cast.visitor().get("/").text

    page = cast.visitor().get(f"/host/{host_key()}/", follow=True).text
    assert 422 not in founding(" ".join(re.search('create-code"[^>]*>([0-9]{4})([0-9]{4})<', page).groups()))


def test_it_differs_between_installations_and_the_host_can_choose_one_or_none(settings):
    serve_at(settings, "https://kozel.example.org")
    ours = create_code()
    settings.SECRET_KEY = "another server's"
    assert create_code() != ours
    settings.CREATE_CODE = "сезам"
    assert create_code() == "сезам"
    settings.CREATE_CODE = "Off"
    assert create_code() == ""


@pytest.fixture
def disk(monkeypatch):
    disk = SimpleNamespace(free=90 * MEGABYTE)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: disk)
    return disk


def test_on_a_nearly_full_disk_an_import_is_refused_and_a_round_is_saved(league, owner, party, disk):
    before = cast.everything_stored()
    answer = owner.post(f"/l/{league.slug}/import/", {"file": table()})
    assert answer.status_code == 422
    assert "disk is nearly full" in answer.text
    assert cast.everything_stored() == before
    cast.play(party, "out / 20")
    assert cast.records(party) == (0, 20)


def test_an_import_stops_and_leaves_nothing_if_the_disk_fills_meanwhile(db, disk, monkeypatch):
    disk.free *= 100
    monkeypatch.setattr(bulk, "_ROWS_AT_ONCE", 10)
    monkeypatch.setattr(bulk, "pause_for_writers", lambda: setattr(disk, "free", MEGABYTE))
    with pytest.raises(Refusal, match="nearly full"):
        bring_in(CLEAN)
    assert not any(cast.everything_stored().values())
