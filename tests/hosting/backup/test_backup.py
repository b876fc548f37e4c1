import gzip
import json
import re
import shutil
import sqlite3
from contextlib import closing
from uuid import uuid4

import pytest

from scoring.hosting.maintenance import maintain
from scoring.models import League
from tests.cast import assert_plain_refusal, kozel, wait_for
from tests.prepared import collected, migrated, prepared
from tools.client import Client, league_of
from tools.postgres import new_database
from tools.server import Server

pytestmark = pytest.mark.slow


def rows(path, tmp_path):
    (plain := tmp_path / f"{uuid4()}.sqlite3").write_bytes(gzip.decompress(path.read_bytes()))
    with closing(sqlite3.connect(plain)) as database:
        tables = [
            name
            for (name,) in database.execute(
                "SELECT name FROM sqlite_master WHERE name LIKE 'scoring%' AND type = 'table'"
            )
        ]
        return {name: database.execute(f"SELECT * FROM {name} ORDER BY id").fetchall() for name in tables}


def with_one_bit_changed(whole):
    """Unpacked, since in packed data a changed bit may stand for the same bytes."""
    stored = bytearray(gzip.compress(gzip.decompress(whole), 0))
    stored[900] ^= 1
    return stored


def change(folder, statement):
    with closing(sqlite3.connect(folder / "kozel.sqlite3")) as database, database:
        database.execute(statement)


@pytest.fixture(scope="module")
def saved_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    kozel(migrated(folder / "data"), "demo", "--parties", 5).check_returncode()
    kozel(folder / "data", "backup", folder / "backup").check_returncode()
    return folder


@pytest.fixture
def saved(saved_once, tmp_path):
    """A data folder with a league, and a backup of it."""
    shutil.copytree(saved_once, tmp_path, dirs_exist_ok=True)
    return tmp_path / "data", tmp_path / "backup"


@pytest.mark.server
def test_backup_and_restore_while_serving(tmp_path):
    with Server(prepared(tmp_path / "data")) as server:
        phone = Client(server.port)
        party = phone.start_party(list("ABCD"))
        league = league_of(party)
        phone.send_round(party, first := str(uuid4()), "", 20)
        server.command("backup", str(tmp_path / "backup"))
        phone.send_round(party, str(uuid4()), first, 97)
        assert 'class="name">A<' in phone.get(f"{league}standings/").text.partition("<tbody")[2]

        kept = server.command("restore", str(tmp_path / "backup")).split()[-1]
        assert re.findall(r'class="written">(\d+)', phone.get(party).text) == ["0", "20"]
        standings = phone.get(f"{league}standings/")
        assert standings.status == 200
        assert "<tbody>" not in standings.text
        server.command("restore", kept)
        assert re.findall(r'class="written">(\d+)', phone.get(party).text) == ["0", "117"]

        phone.get(re.search(r"/host/\w+/", server.log.read_text(encoding="utf-8"))[0])
        (tmp_path / "download").write_bytes(gzip.decompress(phone.get("/host/backup/").body))
        assert len(rows(tmp_path / "download", tmp_path)["scoring_round"]) == 2


@pytest.mark.parametrize(
    "harm",
    [
        lambda whole: b"",
        lambda whole: whole[:-100],
        with_one_bit_changed,
        lambda whole: gzip.compress(b"a letter"),
        lambda whole: gzip.compress(gzip.decompress(whole)[:-8192]),
    ],
    ids=["empty", "cut off", "one bit", "another gzip", "database cut off"],
)
def test_a_damaged_backup_is_refused_before_anything_is_touched(saved, harm):
    folder, path = saved
    path.write_bytes(harm(path.read_bytes()))
    before = {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}
    assert_plain_refusal(kozel(folder, "restore", path), "damaged")
    assert {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()} == before


def test_a_damaged_database_can_be_restored_over(saved):
    folder, path = saved
    (folder / "kozel.sqlite3").write_bytes(b"rubbish" * 1000)
    assert_plain_refusal(kozel(folder, "leagues"), "database cannot be used")
    assert "damaged-" in kozel(folder, "restore", path).stdout
    assert "Sample yard" in kozel(folder, "leagues").stdout


def test_a_folder_is_not_taken_for_a_backup(saved):
    assert_plain_refusal(kozel(saved[0], "restore", saved[0]), "is a folder")


def test_a_backup_never_overwrites_something_else(saved):
    assert_plain_refusal(kozel(saved[0], "backup", saved[0] / "kozel.sqlite3"), "is not a backup")
    saved[1].write_bytes(gzip.compress(b"photos"))
    assert_plain_refusal(kozel(saved[0], "backup", saved[1]), "is not a backup")
    assert_plain_refusal(kozel(saved[0], "backup", saved[0] / ("n" * 300)), "Cannot write")


def test_data_from_a_newer_release_is_refused_and_an_older_backup_goes_back_in(saved):
    folder, path = saved
    change(
        folder,
        "INSERT INTO django_migrations (app, name, applied) VALUES ('scoring', '9999_x', '2030-01-01')",
    )
    assert_plain_refusal(kozel(folder, "serve", "--host", "127.0.0.1", "--port", 0), "newer release")
    newer = kozel(folder, "restore", path).stdout.split()[-1]
    assert_plain_refusal(kozel(folder, "restore", newer), "newer release")
    assert "Sample yard" in kozel(folder, "leagues").stdout


def test_a_backup_is_made_before_a_migration_and_restores_through_it(saved, tmp_path):
    folder, _path = saved
    links = kozel(folder, "leagues").stdout
    assert not list(folder.glob("backups/*"))
    kozel(folder, "migrate", "scoring", "0001")
    assert kozel(folder, "leagues").stdout == links
    [older] = folder.glob("backups/before-upgrade-*")
    assert "scoring_season" not in gzip.decompress(older.read_bytes()).decode("latin-1")
    kozel(tmp_path / "other", "restore", older)
    assert kozel(tmp_path / "other", "leagues").stdout == links


@pytest.mark.server
def test_a_server_backs_up_what_it_finds_at_start_up(saved):
    with Server(collected(saved[0])):
        wait_for(lambda: list(saved[0].glob("backups/daily-*")))
    assert len(rows(next(saved[0].glob("backups/daily-*")), saved[0])["scoring_party"]) == 5


@pytest.mark.database
def test_a_league_left_half_deleted_is_cleared_away(transactional_db):
    League.objects.create(hidden=True, created="2020-01-01T00:00Z")
    being_filled = League.objects.create(hidden=True)
    maintain()
    assert list(League.with_hidden.all()) == [being_filled]


@pytest.mark.server
def test_a_league_moves_to_postgresql_and_back(saved, postgres, tmp_path):
    folder, path = saved
    there = {"DATABASE_URL": new_database(postgres.url)}
    kozel(tmp_path / "server", "demo", "--parties", 2, **there)
    assert kozel(tmp_path / "server", "restore", path, **there).returncode == 0
    kozel(tmp_path / "server", "backup", tmp_path / "back", **there)
    assert kozel(tmp_path / "server", "demo", "--parties", 2, **there).returncode == 0, (
        "new ids must not clash"
    )
    kozel(tmp_path / "home", "restore", tmp_path / "back")
    moved, original = (
        json.loads(kozel(each, "dumpdata", "--all").stdout) for each in (tmp_path / "home", folder)
    )
    for renewed in ("history_epoch", "page_epoch", "incarnation", "links_in_doubt_since"):
        assert moved[0]["fields"].pop(renewed) != original[0]["fields"].pop(renewed)
    assert [row for row in moved if row["model"] != "scoring.absentleague"] == original
