"""SQLite's writers in different processes."""

import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from filelock import FileLock, Timeout

from scoring.core.services import write_queue
from scoring.core.services.write_queue import turn_to_write
from tests import cast
from tests.page_forms import open_form
from tools.server import ROOT, environment

# Holds a turn until it reads a line, and then at once takes another, as a long job does.
JOB = """
import sys, django
django.setup()
from scoring.core.services.write_queue import turn_to_write
with turn_to_write():
    print("holding", flush=True)
    input()
with turn_to_write(), open(sys.argv[1], "a") as order:
    order.write("job ")
"""


@pytest.fixture
def database(tmp_path, monkeypatch):
    path = tmp_path / "kozel.sqlite3"
    monkeypatch.setattr(
        write_queue, "connection", type("SQLite", (), {"vendor": "sqlite", "settings_dict": {"NAME": path}})
    )
    return path


@contextmanager
def job_holding_the_turn(folder):
    variables = environment(folder, DJANGO_SETTINGS_MODULE="kozel_scores.settings")
    command = [sys.executable, "-c", JOB, folder / "order"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=variables, cwd=ROOT, **pipes) as job:
        try:
            assert job.stdout.readline() == "holding\n"
            yield job
        finally:
            job.kill()


def is_anyone_in_line(database):
    try:
        with FileLock(f"{database}.next.lock", timeout=0):
            return False
    except Timeout:
        return True


def test_a_waiting_save_goes_before_the_jobs_next_transaction(database, tmp_path):
    def save():
        with turn_to_write(), (tmp_path / "order").open("a") as order:
            order.write("save ")

    with job_holding_the_turn(tmp_path) as job:
        saver = threading.Thread(target=save)
        saver.start()
        cast.wait_for(lambda: is_anyone_in_line(database))
        assert not (tmp_path / "order").exists()
        job.communicate("\n")
        saver.join()
    assert (tmp_path / "order").read_text() == "save job "


def test_a_long_wait_is_a_503_and_a_killed_holder_frees_the_turn(
    party, owner, database, tmp_path, monkeypatch
):
    share = f"/l/{party.league.slug}/share/"
    saved = open_form(owner, share, f"{share}owner/saved/")
    with job_holding_the_turn(tmp_path), monkeypatch.context() as patch:
        patch.setattr(write_queue, "LONGEST_WAIT_SECONDS", 0.05)
        answer = saved.send(owner, headers=cast.HTMX)
    assert answer.status_code == 503
    assert answer.json()["reason"] == "server"
    assert saved.send(owner, headers=cast.HTMX).status_code < 400
