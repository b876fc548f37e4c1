"""When a server backs up by itself, what it keeps, and the second folder."""

import errno
import html
import shutil
import signal
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import pytest

from kozel_scores import stopping
from scoring.core.views.access import HOST_COOKIE, host_key
from scoring.hosting.backup import writer
from scoring.hosting.backup.latest import latest_backup
from scoring.hosting.backup.restore_advice import restore_advice
from scoring.hosting.maintenance import maintain
from scoring.league.services.hidden_leagues import delete_league
from scoring.league.services.leagues import update_league
from scoring.models import League
from tests import cast
from tests.prepared import migrated, prepared
from tools.client import Client
from tools.server import ROOT, Server, environment

FORM = "/host/second-folder/"


@pytest.fixture
def league(transactional_db, settings, tmp_path, server_clock):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    return League.objects.create(name="Yard")


@pytest.fixture
def wait(server_clock):
    """The server looks once a minute."""

    def wait(minutes, *, each_minute=lambda: None):
        for _ in range(minutes):
            each_minute()
            server_clock.shift(timedelta(minutes=1))
            maintain()

    return wait


@pytest.fixture
def change(league):
    return lambda: update_league(league, name=uuid4().hex)


@pytest.fixture
def host():
    client = cast.visitor()
    client.cookies[HOST_COOKIE] = host_key()
    return client


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "my stick").mkdir()
    return folder


def made(folder=None):
    return sorted(path.name for path in (folder or writer.backups_folder()).rglob("*.sqlite3.gz"))


def told(host):
    return " ".join(html.unescape(host.get("/host/").text).split())


@pytest.mark.database
def test_one_is_made_when_play_has_gone_quiet_and_none_while_nothing_changes(league, wait, change):
    wait(1)
    assert len(made()) == 1, "at start-up, of what a killed server left"
    wait(70)
    wait(20, each_minute=change)
    wait(4)
    assert len(made()) == 1
    wait(2)
    assert len(made()) == 2


def test_a_server_that_is_never_quiet_makes_one_each_hour(league, wait, change):
    wait(125, each_minute=change)
    assert len(made()) == 3


def test_deleting_the_last_league_is_backed_up_and_an_unused_server_is_not(league, wait):
    League.objects.all().delete()
    wait(1)
    assert made() == []
    delete_league(League.objects.create())
    wait(7)
    assert len(made()) == 1


def test_a_busy_evening_pushes_no_day_out(league, wait, change):
    for day in range(1, 32):
        for hour in ("18", "21"):
            (writer.backups_folder() / f"daily-2020-01-{day:02}-{hour}{writer.SUFFIX}").touch()
    for _ in range(12):
        change()
        wait(7)
    assert [name[6:19] for name in made()[:-10]] == [f"2020-01-{day:02}-21" for day in range(3, 32)]
    assert made()[-10].startswith("daily-2026-05-09")


def test_with_the_clock_put_back_the_newest_stays_and_is_not_made_again(league, wait):
    for day in range(1, 32):
        (writer.backups_folder() / f"daily-2040-01-{day:02}-0{writer.SUFFIX}").touch()
    wait(1)
    newest = latest_backup()
    wait(70)
    assert newest is not None
    assert latest_backup() == newest


def test_a_failure_shows_on_the_host_page_until_one_succeeds(league, host, wait, monkeypatch, caplog):
    def full_disk(stream):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_backup", full_disk)
        wait(14)
    [logged] = caplog.records
    assert "No space left" in logged.message
    assert not logged.exc_info
    assert "The disk seems to be full" in told(host)
    wait(3)
    assert "could not be made" not in told(host)


def test_closing_the_window_on_windows_makes_one(league):
    assert not stopping.on_console_event(0)  # Ctrl+C, which stops the server in the usual way.
    assert made() == []
    assert not stopping.on_console_event(2)
    assert len(made()) == 1


@pytest.mark.server
@pytest.mark.parametrize("by", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda each: each.name)
def test_stopping_makes_one_in_both_folders(tmp_path, stick, by):
    with Server(prepared(tmp_path / "data"), settings={"KOZEL_BACKUP_DIR": str(stick)}) as server:
        Client(server.port).start_party(list("ABCD"))
        assert server.stop(by) == 0
    assert made(stick)[-1] == made(server.folder)[-1]
    assert made(stick)[-1] in server.log.read_text(encoding="utf-8")
    cast.kozel(tmp_path / "new", "restore", max(stick.rglob("*.gz"))).check_returncode()
    assert "/join/" in cast.kozel(tmp_path / "new", "leagues").stdout


@pytest.mark.slow
def test_so_does_stopping_another_wsgi_server(tmp_path):
    program = (
        "import kozel_scores.wsgi; from scoring.models import League; import time\n"
        "time.sleep(0.5); League.objects.create(name='Last minute')"
    )
    subprocess.run([sys.executable, "-c", program], env=environment(prepared(tmp_path)), cwd=ROOT, check=True)
    cast.kozel(migrated(tmp_path / "new"), "restore", max(tmp_path.glob("backups/*.gz")))
    assert "Last minute" in cast.kozel(tmp_path / "new", "leagues").stdout


def test_the_host_chooses_a_second_folder_and_sees_how_old_its_copy_is(league, host, stick, wait, change):
    assert "No copy. If this disk fails" in told(host)
    for _twice in range(2):
        assert host.post(FORM, {"folder": f' "{stick}" '}).status_code == 302
        assert len(made()) == 1
        assert made(stick) == made()
    assert told(host).count("Nothing has changed since") == 2
    assert str(stick) in host.get(FORM).text

    change()
    assert told(host).count("Later changes are not in it yet") == 2
    wait(7)
    assert len(made(stick)) == 2

    host.post(FORM, {"folder": ""})
    change()
    wait(7)
    assert (len(made()), len(made(stick))) == (3, 2)


def test_a_stick_that_is_out_is_named_and_catches_up_when_it_is_back(league, host, stick, wait, change):
    host.post(FORM, {"folder": stick})
    [copy] = stick.rglob("*.gz")
    pocket = stick.rename(stick.with_name("in a pocket"))
    stick.mkdir()  # Someone else's stick, or the bare place where it was mounted.
    change()
    wait(3 * 60 + 1)
    assert list(stick.iterdir()) == []
    assert "That folder is not there now" in told(host)
    assert "Elsewhere</b> The last is 3 hours" in told(host)

    stick.rmdir()
    pocket.rename(stick)
    wait(1)
    assert made(stick) == made() != [copy.name]
    assert "not there now" not in told(host)


def test_stopping_says_if_the_stick_is_out(league, host, stick, capsys):
    host.post(FORM, {"folder": stick})
    with stopping.backing_up_at_the_end():
        shutil.rmtree(stick)
    assert f"not copied to {stick}" in capsys.readouterr().out


def test_a_full_stick_is_named_and_keeps_its_copies(league, host, stick, wait, change, monkeypatch):
    def copy(source, target):
        if Path(getattr(target, "name", "")).is_relative_to(stick):
            raise OSError(errno.ENOSPC, "No space left on device")
        target.write(source.read())

    host.post(FORM, {"folder": stick})
    monkeypatch.setattr(shutil, "copyfileobj", copy)
    change()
    wait(7)
    assert (len(made()), len(made(stick))) == (2, 1)
    assert "No space left on device" in told(host)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("backups", "whole path"),
        ("~nobody/here", "whole path"),
        ("{tmp}/nowhere", "no such folder"),
        ("{tmp}/" + "n" * 300, "no such folder"),
        ("{tmp}/data/../data", "the data folder itself"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_and_kept_in_the_field(league, host, tmp_path, typed, cause):
    answer = host.post(FORM, {"folder": (typed := typed.format(tmp=tmp_path))})
    assert answer.status_code == 422
    assert cause in answer.text
    assert f'value="{typed}"' in answer.text
    assert "No copy" in told(host)


def test_the_setting_cannot_be_changed_on_the_page(league, host, stick, settings, tmp_path):
    settings.BACKUP_DIR = str(stick)
    assert "KOZEL_BACKUP_DIR" in host.get(FORM).text
    host.post(FORM, {"folder": tmp_path})
    assert len(made(stick)) == 1
    assert not list(tmp_path.glob("kozel-backups-*"))


def test_two_installations_share_a_folder_and_not_their_backups(league, host, stick, settings):
    host.post(FORM, {"folder": stick})
    settings.SECRET_KEY = "another computer's"
    host.cookies[HOST_COOKIE] = host_key()
    host.post(FORM, {"folder": stick})
    assert len(list(stick.iterdir())) == 2


def test_the_way_back_leads_there_if_the_data_folder_has_nothing_sound(league, host, stick):
    host.post(FORM, {"folder": stick})
    latest_backup().path.write_bytes(b"")
    assert str(next(stick.rglob("*.gz"))) in restore_advice().command


@pytest.mark.server
@pytest.mark.parametrize("database", [[], ["--postgres"]], ids=["sqlite", "postgresql"])
def test_the_drill(request, database):
    if database:
        request.getfixturevalue("postgres")  # Skips without one.
    command = [sys.executable, "-m", "tools.restore_drill", "--cycles", "1", *database]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.endswith("\n0 faults\n"), done.stdout + done.stderr
