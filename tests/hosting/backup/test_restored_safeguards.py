"""What a restore must not take back: replaced links, closing, anonymising and deleting."""

import gzip
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

import pytest

from scoring.core.views.access import HOST_COOKIE, Role, host_key
from scoring.hosting.backup.restore import restore_backup
from scoring.hosting.backup.writer import keep_backup, save_backup
from scoring.league.services.hidden_leagues import delete_league
from scoring.league.services.leagues import update_league
from scoring.league.services.merging import take_back_merge
from scoring.models import AbsentLeague, FormerKey, League, Player
from scoring.party.queue import QueueChange
from scoring.party.services.queues import change_queue
from tests import cast
from tests import fresh_forms as forms
from tests.page_forms import open_form

pytestmark = [pytest.mark.database, pytest.mark.slow]

RELEASED = Path(__file__).parents[2] / "released"


@pytest.fixture
def league(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    league = League.objects.create(name="Yard", founding_id=uuid4())
    cast.start(league, "Ivan Olya", "out / 20")
    return league


@pytest.fixture
def back_up(tmp_path):
    def back_up():
        save_backup(path := tmp_path / uuid4().hex)
        return path

    return back_up


def stored(league):
    return League.objects.get(slug=league.slug)


def opens(link):
    return cast.visitor().get(link).status_code == 302


def player(name):
    return Player.objects.get(name=name)


def forget_everything():
    """As on a new computer."""
    for league in League.objects.all():
        delete_league(league)
    AbsentLeague.objects.all().delete()


def test_todays_links_and_closing_survive(league, back_up):
    backup, old_links = back_up(), league.links
    old_owner = cast.visitor(league, Role.OWNER)
    forms.replace_owner_link(league)
    forms.replace_score_link(league)
    update_league(league, closed=True, name="Park")

    findings = restore_backup(backup).findings
    assert (findings.returned, findings.in_doubt) == ([], [])
    now = stored(league)
    assert (now.name, now.links, now.closed, now.founding_id) == ("Yard", league.links, True, None)
    assert not any(map(opens, old_links.values()))
    assert "The owner link was replaced" in old_owner.get(league.get_absolute_url()).text


def test_so_does_opening(league, back_up):
    update_league(league, closed=True)
    backup = back_up()
    update_league(league, closed=False)
    restore_backup(backup)
    assert not stored(league).closed


def test_a_deleted_league_returns_closed_with_its_last_links(league, back_up):
    backup, old_link = back_up(), league.links["owner"]
    forms.replace_owner_link(league)
    links = league.links
    delete_league(league)
    assert "Yard" not in repr(cast.everything_stored())

    assert [each.name for each in restore_backup(backup).findings.returned] == ["Yard"]
    assert (stored(league).closed, stored(league).links) == (True, links)
    assert not opens(old_link)
    assert restore_backup(backup).findings.returned == []
    assert stored(league).closed


def test_so_does_one_that_an_earlier_release_deleted_beside_others(league, back_up):
    other = League.objects.create(name="Park")
    backup = back_up()
    other.delete()
    findings = restore_backup(backup).findings
    assert findings.returned == findings.in_doubt == [stored(other)]
    assert (stored(other).closed, stored(league).closed) == (True, False)


def test_a_league_that_one_restore_took_away_and_another_brought_keeps_its_links(league, back_up):
    without = back_up()
    newer = League.objects.create()
    with_it = back_up()
    forms.replace_score_link(newer)
    restore_backup(without)
    findings = restore_backup(with_it).findings
    assert (findings.returned, findings.in_doubt) == ([], [])
    assert (stored(newer).links, stored(newer).closed) == (newer.links, False)


def test_a_later_backup_brings_its_later_links(league, back_up):
    earlier, old_link = back_up(), league.links["owner"]
    forms.replace_owner_link(league)
    update_league(league, closed=True)
    later, links = back_up(), league.links
    forget_everything()
    restore_backup(earlier)
    restore_backup(later)
    assert (stored(league).links, stored(league).closed) == (links, True)
    assert not opens(old_link)


def renamed_first():
    forms.rename_player(player("Ivan"), "Vanya")
    forms.anonymise_player(player("Vanya"))


def renamed_afterwards():
    forms.anonymise_player(player("Ivan"))
    forms.rename_player(player("Anonymous 1"), "Guest")


def merged_first():
    forms.merge_players(player("Ivan"), player("Petro"))
    forms.anonymise_player(player("Petro"))


def merged_afterwards():
    forms.anonymise_player(player("Ivan"))
    forms.merge_players(player("Anonymous 1"), player("Petro"))


def deleted_afterwards():
    forms.anonymise_player(player("Ivan"))
    delete_league(League.objects.get())


@pytest.mark.parametrize(
    "anonymise", [renamed_first, renamed_afterwards, merged_first, merged_afterwards, deleted_afterwards]
)
def test_an_anonymised_name_stays_forgotten(league, back_up, anonymise):
    forms.rename_player(player("Ivan"), "Ivanko")
    forms.rename_player(player("Ivanko"), "Ivan")
    change_queue(cast.start(league, "Petro Olya"), uuid4(), QueueChange(add="Ivan"))
    backup = back_up()
    anonymise()
    restore_backup(backup)
    assert "ivan" not in repr(cast.everything_stored()).lower()
    assert {"Olya", "Anonymous 1"} <= set(Player.objects.values_list("name", flat=True))


def test_even_if_the_backup_has_them_merged_into_another(league, back_up):
    forms.add_player(league, "Petro")
    ivan = player("Ivan").pk
    forms.merge_players(player("Ivan"), player("Petro"))
    backup = back_up()
    forms.anonymise_player(take_back_merge(league, ivan))
    restore_backup(backup)
    assert "ivan" not in repr(cast.everything_stored()).lower()
    assert player("Petro")


def test_nobody_else_loses_a_name(league, back_up):
    """Olena and Petro would have one id, if a restore gave ids out again."""
    forms.anonymise_player(player("Ivan"))
    forms.rename_player(player("Anonymous 1"), "Guest")
    backup = back_up()
    forms.add_player(league, "Olena")
    with_olena = restore_backup(backup).kept
    forms.add_player(stored(league), "Petro")
    forms.anonymise_player(player("Petro"))
    restore_backup(with_olena)
    assert set(Player.objects.values_list("name", flat=True)) == {"Guest", "Olya", "Olena"}


def test_a_name_that_the_last_release_anonymised_stays_forgotten(tmp_path):
    released = RELEASED / "0.2.0"
    (tmp_path / "kozel.sqlite3").write_bytes((released / "kozel.sqlite3").read_bytes())
    with closing(sqlite3.connect(tmp_path / "kozel.sqlite3")) as database, database:
        pk, name = database.execute("SELECT id, name FROM scoring_player ORDER BY id").fetchone()
        database.execute("UPDATE scoring_player SET name = 'Анонім 77', key = 'анонім 77' WHERE id = ?", [pk])
        database.execute("DELETE FROM scoring_formername WHERE player_id = ?", [pk])
    assert cast.kozel(tmp_path, "restore", released / "backup.sqlite3.gz").stderr == ""
    with closing(sqlite3.connect(tmp_path / "kozel.sqlite3")) as database:
        names = dict(database.execute("SELECT id, name FROM scoring_player"))
    assert names[pk] == "Анонім 77" != name


@pytest.fixture
def in_doubt(league, back_up):
    backup = back_up()
    made = datetime(2026, 5, 9, 16, 30, tzinfo=UTC).timestamp()
    backup.write_bytes(gzip.compress(gzip.decompress(backup.read_bytes()), mtime=made))
    forget_everything()
    findings = restore_backup(backup).findings
    assert (findings.returned, findings.in_doubt) == ([], [League.objects.get()])
    return backup


def test_where_nothing_is_known_of_today_the_owner_and_the_host_are_told(in_doubt):
    league, host = League.objects.get(), cast.visitor()
    front, owner = league.get_absolute_url(), cast.visitor(league, Role.OWNER)
    host.cookies[HOST_COOKIE] = host_key()
    assert (league.closed, FormerKey.objects.count()) == (False, 0)
    assert "replaced a link after 09.05.2026 19:30" in owner.get(front).text
    assert "restored" not in cast.visitor(league, Role.SCORER).get(front).text
    assert "Its owner should replace the links" in host.get("/host/").text
    assert restore_backup(in_doubt).findings.in_doubt == [league]

    open_form(owner, front, f"{front}share/checked/").send(owner)
    assert "restored" not in owner.get(front).text
    assert restore_backup(in_doubt).findings.in_doubt == []


@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
def test_so_is_an_owner_whose_link_is_newer_than_the_backup(league, back_up, closed):
    update_league(league, closed=closed)
    backup, owner = back_up(), cast.visitor()
    forms.replace_owner_link(league)
    owner.get(league.links["owner"])
    forget_everything()
    restore_backup(backup)
    assert "older than this phone’s link" in owner.get(league.get_absolute_url()).text


def test_the_newest_backup_stands_in_for_a_database_that_tells_nothing(league, back_up):
    other = League.objects.create(name="Park")
    older, old_link = back_up(), league.links["score"]
    forms.replace_score_link(league)
    forms.anonymise_player(player("Ivan"))
    update_league(league, closed=True)
    delete_league(other)
    links = league.links
    keep_backup("daily")
    forget_everything()

    findings = restore_backup(older).findings
    assert [[each.name for each in named] for named in (findings.returned, findings.in_doubt)] == [
        ["Park"],
        ["Yard", "Park"],
    ]
    assert (stored(league).links, stored(league).closed, stored(other).closed) == (links, True, True)
    assert not opens(old_link)
    assert not Player.objects.filter(name="Ivan").exists()


def test_a_later_backup_narrows_the_doubt(in_doubt):
    later = datetime(2026, 6, 1, tzinfo=UTC)
    in_doubt.write_bytes(gzip.compress(gzip.decompress(in_doubt.read_bytes()), mtime=later.timestamp()))
    assert [each.links_in_doubt_since for each in restore_backup(in_doubt).findings.in_doubt] == [later]


def test_a_page_from_an_earlier_restore_dismisses_nothing(in_doubt):
    league = League.objects.get()
    front, owner = league.get_absolute_url(), cast.visitor(league, Role.OWNER)
    form = open_form(owner, front, f"{front}share/checked/")
    League.objects.update(links_in_doubt_since=league.created)
    assert "restored" in form.send(owner, follow=True).text
