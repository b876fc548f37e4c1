"""What reads a whole league sees one moment of it, whatever another connection does meanwhile."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.core.management import call_command
from django.db import connection
from openpyxl import load_workbook

from scoring.core.errors import Refusal
from scoring.core.queries.snapshot import snapshot
from scoring.league.services.hidden_leagues import delete_league
from scoring.models import League
from scoring.party.services.corrections import correct_party
from scoring.transfer.exports.writers import write_export
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.fresh_forms import merge_players
from tests.transfer.in_and_out import CLEAN, bring_in, read

pytestmark = pytest.mark.database


@pytest.fixture
def league(transactional_db):
    league = League.objects.create(name="Yard")
    cast.start(league, "Ваня Ян", "out / 60", "out / 50")
    return bring_in(CLEAN, league)[0]


def merge(league):
    merge_players(league.players.get(name="Ян"), league.players.get(name="Іван"))


def undo(league):
    undo_import(league.imports.get())


def correct(league):
    party = league.parties.earliest("pk")
    correct_party(party, {"rounds": {str(cast.sheet(party).last_id): None}}, cast.SURE)


@contextmanager
def interrupted(change, league):
    """Commits the change on another connection, just before the parties' sides are read."""
    pending = [change]

    def elsewhere():
        try:
            pending.pop()(League.objects.get(pk=league.pk))
        finally:
            connection.close()

    def interrupt(execute, sql, *arguments):
        if pending and "scoring_side" in sql:
            with ThreadPoolExecutor() as pool:
                pool.submit(elsewhere).result()
        return execute(sql, *arguments)

    with connection.execute_wrapper(interrupt):
        yield
    assert not pending


def exported(league, kind):
    stream = io.BytesIO()
    write_export(league, stream, kind, "comma")
    if kind == "xlsx":  # Its bytes hold the time of writing.
        return [list(sheet.values) for sheet in load_workbook(stream)]
    return stream.getvalue()


@pytest.mark.parametrize("change", [merge, undo, correct])
@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_export_is_of_the_moment_that_it_began(league, kind, change):
    before = exported(league, kind)
    with interrupted(change, league):
        assert exported(league, kind) == before
    assert exported(league, kind) != before


def test_the_leagues_own_row_is_of_that_moment_too(league):
    League.objects.update(name="Renamed")
    assert b'"name": "Renamed"' in exported(league, "json")


def test_a_league_deleted_before_its_turn_is_refused_and_the_connection_writes_again(league):
    delete_league(League.objects.get())
    with pytest.raises(Refusal, match="has been deleted"):
        exported(league, "json")
    bring_in(CLEAN)
    assert League.objects.count() == 1


def test_an_imports_plan_is_made_against_one_moment(league):
    reading = read(exported(league, "json"), league)
    with interrupted(merge, league):
        plan = reading.plan({})
    assert plan.skipped == 7
    assert plan.differences == []


def test_a_snapshot_inside_another_is_of_the_same_moment(league):
    before = exported(league, "csv")
    with snapshot():
        with interrupted(merge, league):
            exported(league, "csv")
        assert exported(league, "csv") == before


def test_the_printed_standings_are_of_one_moment(league):
    def printed():
        call_command("standings", league.slug, stdout=(stream := io.StringIO()))
        return stream.getvalue()

    with interrupted(merge, league):
        during = printed()
    assert "Ян " in during
    assert "Ян " not in printed()
