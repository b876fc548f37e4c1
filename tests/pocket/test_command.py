import json
import re
import stat

import pytest

from kozel_scores.pocket.files import pocket_files
from kozel_scores.pocket.folder import write_pocket
from scoring.core.errors import Refusal
from tests.cast import kozel
from tools.bundles.files import BUNDLES
from tools.server import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def built():
    return pocket_files()


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_it_needs_no_database_and_writes_the_same_every_time(tmp_path, built):
    site = tmp_path / "нова тека" / "site"
    done = kozel(tmp_path / "data", "pocket", site, DATABASE_URL="postgres://nobody@127.0.0.1:1/none")
    assert (done.returncode, done.stderr) == (0, "")
    assert files_in(site) == built
    assert list(tmp_path.glob("data/*.sqlite3")) == []
    assert stat.S_IMODE((site / "index.html").stat().st_mode) & stat.S_IROTH, "a web server can read it"


def test_every_file_that_it_names_is_there_by_a_relative_address(built):
    page = re.sub(r'<script type="application/json".*?</script>', "", built["index.html"].decode())
    named = set(re.findall(r'(?:href|src)="([^"#?][^"]*)"', page))
    named |= set(json.loads(built["service-worker.js"].partition(b";")[0].partition(b"=")[2])["files"])
    named |= {icon["src"] for icon in json.loads(built["manifest-uk.json"])["icons"]}
    assert named == built.keys() - {"index.html", "service-worker.js"}
    assert "htmx" not in page


def test_it_holds_nothing_that_sends(built):
    [pocket] = (content for name, content in built.items() if name.endswith("/pocket.js"))
    with_a_server = (ROOT / BUNDLES / "js/party/all.js").read_bytes()
    for sign in (b"outbox/", b"&wait=", b"X-CSRFToken"):
        assert sign in with_a_server
        assert sign not in pocket


def test_it_replaces_an_earlier_build_and_keeps_what_is_not_its_own(tmp_path, built):
    write_pocket(tmp_path, {"app-0123456789/pocket.js": b"old", "index.html": built["index.html"] + b"old"})
    (tmp_path / "CNAME").write_bytes(b"kozel.example")
    write_pocket(tmp_path, built)
    assert files_in(tmp_path) == built | {"CNAME": b"kozel.example"}


@pytest.mark.parametrize("names", [[".git/HEAD"], ["app-0123456789/pocket.js", "icon.svg"]])
def test_hidden_files_or_a_write_that_was_cut_short_are_no_obstacle(tmp_path, built, names):
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"before")
    write_pocket(tmp_path, built)
    assert files_in(tmp_path).items() >= built.items()


@pytest.mark.parametrize("name", ["index.html", "icon.svg", "notes.txt"])
def test_a_folder_with_other_files_is_left_as_it_is(tmp_path, built, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(Refusal, match=re.escape(str(tmp_path))):
        write_pocket(tmp_path, built)
    assert files_in(tmp_path) == {name: b"mine"}


def test_a_file_in_the_folders_place_is_named(tmp_path):
    (tmp_path / "site").touch()
    done = kozel(tmp_path / "data", "pocket", tmp_path / "site")
    assert (done.returncode, done.stderr) == (1, f"{tmp_path / 'site'} is a file. Name a folder.\n")
