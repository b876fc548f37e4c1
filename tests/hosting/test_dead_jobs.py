"""What killed processes leave behind, and when maintenance wakes a worker."""

import subprocess
import sys
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest

from scoring.core import heavy_work
from scoring.core.services.job_notes import job_notes
from scoring.hosting.folders import scratch_folder
from scoring.hosting.maintenance import clear_abandoned, maintain
from scoring.league.services import erasing
from scoring.league.services.hidden_leagues import delete_league
from scoring.models import Change, Import, League, Party, PartyAlias, Player, TournamentParty
from scoring.party.services.corrections import correct_party
from scoring.transfer.services import bulk
from tests import cast
from tests.transfer.in_and_out import CLEAN, bring_in
from tools.server import ROOT, environment

pytestmark = [pytest.mark.slow, pytest.mark.database]

KILLED = """
import os, django
django.setup()
from pathlib import Path
from scoring.hosting.backup.writer import scratch_file
from scoring.hosting.database.preparing import prepare_database
from scoring.hosting.maintenance import clear_abandoned
from scoring.models import Import, League, Party
from scoring.transfer.services import bulk
from tests.transfer.in_and_out import CLEAN, bring_in
import sys
prepare_database()
if sys.argv[1] == "work":
    def die_after_a_chunk():
        if Party.with_staged.exists():
            os._exit(9)
    bulk.pause_for_writers = die_after_a_chunk
    with scratch_file() as copy:
        copy.write_text("half a backup")
        bring_in(CLEAN, League.objects.create())
print(League.objects.count(), Import.objects.count(), Party.with_staged.exists())
clear_abandoned()
print(League.objects.count(), Import.objects.count(), Party.with_staged.exists())
"""


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def sent_to_workers(monkeypatch):
    names = []

    def call(function):
        names.append(function.__name__)
        function()

    monkeypatch.setattr(heavy_work, "_workers", SimpleNamespace(call=call))
    return names


def test_what_a_killed_import_and_backup_left_goes_at_once(tmp_path):
    def run(part):
        variables = environment(tmp_path, DJANGO_SETTINGS_MODULE="kozel_scores.settings")
        command = [sys.executable, "-c", KILLED, part]
        return subprocess.run(command, env=variables, cwd=ROOT, capture_output=True, text=True)

    assert run("work").returncode == 9
    assert list(tmp_path.glob(".kozel-*/copy.sqlite3"))
    assert run("clear").stdout.splitlines() == ["1 1 True", "1 0 False"]
    assert not [*tmp_path.glob(".kozel-*"), *tmp_path.glob("jobs/*")]


def test_living_work_is_left_alone_even_after_a_day(db, tmp_path, monkeypatch):
    def clear_meanwhile():
        League.with_hidden.update(created="2020-01-01T00:00Z")
        clear_abandoned()

    monkeypatch.setattr(bulk, "pause_for_writers", clear_meanwhile)
    with scratch_folder(tmp_path) as folder:
        (folder / "draft").touch()
        assert bring_in(CLEAN)[0].parties.count() == 6
        assert (folder / "draft").exists()
    assert not job_notes()


def test_so_is_the_work_of_a_server_with_another_data_folder(league):
    League.objects.create(hidden=True)
    league.imports.create()
    before = cast.everything_stored()
    clear_abandoned()
    assert cast.everything_stored() == before


def test_an_erasing_that_broke_off_is_finished_by_a_worker(db, monkeypatch, sent_to_workers):
    league = bring_in(CLEAN)[0]
    with monkeypatch.context() as patch:
        patch.setattr(erasing, "pause_for_writers", sys.exit)
        with pytest.raises(SystemExit):
            delete_league(league)
    assert Player.objects.exists()
    maintain()
    assert sent_to_workers[0] == "clear_abandoned"
    assert not any(cast.everything_stored("AbsentLeague").values())
    assert not job_notes()


def test_so_is_a_change_of_time_zone(league, sent_to_workers):
    party = cast.start(league, when=datetime(2026, 5, 9, 12, tzinfo=UTC))
    League.objects.update(time_zone="Pacific/Kiritimati", redating="unfinished")
    maintain()
    party.refresh_from_db()
    assert party.day == date(2026, 5, 10)
    assert "clear_abandoned" in sent_to_workers


def test_an_idle_server_wakes_no_worker(transactional_db, sent_to_workers):
    maintain()
    assert sent_to_workers == []
    bring_in(CLEAN)
    maintain()
    sent_to_workers.clear()  # Its backup.
    maintain()
    assert sent_to_workers == []
    assert Import.objects.exists()


def test_erasing_knows_everything_that_refers_to_a_party(league, party):
    """It is in plain SQL, so a new table must be added to it."""
    referring = {
        each.related_model.__name__
        for each in Party._meta.get_fields(include_hidden=True)
        if each.one_to_many
    }
    assert referring == {"Change", "Party", "PartyAlias", "Round", "Side", "TournamentParty"}
    cast.play(party, "out / 20")
    correct_party(party, {"note": "wet"}, cast.SURE)
    PartyAlias.objects.create(league=league, party=party, uid=party.uid)
    TournamentParty.objects.create(tournament=cast.tournament(league, "knockout", "A B"), party=party)
    sequel = cast.start(league)
    Party.objects.filter(pk=sequel.pk).update(follows=party)
    erasing.erase_parties(league, Party.objects.filter(pk=party.pk))
    assert Party.objects.get().follows is None
    assert not TournamentParty.objects.exists()
    stored = cast.everything_stored()
    assert not any(stored[name] for name in ("Hand", "Round", Change.__name__, "PartyAlias"))
