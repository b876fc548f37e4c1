"""The data folder on Windows, with made-up folders in place of AppData and of the Store's private ones."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from kozel_scores import environment
from scoring.core.views.access import HOST_COOKIE, host_key
from scoring.hosting.windows_folder import places_left_behind
from tests import cast

RELEASED = Path(__file__).parent.parent / "released"


@pytest.fixture
def windows(tmp_path, monkeypatch):
    home = tmp_path / "Іван П #1"
    local = home / "AppData/Local"
    local.mkdir(parents=True)
    monkeypatch.delenv("KOZEL_DATA_DIR")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(environment, "user_data_path", lambda name, appauthor: local / name)
    store = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/kozel-scores"
    return SimpleNamespace(
        new=home / "KozelScoresData",
        usual=local / "kozel-scores",
        store=local / store.format("3.12"),
        other_store=local / store.format("3.13"),
    )


def stored_in(folder, name, *, last_round="2030-01-01", release="0.2.0"):
    (folder / "backups").mkdir(parents=True)
    shutil.copyfile(RELEASED / release / "kozel.sqlite3", folder / "kozel.sqlite3")
    shutil.copyfile(RELEASED / release / "backup.sqlite3.gz", folder / "backups" / f"daily-{name}.sqlite3.gz")
    (folder / "secret-key").write_text(name)
    with closing(sqlite3.connect(folder / "kozel.sqlite3")) as database, database:
        database.execute("UPDATE scoring_league SET name = ?", [name])
        database.execute("UPDATE scoring_round SET entered = ?", [last_round])


def league_in(folder):
    with closing(sqlite3.connect(folder / "kozel.sqlite3")) as database:
        return database.execute("SELECT name FROM scoring_league").fetchone()[0]


def files_in(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def test_a_newcomer_gets_a_folder_outside_app_data(windows):
    assert environment.data_dir() == windows.new
    assert not windows.new.exists()


@pytest.mark.parametrize(("place", "release"), [("usual", "0.1.0"), ("store", "0.2.0")])
def test_what_a_release_stored_is_copied_once_and_left_as_it_was(windows, place, release):
    stored_in(old := getattr(windows, place), "Yard", release=release)
    before = files_in(old)
    assert environment.data_dir() == windows.new
    assert (league_in(windows.new), environment.generated_secret_key(windows.new)) == ("Yard", "Yard")
    assert (windows.new / "backups/daily-Yard.sqlite3.gz").exists()
    assert files_in(old).items() >= before.items()
    assert places_left_behind(windows.new) == []

    (windows.new / "secret-key").write_text("changed since")
    assert environment.generated_secret_key(environment.data_dir()) == "changed since"


def test_rounds_that_are_still_in_the_log_are_copied_too(windows):
    stored_in(windows.usual, "Yard")
    with closing(sqlite3.connect(windows.usual / "kozel.sqlite3")) as killed:
        killed.executescript("PRAGMA journal_mode=WAL; UPDATE scoring_league SET name = 'Last'")
        assert league_in(environment.data_dir()) == "Last"


@pytest.mark.parametrize(
    ("newer", "older"), [("usual", "store"), ("store", "usual"), ("store", "other_store")]
)
def test_of_two_the_one_last_played_in_is_taken_and_the_other_named(db, settings, windows, newer, older):
    stored_in(getattr(windows, newer), "Newer", last_round="2030-02-01")
    stored_in(getattr(windows, older), "Older")
    settings.DATA_DIR = environment.data_dir()
    assert league_in(windows.new) == "Newer"
    host = cast.visitor()
    host.cookies[HOST_COOKIE] = host_key()
    page = host.get("/host/").text
    assert (f">{getattr(windows, older)}<" in page, f">{getattr(windows, newer)}<" in page) == (True, False)


def test_an_app_that_opened_empty_is_neither_taken_nor_named(windows):
    stored_in(windows.store, "Yard")
    stored_in(windows.usual, "Empty")
    with closing(sqlite3.connect(windows.usual / "kozel.sqlite3")) as database:
        for table in ("league", "round", "change", "import"):
            database.executescript(f"DELETE FROM scoring_{table}")
    assert league_in(environment.data_dir()) == "Yard"
    assert places_left_behind(windows.new) == []


def test_one_folder_that_the_store_shows_at_both_paths_is_one(windows):
    stored_in(windows.store, "Yard")
    windows.usual.symlink_to(windows.store)
    assert league_in(environment.data_dir()) == "Yard"
    assert places_left_behind(windows.new) == []


def test_a_damaged_database_comes_along_with_the_backups_that_mend_it(windows):
    stored_in(windows.store, "Yard")
    (windows.store / "kozel.sqlite3").write_bytes(b"rubbish" * 1000)
    refusal = cast.kozel(environment.data_dir(), "leagues").stderr
    assert str(windows.new / "backups/daily-Yard.sqlite3.gz") in refusal


def test_with_postgresql_the_secret_key_is_still_copied(windows):
    windows.usual.mkdir()
    (windows.usual / "secret-key").write_text("ours")
    assert environment.generated_secret_key(environment.data_dir()) == "ours"


def test_nothing_is_copied_from_under_a_running_release(windows):
    stored_in(windows.usual, "Yard")
    with FileLock(windows.usual / "running.lock"), pytest.raises(ImproperlyConfigured, match="Close that"):
        environment.data_dir()
    assert league_in(environment.data_dir()) == "Yard"


def test_a_copying_that_fails_opens_no_empty_app_and_is_done_again(windows, monkeypatch):
    stored_in(windows.usual, "Yard")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copytree", lambda *_, **__: os.close(-1))
        with pytest.raises(ImproperlyConfigured, match="Nothing was changed"):
            environment.data_dir()
    assert not windows.new.exists()
    assert league_in(environment.data_dir()) == "Yard"
