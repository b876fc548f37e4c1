"""A restart collects the static files only if that could change them."""

import json
import os
import shutil

import pytest
from django.core.management import call_command

from kozel_scores import settings as shipped
from kozel_scores import static_files


@pytest.fixture
def collects(settings, tmp_path, monkeypatch):
    """After a first start with made-up sources and code. It starts again, and says whether that collected."""
    for name, text in {"source/a.js": "f(1);", "source/b.js": "g();", "code.py": "1"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    settings.DATA_DIR = tmp_path / "data"
    settings.STATIC_ROOT = tmp_path / "data/static"
    settings.STORAGES = shipped.STORAGES
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    monkeypatch.setattr(static_files, "__file__", str(tmp_path / "code.py"))

    def start():
        calls = []
        with monkeypatch.context() as patch:
            patch.setattr(
                static_files,
                "call_command",
                lambda name, **options: calls.append(call_command(name, **options)),
            )
            static_files.collect_static_files()
        return bool(calls)

    assert start()
    return start


def hashed(tmp_path, name):
    folder = tmp_path / "data/static"
    return folder / json.loads((folder / "staticfiles.json").read_text())["paths"][name]


def test_not_if_only_dates_and_the_folders_place_have_changed(collects, settings, tmp_path):
    os.utime(tmp_path / "source/a.js", (1, 1))
    settings.DATA_DIR = (tmp_path / "data").rename(tmp_path / "moved")
    settings.STATIC_ROOT = tmp_path / "moved/static"
    assert not collects()


def test_after_an_edit_that_keeps_the_size_and_the_date(collects, tmp_path):
    source = tmp_path / "source/a.js"
    before = source.stat()
    source.write_text("f(2);")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [collects(), collects()] == [True, False]
    assert hashed(tmp_path, "a.js").read_text() == "f(2);"


CHANGES = {
    "a new source": lambda top: (top / "source/c.js").touch(),
    "a renamed source": lambda top: (top / "source/b.js").rename(top / "source/c.js"),
    "a source gone": lambda top: (top / "source/b.js").unlink(),
    "our code": lambda top: (top / "code.py").write_text("2"),
    "a file gone": lambda top: hashed(top, "a.js").unlink(),
    "a file spoilt": lambda top: hashed(top, "a.js").write_text("f(0);"),
    "the manifest gone": lambda top: (top / "data/static/staticfiles.json").unlink(),
    "the folder gone": lambda top: shutil.rmtree(top / "data/static"),
    "the digest gone": lambda top: (top / "data/static-digest").unlink(),
    "the digest spoilt": lambda top: (top / "data/static-digest").write_bytes(b"\xff"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_after_an_upgrade_or_damage(collects, tmp_path, change):
    CHANGES[change](tmp_path)
    assert [collects(), collects()] == [True, False]
    assert hashed(tmp_path, "a.js").read_text() == "f(1);"


def test_after_an_upgrade_of_a_library(collects, monkeypatch):
    monkeypatch.setattr(static_files, "version", lambda library: "99")
    assert collects()


def test_after_a_start_that_failed_half_way(collects, tmp_path):
    (tmp_path / "source/a.js").write_text('import "./gone.js";')
    with pytest.raises(ValueError, match="gone"):
        collects()
    (tmp_path / "source/a.js").write_text("f(1);")
    assert collects()
    assert (tmp_path / "data/static/a.js").read_text() == "f(1);"
