"""PostgreSQL is backed up and looked after as SQLite is, on each of several servers."""

import gzip
import html
import re
from uuid import uuid4

import psycopg
import pytest

from tests.cast import assert_plain_refusal, kozel, wait_for
from tests.prepared import collected
from tools.client import Client
from tools.postgres import new_database
from tools.server import Server

pytestmark = pytest.mark.server


@pytest.fixture
def there(postgres, tmp_path):
    """The settings of a database with a league, which `backup` holds."""
    url = new_database(postgres.url).replace("postgres@", "postgres:a-password@")
    settings = {"DATABASE_URL": url, "KOZEL_SECRET_KEY": uuid4().hex}
    kozel(tmp_path / "one", "demo", "--parties", 3, **settings).check_returncode()
    kozel(tmp_path / "one", "backup", tmp_path / "backup", **settings).check_returncode()
    return settings


def host_page(server):
    host = Client(server.port)
    host.get(re.search(r"/host/\w+/", server.command("host-link"))[0])
    return html.unescape(host.get("/host/").text)


def test_a_backup_is_made_before_a_migration(there, tmp_path):
    folder = tmp_path / "one"
    links = kozel(folder, "leagues", **there).stdout
    kozel(folder, "migrate", "scoring", "0010", **there).check_returncode()
    assert kozel(folder, "leagues", **there).stdout == links
    [older] = folder.glob("backups/before-upgrade-*")
    assert b"finished_early" not in gzip.decompress(older.read_bytes()), "the older release can open it"
    kozel(tmp_path / "other", "restore", older).check_returncode()
    assert kozel(tmp_path / "other", "leagues").stdout == links


def test_an_older_backup_goes_back_in_over_a_newer_release(there, tmp_path):
    with psycopg.connect(there["DATABASE_URL"]) as database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('scoring', '9999_x', now())"
        )
    assert_plain_refusal(kozel(tmp_path / "one", "leagues", **there), "newer release")
    done = kozel(tmp_path / "one", "restore", tmp_path / "backup", **there)
    assert ("kept in the schema" in done.stdout, done.stderr) == (True, "")
    assert "Sample yard" in kozel(tmp_path / "one", "leagues", **there).stdout


@pytest.mark.parametrize("relation", ["scoring_hand", "parties_in_order"], ids=["a table", "an index"])
def test_damage_that_one_server_meets_shows_on_all_until_a_restore(there, postgres, tmp_path, relation):
    one, two = (Server(collected(tmp_path / name), settings=there) for name in ("one", "two"))
    with one, two:
        wait_for(lambda: all((each.folder / "latest-backup").exists() for each in (one, two)))
        league = re.search(r"/l/\w+/", one.command("leagues"))[0]
        with psycopg.connect(there["DATABASE_URL"]) as database:  # Or so small a table would be read whole.
            database.execute(f"ALTER DATABASE {database.info.dbname} SET enable_seqscan = off")
        postgres.wreck(there["DATABASE_URL"], relation)
        assert Client(one.port).get(f"{league}export.json").status == 503

        health, page = Client(two.port).get("/healthz"), host_page(two)
        assert (health.status, health.text[:23]) == (503, "the database is damaged")
        assert "a-password" not in page
        advised = re.search('translate="no">kozel restore (.*)</p>', page)[1]
        schema = two.command("restore", advised).split()[-1]

        for server in (one, two):
            assert Client(server.port).get("/healthz").text == "ok\n"
            assert Client(server.port).get(f"{league}export.json").status == 200
    with psycopg.connect(there["DATABASE_URL"]) as database:
        assert database.execute(f"SELECT count(*) FROM {schema}.scoring_league").fetchone() == (1,)


def test_damage_is_found_at_start_up(there, postgres, tmp_path):
    postgres.wreck(there["DATABASE_URL"], "scoring_hand")
    with Server(collected(tmp_path / "one"), settings=there) as server:
        assert Client(server.port).get("/healthz").status == 503
        assert server.log.read_text(encoding="utf-8").startswith("The database is damaged.")
