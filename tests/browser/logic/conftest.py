import shutil
from pathlib import Path

import pytest

from scoring.core.views.access import Role
from tests import cast
from tests.browser.logic.phones import Scorer, Table
from tools.phone import HOST
from tools.server import ROOT
from tools.static_host import StaticHost


@pytest.fixture(scope="package")
def empty_page(chromium, tmp_path_factory):
    """Each phone is a frame of it, so the scripts are fetched once."""
    folder = tmp_path_factory.mktemp("scripts")
    shutil.copytree(ROOT / "scoring/static/js", folder / "js")
    shutil.copytree(Path(__file__).parent, folder / "logic")
    (folder / "index.html").write_text("<!doctype html><body>")
    with StaticHost(folder, "/") as host, chromium.new_page() as page:
        page.goto(f"http://{HOST}:{host.port}/")
        yield page


@pytest.fixture
def page(empty_page):
    """No script in it may throw."""
    errors = []

    def note(error):
        errors.append(error)

    empty_page.on("pageerror", note)
    yield empty_page
    empty_page.evaluate("document.body.replaceChildren()")
    empty_page.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture(autouse=True)
def table(server_clock):
    return Table(server_clock)


@pytest.fixture
def new_scorer(page, league, table):
    def make(party, role=Role.SCORER):
        scorer = Scorer(page, cast.visitor(league, role), table)
        scorer.open(party.get_absolute_url())
        return scorer

    return make


@pytest.fixture
def phone(new_scorer, party):
    return new_scorer(party)


@pytest.fixture
def two_phones(new_scorer, party):
    return new_scorer(party), new_scorer(party)
