"""The committed bundles are those of today's sources, and are the ones that pages name."""

import re
import shutil

import pytest

from tools.bundles.entries import BUILDS
from tools.bundles.files import BUNDLES, DIGEST, STATIC, are_stale, digest_of
from tools.server import ROOT


def test_the_bundles_are_not_stale():
    assert not are_stale(ROOT), "run `make bundles`"


@pytest.fixture
def project(tmp_path):
    """A copy with no node_modules, as just after a build."""
    for folder in (STATIC, "tools/bundles"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / DIGEST).write_bytes(digest_of(ROOT))
    assert not are_stale(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (f"{STATIC}/js/rules/settings.js", "101", "102"),
        (f"{STATIC}/css/board.css", "px", "em"),
        ("tools/bundles/entries.py", '"js/typed.js",', ""),
        ("tools/bundles/entries.py", "chrome80", "chrome90"),
        ("package.json", '"esbuild": "', '"esbuild": "1'),
        ("package-lock.json", '"esbuild": "', '"esbuild": "1'),
        (f"{BUNDLES}/js/party/all.js", "101", "102"),
        (f"{BUNDLES}/messages.json", "Fish", "Goat"),
    ],
)
def test_an_edit_makes_them_stale(project, name, old, new):
    (project / name).write_bytes((project / name).read_bytes().replace(old.encode(), new.encode(), 1))
    assert are_stale(project)


@pytest.mark.parametrize("name", [f"{STATIC}/js/plain/new.js", f"{BUNDLES}/js/new.js"])
def test_so_does_a_new_file(project, name):
    (project / name).touch()
    assert are_stale(project)


@pytest.mark.parametrize("name", [f"{STATIC}/js/pips.js", f"{BUNDLES}/css/base.css", DIGEST])
def test_so_does_a_deleted_file(project, name):
    (project / name).unlink()
    assert are_stale(project)


def test_the_line_endings_of_windows_do_not(project):
    for path in project.rglob("*"):
        if path.suffix in (".js", ".css", ".json", ".py", ".txt"):
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert not are_stale(project)


def test_pages_name_every_entry_and_no_other_script_or_style():
    pages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "templates").rglob("*.html"))
    named = set(re.findall(r"""static ['"]([^'"]+\.(?:js|css))['"]""", pages))
    entries = (path for build in BUILDS for entry in build.entries for path in (ROOT / STATIC).glob(entry))
    built = {f"bundles/{path.relative_to(ROOT / STATIC).as_posix()}" for path in entries}
    assert named == {name for name in built if "/pocket/" not in name}
