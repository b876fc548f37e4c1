import gc
import os
import signal
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import translation
from hypothesis import HealthCheck, Phase, settings

from scoring.core.views.access import Role
from scoring.models import League
from tests import cast
from tools.postgres import FOR_TESTS, Cluster, find_programs
from tools.server import Server

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.explicit, Phase.generate],  # Shrinking a database example takes minutes.
)
settings.load_profile("quick")


def pytest_configure():
    """Under nohup, the servers would inherit deafness to a hang-up. A handler is not inherited."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_collection_finish():
    """The modules and the list of tests stay to the end, so searching them for garbage is wasted."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def servers_are_declared(request, monkeypatch):
    """Keeps `make quick` free of servers."""
    if request.node.get_closest_marker("server") or request.node.get_closest_marker("browser"):
        return
    monkeypatch.setattr(Server, "start", lambda self: pytest.fail("mark this test with `server`"))
    assert "postgres" not in request.fixturenames, "mark this test with `server`"


@pytest.fixture
def server_clock():
    """It is 19:00 on 9 May 2026 in the league's zone. Time runs on from there, and `shift` skips some."""
    with time_machine.travel(datetime(2026, 5, 9, 19, tzinfo=ZoneInfo("Europe/Kyiv")).timestamp()) as clock:
        yield clock


@pytest.fixture
def league(db):
    return League.objects.create(name="Yard")


@pytest.fixture
def party(league):
    return cast.start(league)


@pytest.fixture
def owner(league):
    return cast.visitor(league, Role.OWNER)


@pytest.fixture
def scorer(league):
    return cast.visitor(league, Role.SCORER)


@pytest.fixture
def watcher(league):
    return cast.visitor(league, Role.WATCHER)


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL is not installed")
    with Cluster(*FOR_TESTS) as cluster:
        yield cluster


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr[-1]}"
    return report
