"""A damaged SQLite database: who is told, and the way back."""

import html
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace
from uuid import uuid4

import pytest

from kozel_scores import environment, startup
from scoring.core import heavy_work
from scoring.core.views.access import HOST_COOKIE, host_key
from scoring.hosting import folders
from scoring.hosting.backup import writer
from scoring.hosting.backup.restore_advice import restore_advice
from scoring.hosting.database import damage, sqlite_files
from scoring.hosting.database import preparing as hosted_database
from scoring.hosting.views import backups
from scoring.site import home
from tests import cast
from tests.cast import assert_plain_refusal, kozel, wait_for
from tests.prepared import collected, migrated
from tools.client import Client, league_of
from tools.server import Server

pytestmark = pytest.mark.slow

PAGE = 4096


def overwrite(folder, table=None):
    """Zeroes the first page of a table, or else that of the file."""
    with closing(sqlite3.connect(folder / "kozel.sqlite3")) as database:
        found = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        # A change, so that open connections drop the pages that they have read.
        database.executescript("PRAGMA user_version = 1; PRAGMA wal_checkpoint(TRUNCATE)")
    with (folder / "kozel.sqlite3").open("r+b") as stream:
        stream.seek((found[0] - 1) * PAGE if table else 0)
        stream.write(bytes(PAGE))


def host_page(server):
    host = Client(server.port)
    wait_for(lambda: "/host/" in server.log.read_text(encoding="utf-8"))
    host.get(re.search(r"/host/\w+/", server.log.read_text(encoding="utf-8"))[0])
    answer = host.get("/host/")
    assert answer.status == 200
    return html.unescape(answer.text)


@pytest.fixture(scope="module")
def sound_once(tmp_path_factory):
    folder = migrated(tmp_path_factory.mktemp("sound"))
    kozel(folder, "demo", "--parties", 5).check_returncode()
    (folder / "backups").mkdir(exist_ok=True)
    kozel(folder, "backup", folder / "backups" / "daily-2020-01-01-0.sqlite3.gz").check_returncode()
    return folder


@pytest.fixture
def folder(sound_once, tmp_path):
    return shutil.copytree(sound_once, tmp_path / "my data")


@pytest.mark.server
@pytest.mark.parametrize("table", ["scoring_hand", None], ids=["a page", "the header"])
def test_the_host_is_told_at_start_up_and_the_command_mends_it(folder, table):
    overwrite(folder, table)
    good = folder / "backups" / "daily-2020-01-01-0.sqlite3.gz"
    (folder / "backups" / "daily-2020-01-02-0.sqlite3.gz").write_bytes(good.read_bytes()[:-9])
    with Server(collected(folder), settings={"LANGUAGE": "uk"}) as server:
        health = Client(server.port).get("/healthz")
        assert health.status == 503
        assert health.text.startswith("the database is damaged")
        assert "my data" not in health.text

        page = host_page(server)
        command = re.search(r'translate="no">(.*)</p>', page)[1]
        assert str(good) in command
        wait_for(lambda: re.search("Не вдалося зробити|must wait", server.log.read_text(encoding="utf-8")))
        log = server.log.read_text(encoding="utf-8")
        assert log.startswith("База даних пошкоджена.")
        assert command in log
        assert "Traceback" not in log
        assert len(list(folder.glob("backups/daily-*"))) == 2

        bare = {name: value for name, value in server.environment.items() if name != "KOZEL_DATA_DIR"}
        bare |= dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(folder.parent))
        subprocess.run(command, shell=True, env=bare, cwd=folder.parent, check=True, capture_output=True)
        assert Client(server.port).get("/healthz").text == "ok\n"
        assert "пошкоджена" not in host_page(server)
        assert "Sample yard" in host_page(server)


@pytest.mark.server
@pytest.mark.parametrize("table", ["scoring_round", None], ids=["a page", "the header"])
def test_a_running_server_goes_on_with_the_restored_data(folder, tmp_path, table):
    with Server(collected(folder)) as server:
        phone, uid = Client(server.port), str(uuid4())
        party = phone.start_party(list("ABCD"))
        server.command("backup", str(tmp_path / "backup"))
        wait_for(lambda: (folder / "latest-backup").exists())
        overwrite(folder, table)

        answer = phone.send_round(party, uid, "", 20)
        assert answer.status == 503
        assert answer.json["reason"] == "server"
        assert "пошкоджена" in answer.json["message"]
        assert phone.get("/healthz").status == 503
        assert "База даних пошкоджена" in host_page(server)

        server.command("restore", str(tmp_path / "backup"))
        [aside] = folder.glob("backups/damaged-*")
        set_aside = {each: each.read_bytes() for each in aside.iterdir()}
        assert bytes(PAGE) in set_aside[aside / "kozel.sqlite3"]
        assert phone.send_round(party, uid, "", 20).confirms(uid)
        assert phone.get(league_of(party)).status == 200
        assert phone.get("/healthz").status == 200
    assert {each: each.read_bytes() for each in aside.iterdir()} == set_aside
    with closing(sqlite3.connect(folder / "kozel.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute(
            "SELECT 1 FROM scoring_round WHERE uid = ?", [uid.replace("-", "")]
        ).fetchone()


@pytest.mark.server
def test_a_database_that_was_emptied_under_a_server_is_restored_only_once_it_stops(folder):
    good = next(folder.glob("backups/*"))
    with Server(collected(folder)):
        wait_for(lambda: len(list(folder.glob("backups/daily-*"))) == 2)
        os.truncate(folder / "kozel.sqlite3", 0)
        assert_plain_refusal(kozel(folder, "restore", good), "Stop the server")
    kozel(folder, "restore", good).check_returncode()
    assert "Sample yard" in kozel(folder, "leagues").stdout


def test_the_way_back_is_never_to_data_that_a_restore_rejected(folder):
    good = next(folder.glob("backups/*"))
    wanted = kozel(folder, "leagues").stdout
    kozel(folder, "demo", "--parties", 1).check_returncode()
    assert kozel(folder, "leagues").stdout != wanted
    kozel(folder, "restore", good).check_returncode()

    overwrite(folder)
    advised = re.search("restore '(.*)'", kozel(folder, "leagues").stderr)[1]
    kozel(folder, "restore", advised).check_returncode()
    assert kozel(folder, "leagues").stdout == wanted


def test_a_file_that_is_cut_short_can_be_restored_over(folder):
    os.truncate(folder / "kozel.sqlite3", 3 * PAGE + 100)
    assert "damaged-" in kozel(folder, "restore", next(folder.glob("backups/*"))).stdout
    assert "Sample yard" in kozel(folder, "leagues").stdout


@pytest.fixture
def as_live(folder, settings, monkeypatch):
    """Makes the folder's database the one that is checked and marked, whichever the tests run on."""
    settings.DATA_DIR = folder
    live = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": str(folder / "kozel.sqlite3")})
    for module in (damage, sqlite_files, hosted_database, writer):
        monkeypatch.setattr(module, "connection", live)
    return folder


def test_a_large_database_is_checked_by_a_worker_after_start_up(as_live, monkeypatch, capsys):
    overwrite(as_live, "scoring_hand")
    later, sent = [], []
    monkeypatch.setattr(startup, "_CHECKED_AT_ONCE_BYTES", PAGE)
    monkeypatch.setattr(startup, "prepare_database", lambda: None)
    monkeypatch.setattr(startup, "collect_static_files", lambda: None)
    monkeypatch.setattr(startup, "connections", SimpleNamespace(close_all=lambda: None))
    monkeypatch.setattr(startup, "maintain_forever", later.append)
    monkeypatch.setattr(heavy_work, "_workers", SimpleNamespace(call=lambda job: sent.append(job())))
    startup.start_application()
    wait_for(lambda: later)
    assert not damage.is_damaged()
    later[0]()
    assert sent
    assert "The database is damaged." in capsys.readouterr().err


def test_the_notice_goes_if_the_file_is_replaced_by_hand(as_live):
    damage.note_damage(time.time())
    assert damage.is_damaged()
    startup.look_for_damage()
    assert not damage.is_damaged()


def test_damage_that_was_met_before_a_restore_is_not_noted_after_it(as_live):
    began = time.time()
    damage.note_restore()
    damage.note_damage(began)
    assert not damage.is_damaged()


def test_no_page_says_that_all_is_safe_then(db, as_live, monkeypatch):
    monkeypatch.setattr(home, "remembered_visits", lambda request: 1 / 0)
    damage.note_damage(time.time())
    page = cast.visitor(raise_request_exception=False).get("/").text
    assert "database is damaged" in page
    assert "is safe" not in page


def test_with_no_sound_backup_the_host_is_told_so(as_live):
    next(as_live.glob("backups/*")).write_bytes(b"")
    assert "no sound backup" in restore_advice().text
    assert "backups" not in restore_advice().command


def test_the_host_pages_backup_is_left_to_a_worker(rf, monkeypatch):
    monkeypatch.setattr(heavy_work, "_workers", SimpleNamespace())
    with pytest.raises(heavy_work.NeedsWorker):
        backups.download(rf.get("/", headers={"Cookie": f"{HOST_COOKIE}={host_key()}"}))


def test_running_out_of_memory_is_explained(db, monkeypatch):
    monkeypatch.setattr(home, "remembered_visits", lambda request: bytearray(sys.maxsize))
    assert "too little memory" in cast.visitor().get("/").text


def test_writes_go_past_the_drives_cache_on_macos(as_live, tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL")
    with closing(sqlite3.connect(tmp_path / "new")) as database:
        database.executescript(environment.database(tmp_path)["OPTIONS"]["init_command"])
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert database.execute(f"PRAGMA {pragma}").fetchone() == (1,)

    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, what: asked.append(os.fstat(descriptor)))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    writer.save_backup(tmp_path / "backup")
    assert os.path.samestat(asked[0], (tmp_path / "backup").stat())
