import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from django.utils.html import strip_tags

from scoring.standings.queries.timeline_cache import LONG_HISTORY
from tests.cast import wait_for
from tests.serving.asking import Pending, phone, server_with_test_jobs
from tools.bench.table import Table
from tools.client import Client, league_of

pytestmark = [pytest.mark.server, pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")]


def start(server, whose, name, method="GET", work="job"):
    return Pending(phone(server), f"/test/{work}/{whose}/{name}/?progress=ticket-of-{name}", method)


def began(server, name):
    """The id of the process that took it."""
    wait_for(lambda: list(server.folder.glob(f"began-{name}-*")))
    return int(next(server.folder.glob(f"began-{name}-*")).name.rpartition("-")[2])


def let(server, *names):
    for name in names:
        (server.folder / f"let-{name}").touch()


def progress(server, name):
    return " ".join(strip_tags(phone(server).get(f"/progress/?ticket=ticket-of-{name}").text).split())


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def test_a_job_runs_elsewhere_and_says_how_far_it_has_got(server):
    job = start(server, "yard", "plain")
    worker = began(server, "plain")
    wait_for(lambda: progress(server, "plain") == "Testing 50%")
    let(server, "plain")
    assert int(job.answer().text) == worker != server.process.pid
    assert progress(server, "plain") == ""


def test_one_league_waits_its_turn_then_is_told_busy_and_takes_nothing_from_another(server, table):
    names = [f"queued{number}" for number in range(5)]
    jobs = []
    for name in names:
        jobs.append(start(server, "greedy", name))
        wait_for(lambda: progress(server, name))  # noqa: B023
    began(server, names[0])
    assert progress(server, names[1]) == "Waiting for its turn"
    busy = start(server, "greedy", "extra").answer()
    assert (busy.status, json.loads(busy.text)["reason"], busy.headers["Retry-After"]) == (503, "busy", "30")
    without_scripts, path = Client(server.port), "/test/job/greedy/extra/?kind=csv"
    assert f'href="{path}">Спробувати ще раз' in without_scripts.get(path).text

    table.save()
    assert len(table.client.get(f"{league_of(table.party)}export.json").json["parties"]) == 2
    assert len(list(server.folder.glob("began-queued*"))) == 1
    let(server, *names)
    assert {job.answer().status for job in jobs} == {200}


def test_when_the_phone_leaves_a_download_is_dropped_and_a_change_is_finished(server):
    download, change = start(server, "one", "download"), start(server, "two", "change", "POST")
    downloading, _changing = began(server, "download"), began(server, "change")
    unbegun = start(server, "two", "unbegun", "POST")
    wait_for(lambda: progress(server, "unbegun"))
    for each in (change, unbegun, download):
        each.connection.close()
    wait_for(lambda: is_gone(downloading) and not progress(server, "unbegun"))
    let(server, "change", "next")
    assert start(server, "two", "next").answer().status == 200
    assert (server.folder / "ended-change").exists()
    assert not list(server.folder.glob("began-unbegun-*"))


@pytest.mark.parametrize("leaves_early", [False, True])
def test_a_preview_is_stopped_when_its_phone_leaves(server, leaves_early):
    name = f"preview{leaves_early:d}"
    preview = start(server, "yard", name, "POST")
    worker = began(server, f"parsing-{name}")
    if leaves_early:
        preview.connection.close()
        assert progress(server, name)
    let(server, f"parsing-{name}")
    if not leaves_early:
        began(server, name)
        preview.connection.close()
    wait_for(lambda: is_gone(worker))


def test_a_watchers_exports_leave_the_owner_a_place(server, table):
    league, watcher = league_of(table.party), phone(server)
    blocking = start(server, league.split("/")[2], "blocking")
    began(server, "blocking")

    def export(client, name):
        pending = Pending(client, f"{league}export.csv?progress=ticket-of-{name}")
        wait_for(lambda: progress(server, name) or pending.is_answered(0))
        return pending

    exports = [export(watcher, f"export{number}") for number in range(6)] + [export(table.client, "owners")]
    let(server, "blocking")
    assert [each.answer().status for each in (blocking, *exports)] == [200] * 6 + [503, 200]


def test_what_a_killed_worker_staged_is_cleared(server):
    job, hidden = (
        Pending(phone(server), "/test/staging/", "POST"),
        lambda: phone(server).get("/test/hidden/").text,
    )
    worker = began(server, "staging")
    temporary = Path((server.folder / "temporary").read_text())
    assert (hidden(), temporary.exists()) == ("1", True)
    os.kill(worker, signal.SIGKILL)
    answer = job.answer()
    assert (answer.status, json.loads(answer.text)["reason"]) == (503, "server")
    wait_for(lambda: hidden() == "0" and not temporary.exists())


def test_a_worker_ends_with_a_killed_server_and_the_next_start_clears_up(tmp_path):
    with server_with_test_jobs(tmp_path) as server:
        job = Pending(phone(server), "/test/staging/", "POST")
        worker = began(server, "staging")
        server.kill()
        job.connection.close()
        wait_for(lambda: is_gone(worker))
        assert not Path((tmp_path / "temporary").read_text()).exists()
        server.start()
        wait_for(lambda: phone(server).get("/test/hidden/").text == "0")


def test_a_job_past_its_time_is_stopped(server):
    let(server, "warming")
    worker = int(start(server, "slow", "warming").answer().text)
    phone(server).get("/test/time-limit/1/")
    answer = start(server, "slow", "endless").answer()
    phone(server).get("/test/time-limit/600/")
    assert (answer.status, "took too long" in answer.text) == (503, True)
    wait_for(lambda: is_gone(worker))


def test_a_job_that_wants_too_much_memory_is_told_so(server):
    assert "too little memory" in phone(server).get("/test/greedy/").text


def test_a_league_keeps_its_worker_and_is_not_held_up_by_anothers_rebuild(server):
    let(server, "view")
    view = lambda league: int(start(server, league, "view", work="standings").answer().text)  # noqa: E731
    own = {league: view(league) for league in ("a", "b", "c", "d")}
    assert own["a"] == own["d"]
    assert len(set(own.values())) == 3
    rebuild = start(server, "d", "rebuild", work="standings")
    assert began(server, "rebuild") == own["d"]
    assert [view("b"), view("c")] == [own["b"], own["c"]]
    assert view("a") != own["a"]
    let(server, "rebuild")
    assert rebuild.answer().status == 200


@pytest.mark.database
def test_a_long_leagues_standings_are_counted_elsewhere_and_follow_its_parties(tmp_path):
    rows = "".join(f"2026-05-09,A,{101 + number},B,0\n" for number in range(LONG_HISTORY))
    (tmp_path / "long.csv").write_text(f"date,side 1,score 1,side 2,score 2\n{rows}")
    with server_with_test_jobs(tmp_path) as server:
        links = json.loads(server.command("import", str(tmp_path / "long.csv"), "--json"))["links"]
        owner, league = Client(server.port), links["watch"]
        owner.get(links["owner"])
        assert re.search(rf">\s*{LONG_HISTORY}\s*<", owner.get(f"{league}standings/").text)
        assert not server.workers()

        table = Table(owner, league, limit=101)
        seen = re.findall(r'data-seen="([^"]+)"', owner.get(league).text)[0]
        pending = Pending(owner, f"{league}live/?seen={seen}&wait=25")
        table.save(101)
        assert "Гравець" in pending.answer().text
        assert "Гравець 1" in owner.get(f"{league}standings/").text
        (worker,) = server.workers()

        # With that worker stuck, as in a rebuild, only this league's standings wait.
        os.kill(worker, signal.SIGSTOP)
        readers = [Pending(owner, f"{league}{page}") for page in ("", "standings/", "records/") * 4]
        Table(owner, league).save()
        assert owner.get(league_of(owner.start_party(["A", "B", "C", "D"]))).status == 200
        assert not readers[0].is_answered()
        os.kill(worker, signal.SIGCONT)
        assert {each.answer().status for each in readers} == {200}
