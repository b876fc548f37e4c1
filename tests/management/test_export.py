import errno
import io
import os
import stat

import pytest
from django.core.management import call_command

from scoring.management import base
from scoring.transfer.exports.writers import WRITERS
from tests.transfer.in_and_out import CLEAN, bring_in, take_out


@pytest.fixture
def league(db):
    return bring_in(CLEAN)[0]


@pytest.fixture
def export(league, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and returns its complaint if it fails."""
    monkeypatch.setattr(base, "prepare_database", lambda: None)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        errors = io.StringIO()
        try:
            call_command("export", league.slug, *arguments, stdout=io.StringIO(), stderr=errors)
        except SystemExit:
            return errors.getvalue()
        return None

    return run


@pytest.mark.parametrize(
    ("arguments", "beginning"),
    [
        (["Двір.json"], b'{"format"'),
        (["Двір"], b'{"format"'),
        (["Двір.CSV"], "\ufeffDate,Time".encode()),
        (["Двір.csv", "--separator", "semicolon"], "\ufeffDate;Time".encode()),
        (["Двір.xlsx"], b"PK"),
        (["Двір.csv", "--format", "json"], b'{"format"'),
    ],
)
def test_the_format_is_the_given_one_or_else_the_names(export, tmp_path, arguments, beginning):
    assert export("--output", *arguments) is None
    assert list(tmp_path.iterdir()) == [tmp_path / arguments[0]]
    assert (tmp_path / arguments[0]).read_bytes().startswith(beginning)


def test_an_earlier_file_keeps_its_mode_and_the_links_to_it(export, league, tmp_path):
    (earlier := tmp_path / "league.json").touch(mode=0o600)
    (tmp_path / "link").symlink_to(earlier)
    export("--output", "link")
    assert earlier.read_bytes() == take_out(league)
    assert stat.S_IMODE(earlier.stat().st_mode) == 0o600


def test_a_pipe_is_written_to_and_not_replaced(export, league, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        export("--output", "pipe")
        assert reader.read() == take_out(league)


def test_a_full_disk_leaves_the_earlier_file_whole(export, tmp_path, monkeypatch):
    def fill_the_disk(league, stream):
        stream.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setitem(WRITERS, "json", fill_the_disk)
    (earlier := tmp_path / "league.json").write_text("earlier")
    assert export("--output", "league.json") == "Cannot write league.json: No space left on device.\n"
    assert earlier.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [earlier]


def test_a_read_only_file_is_not_replaced(export, tmp_path, monkeypatch):
    (earlier := tmp_path / "league.json").write_text("earlier")
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Modes do not stop root.
    assert "Permission denied" in export("--output", "league.json")
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--output", "missing/league.json"], "Cannot write missing/league.json: No such file or directory."),
        (["--output", "."], "Is a directory"),
        (["--output", "x" * 300], "File name too long"),
        (["--output", "league.xlsx", "--separator", "comma"], "Only a CSV table has a separator"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(export, tmp_path, arguments, cause):
    assert cause in export(*arguments)
    assert list(tmp_path.iterdir()) == []
