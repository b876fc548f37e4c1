"""`make dev`, in a copy of the source that the tests can edit."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.cast import copy_source, wait_for
from tools.bundles.build import find_esbuild
from tools.bundles.files import BUNDLES, STATIC
from tools.client import NO_ANSWER, Client
from tools.server import ROOT, environment, free_port

pytestmark = [pytest.mark.server, pytest.mark.skipif(os.name != "posix", reason="stops a process group")]

BAD_QUERY = """
def how_to_play(request):
    return League.objects.raw("SELECT nothing")[0]
"""


@pytest.fixture
def checkout(tmp_path):
    copy_source(tmp_path)
    return tmp_path


def says(client, path, words):
    try:
        return words in client.get(path).text
    except NO_ANSWER:
        return False


@contextmanager
def developing(checkout, said=None):
    """A browser that has opened the printed link. The shell names real data, which must stay untouched."""
    real, browser = checkout / "real", Client(free_port())
    with subprocess.Popen(
        [sys.executable, "-m", "tools.dev", "--port", str(browser.connection.port)],
        cwd=checkout,
        env=environment(real, DATABASE_URL=f"sqlite:///{real}"),
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            link = re.search(r"/join/\w+/", process.stdout.readline())[0]
            wait_for(lambda: says(browser, "/healthz", "ok"))
            yield browser, browser.get(link).headers["Location"]
        finally:
            os.killpg(process.pid, signal.SIGKILL)
        if said is not None:
            said += process.stdout
    assert not real.exists()


def test_it_keeps_one_sample_league_in_a_folder_of_its_own(checkout):
    with developing(checkout) as (browser, league):
        assert "Оля" in browser.get(f"{league}standings/").text
        assert browser.get(f"{league}settings/").status == 200
    with developing(checkout) as (_browser, league_again):
        assert league_again == league
    assert (checkout / ".dev-data/kozel.sqlite3").exists()


def test_without_node_it_serves_the_committed_bundles_and_says_so(checkout):
    (checkout / STATIC / "css/base.css").write_text("a { top: 0 }")
    said = []
    with developing(checkout, said) as (browser, _league):
        served = browser.get("/static/bundles/css/base.css").text
    assert served == (ROOT / BUNDLES / "css/base.css").read_text(encoding="utf-8")
    assert "the committed bundles are served" in "".join(said)


@pytest.mark.skipif(not find_esbuild(), reason="skipped rebuilding: `make bundles` has not installed esbuild")
def test_an_edited_script_or_style_is_rebuilt_and_a_broken_one_is_named(checkout):
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    with developing(checkout) as (browser, league):
        (checkout / STATIC / "css/base.css").write_text("a { top: 0 }")
        assert browser.get("/static/bundles/css/base.css").text == "a{top:0}\n"

        script = checkout / STATIC / "js/party/race.js"
        sound = script.read_bytes()
        script.write_bytes(sound + b"print(")
        assert "js/party/race.js" in browser.get(league).text
        script.write_bytes(sound + b'print("edited");')
        assert 'print("edited")' in browser.get("/static/bundles/js/party/all.js").text


def test_an_edited_view_is_reloaded_and_a_crash_gets_a_debug_page(checkout):
    with developing(checkout) as (browser, league):
        page = browser.get(league)
        assert "Content-Security-Policy" in page.headers
        assert browser.get("/service-worker.js").text == ""

        view = checkout / "scoring/site/home.py"
        crashing = view.read_text() + BAD_QUERY

        def save_and_look():
            with suppress(*NO_ANSWER):
                if "OperationalError" in browser.get("/how-to-play/").text:
                    return True
                # Saved while the old page shows, since the reloader may not have had its first look at the
                # file. Saves during a restart would stop a slow server again before it could answer.
                view.write_text(crashing)
            return False

        wait_for(save_and_look)

        def debug_page_has_no_policy():
            # The last of those saves may restart it once more.
            with suppress(*NO_ANSWER):
                return "Content-Security-Policy" not in browser.get("/no-such-page/").headers

        wait_for(debug_page_has_no_policy)
