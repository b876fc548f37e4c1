"""What users stored with any release opens whole. Later releases must keep passing this."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID

import pytest

from tests.cast import database_under_test
from tests.prepared import collected, prepared
from tests.transfer.in_and_out import bring_in, take_out
from tools.client import Client
from tools.server import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("released/*/kozel.sqlite3"))
FINISHED_EARLY = {"d9c87cec-3555-5c43-bd67-3385915702de", "c007f9da-cb08-401d-88b5-9f3f4648f5d3"}
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def load(release, name):
    return json.loads((release / name).read_bytes())


def as_written_now(league):
    """An early finish is a flag now, in place of the records that its rounds give."""
    for party in league["parties"]:
        if party["id"] in FINISHED_EARLY:
            del party["result"]
            party["finished"] = True
    return league


def assert_holds(now, then):
    """A later release may add keys, and nothing else."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def assert_same_league(now, release):
    then = as_written_now(load(release, "league.json"))
    assert_holds(now, then)
    for key in ("places_by", "least_parties"):  # These mean something by their absence too.
        assert now.get(key) == then.get(key)


def assert_whole(server, release):
    expected, owner = load(release, "expected.json"), Client(server.port)
    assert_same_league(json.loads(server.command("export", expected["id"])), release)
    assert owner.get(expected["links"]["watch"]).status == 404, "the league is closed"
    for role in ("score", "owner"):
        assert owner.get(expected["links"][role]).status == 302
    for uid, party in expected["parties"].items():
        address = f"{expected['links']['watch']}p/{uid}/"
        assert (
            list(map(int, re.findall(r'class="written">(\d+)', owner.get(address).text))) == party["records"]
        )
        assert owner.get(f"{address}changes/").text.count('/reverse/" hx-post') == party["changes"]
    for uid, goat in expected.get("goats", {}).items():
        page = owner.get(f"{expected['links']['watch']}p/{uid}/").text
        assert re.findall(r'class="goat-name">([^<]+)', page) == [goat]
    for name in expected.get("named_rules", []):
        assert f'value="named-{name}"' in owner.get(f"{expected['links']['watch']}new/").text
    for alias, address in expected.get("aliases", {}).items():
        assert owner.get(alias).headers["Location"] == address
    if cookies := expected.get("cookies"):
        league = expected["links"]["watch"]
        assert Client(server.port, cookies["owner"]).get(f"{league}settings/").status == 200
        assert "Посилання писаря замінено" in Client(server.port, cookies["replaced"]).get(league).text
    for name, table in expected.get("tournaments", {}).items():
        printed = server.command("standings", expected["id"], "--tournament", name, "--json")
        assert_holds(json.loads(printed), table)
    for address, told in expected.get("taken_back", {}).items():
        assert told in owner.get(owner.post(address).headers["Location"]).text
    if "forms" in expected:
        assert_forms_are_known_again(server, expected)


def assert_forms_are_known_again(server, expected):
    """Each was sent once under the release. The phone that replaced the owner link missed the answer."""
    league, forms = expected["links"]["watch"], expected["forms"]
    phone = Client(server.port, expected["cookies"]["replaced_owner"])
    assert "Посилання власника замінено" in phone.get(league).text
    assert phone.post(f"{league}share/owner/replace/", **forms["replace_owner_link"]).status == 302
    assert expected["links"]["owner"] in phone.get(f"{league}share/").text
    typed = forms["settings"] | {"name": "Сад", "places_by": "wins", "least_parties": 10}
    assert phone.post(f"{league}settings/", **typed).status == 302
    assert Client(server.port).get(league).status == 404, "the league was closed after that form was opened"


def shown_otherwise(file):
    """Each side's record and shown total, for the parties where the two differ."""
    query = """SELECT uid, record, shown FROM scoring_side
        JOIN scoring_party ON scoring_party.id = party_id ORDER BY position"""
    totals = {}
    with closing(sqlite3.connect(file)) as database:
        for uid, *side in database.execute(query):
            totals.setdefault(str(UUID(uid)), []).append(side)
    assert totals
    return {uid: sides for uid, sides in totals.items() if any(record != shown for record, shown in sides)}


@each_release
@pytest.mark.server
def test_the_database(release, tmp_path):
    shutil.copy(release / "kozel.sqlite3", tmp_path)
    with Server(collected(tmp_path)) as server:
        assert_whole(server, release)
    expected = load(release, "expected.json").get("shown_otherwise", {})
    assert shown_otherwise(tmp_path / "kozel.sqlite3") == expected


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(prepared(tmp_path_factory.mktemp("server")), settings=database_under_test()) as running:
        yield running


@each_release
@pytest.mark.server
@pytest.mark.database
def test_the_backup(release, server):
    server.command("restore", str(release / "backup.sqlite3.gz"))
    assert_whole(server, release)


@pytest.mark.server
def test_undoing_a_stored_import_keeps_what_the_next_held_and_whoever_was_made_by_hand(tmp_path):
    release = Path(__file__).parent / "released/0.2.0.dev6"
    expected, league = load(release, "expected.json"), load(release, "league.json")
    first = expected["first_import"]
    shutil.copy(release / "kozel.sqlite3", tmp_path)
    with Server(collected(tmp_path)) as server:
        owner = Client(server.port)
        owner.get(expected["links"]["owner"])
        assert owner.confirm(owner.post(first["undo"]), first["undo"]).status == 302
        left = json.loads(server.command("export", expected["id"]))
    assert {party["id"] for party in left["parties"]} >= set(first["shared_parties"])
    league["parties"] = [each for each in league["parties"] if each["id"] not in first["erased_parties"]]
    league["players"] = [each for each in league["players"] if each["name"] not in first["erased_players"]]
    assert_holds(left, league)


@each_release
@pytest.mark.database
def test_the_league_file(release, db):
    league = bring_in((release / "league.json").read_bytes())[0]
    assert_same_league(json.loads(take_out(league)), release)
