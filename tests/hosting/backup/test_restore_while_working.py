"""A restore that lands in the middle of other work."""

import json
import threading
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.db import connection

from scoring.core.errors import DatabaseReplaced, NotSaved
from scoring.core.services import transactions
from scoring.demo.sample_league import make_demo
from scoring.hosting.backup import writer
from scoring.hosting.backup.restore import restore_backup
from scoring.hosting.maintenance import clear_abandoned
from scoring.league.services import erasing
from scoring.league.services.hidden_leagues import delete_league
from scoring.models import Import, League, Party, Round
from scoring.models.tokens import new_revision
from scoring.party.services import rounds
from scoring.transfer.services import bulk
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.rules.notation import played
from tests.transfer.in_and_out import CLEAN, bring_in

pytestmark = pytest.mark.database


@pytest.fixture(autouse=True)
def small_steps(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(bulk, "_ROWS_AT_ONCE", 10)
    monkeypatch.setattr(erasing, "_PARTIES_AT_ONCE", 3)


def erasing_a_league():
    league = bring_in(CLEAN)[0]
    return lambda: delete_league(league)


def undoing_an_import():
    job = bring_in(CLEAN)[0].imports.get()
    return lambda: undo_import(job)


def importing_into_a_league():
    league = League.objects.create()
    return lambda: bring_in(CLEAN, league)


def importing_a_new_league():
    return lambda: bring_in(CLEAN)


def making_the_demo():
    return lambda: make_demo(2)


def clearing_what_was_abandoned():
    League.objects.filter(pk=bring_in(CLEAN)[0].pk).update(hidden=True, created="2020-01-01T00:00Z")
    bring_in(CLEAN)[0].imports.update(state=Import.State.RUNNING, made="2020-01-01T00:00Z")
    return clear_abandoned


@pytest.mark.parametrize(
    "prepare",
    [
        erasing_a_league,
        undoing_an_import,
        importing_into_a_league,
        importing_a_new_league,
        making_the_demo,
        clearing_what_was_abandoned,
    ],
)
@pytest.mark.slow
def test_no_transaction_of_a_long_job_outlives_a_restore(db, monkeypatch, prepare):
    """The hardest case: the restored rows are the job's own, and only the incarnation differs."""
    real_turn, state = transactions.turn_to_write, SimpleNamespace(depth=0, left=-1, restored=None)

    @contextmanager
    def turn():
        if not state.depth:
            state.left -= 1
            if state.left == 0 and League.with_hidden.update(incarnation=new_revision()):
                state.restored = cast.everything_stored()
        state.depth += 1
        try:
            with real_turn():
                yield
        finally:
            state.depth -= 1

    monkeypatch.setattr(transactions, "turn_to_write", turn)
    for step in count(1):
        with transactions.transaction.atomic():
            state.left, state.restored = -1, None
            job = prepare()
            state.left = step
            try:
                job()
            except DatabaseReplaced:
                assert state.restored
            if state.restored:
                assert cast.everything_stored() == state.restored, f"transaction {step} went on"
            transactions.transaction.set_rollback(True)
        if state.left > 0:
            break
    assert step > 4


def test_a_league_restored_during_its_erasing_is_whole(transactional_db, tmp_path, monkeypatch):
    league = bring_in(CLEAN)[0]
    before = cast.everything_stored("League")
    writer.save_backup(tmp_path / "backup")
    monkeypatch.setattr(erasing, "pause_for_writers", lambda: restore_backup(tmp_path / "backup"))
    with pytest.raises(DatabaseReplaced):
        delete_league(league)
    clear_abandoned()
    assert League.objects.get().slug == league.slug
    assert cast.everything_stored("League") == before


def test_an_imports_clean_up_spares_the_league_that_now_has_its_key(db, monkeypatch):
    def restore_another():
        League.with_hidden.update(slug="a" * 16, incarnation=new_revision(), hidden=False)

    monkeypatch.setattr(bulk, "pause_for_writers", restore_another)
    with pytest.raises(DatabaseReplaced):
        bring_in(CLEAN)
    assert League.objects.get().slug == "a" * 16


def test_what_a_backup_caught_half_done_is_cleared_after_its_restore(transactional_db, tmp_path):
    League.objects.create(hidden=True)
    writer.save_backup(tmp_path / "backup")
    restore_backup(tmp_path / "backup")
    clear_abandoned()
    assert not League.with_hidden.exists()


@pytest.mark.parametrize("is_in_the_backup", [True, False])
def test_a_round_that_straddles_a_restore_is_to_be_sent_again(party, scorer, monkeypatch, is_in_the_backup):
    def restored_meanwhile(league):
        if is_in_the_backup:
            League.objects.update(incarnation=new_revision())
        else:
            Party.objects.all().delete()
            League.objects.all().delete()
        return transactions.writing(league)

    item = {
        "kind": "round",
        "id": str(uuid4()),
        "party": str(party.uid),
        "fields": {"ending": "out-0-0", "hand1": "20"},
    }
    monkeypatch.setattr(rounds, "writing", restored_meanwhile)
    answer = scorer.post(f"/l/{party.league.slug}/outbox/", {"item": json.dumps(item)}, headers=cast.APP)
    assert answer.status_code == 503
    assert answer.json()["reason"] == "server"
    assert not Round.objects.exists()


def test_no_round_is_confirmed_between_the_last_backup_and_the_swap(transactional_db, tmp_path, monkeypatch):
    party, outcome = cast.start(League.objects.create()), []
    writer.save_backup(tmp_path / "backup")

    def score():
        try:
            rounds.record_round(party, uuid4(), None, played("out / 20"))
            outcome.append("confirmed")
        except NotSaved:
            outcome.append("to be sent again")
        finally:
            connection.close()

    scorer, keep_backup = threading.Thread(target=score), writer.keep_backup

    def keep_and_dawdle(kind):
        kept = keep_backup(kind)
        if kind == "before-restore":
            scorer.start()
            scorer.join(0.5)  # Its chance to slip in.
        return kept

    monkeypatch.setattr(writer, "keep_backup", keep_and_dawdle)
    restore_backup(tmp_path / "backup")
    scorer.join()
    assert outcome == ["to be sent again"]
    assert not Round.objects.exists()
