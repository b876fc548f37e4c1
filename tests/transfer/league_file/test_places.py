"""What places go by, in the league file, the workbook and `kozel standings`."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from scoring.league.services.leagues import update_league
from scoring.models import League
from scoring.transfer.files.faults import BadFile
from tests.cast import kozel
from tests.prepared import migrated
from tests.standings.contest import play_contest
from tests.transfer.in_and_out import bring_in, league_file, read, take_out

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("by", "least", "written"),
    [
        ("wins", 10, {}),
        ("rating", 10, {"places_by": "rating"}),
        ("wins", 1, {"least_parties": 1}),
        ("wins", None, {"automatic_minimum": True}),
        ("share", 1000, {"places_by": "share", "least_parties": 1000}),
        ("share", None, {"places_by": "share", "automatic_minimum": True}),
    ],
)
def test_the_file_has_what_differs_from_wins_and_ten_and_comes_back_the_same(league, by, least, written):
    update_league(league, places_by=by, least_parties=least)
    file = take_out(league)
    top = json.loads(file)
    assert {
        key: top[key] for key in top.keys() & {"places_by", "least_parties", "automatic_minimum"}
    } == written
    assert top["version"] == 1
    copy, plan = bring_in(file)
    assert plan.ignored == []
    assert (copy.places_by, copy.least_parties) == (by, least)
    assert take_out(copy) == file


def test_the_pockets_copy_goes_by_wins_as_the_pocket_does():
    league = bring_in((Path(__file__).parents[2] / "released/0.2.0/pocket-copy.json").read_bytes())[0]
    assert (league.places_by, league.least_parties) == ("wins", 10)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_spreadsheet_makes_a_league_that_goes_by_share(league, kind):
    play_contest(league, "wins")
    copy = bring_in(take_out(league, kind))[0]
    assert (copy.places_by, copy.least_parties) == ("share", None)


def test_a_league_that_exists_keeps_its_own_choice(league):
    bring_in(league_file({"result": [0, 101]}, places_by="rating", least_parties=3), league)
    assert League.objects.values_list("places_by", "least_parties").get() == ("share", None)


@pytest.mark.parametrize("value", ["goats", "", 1, ["wins"], True])
def test_an_unknown_order_is_refused(value):
    with pytest.raises(BadFile, match=r"places_by: Found .* Expected: wins, share, rating"):
        read(league_file(places_by=value))


@pytest.mark.parametrize("value", [0, -1, 1001, 2.5, "5", True, []])
def test_a_bad_minimum_is_refused(value):
    with pytest.raises(BadFile, match=r"least_parties: Found .* a whole number from 1 to 1000"):
        read(league_file(least_parties=value))


def test_the_workbook_has_the_order_and_the_places(league):
    play_contest(league, "share")
    sheet = load_workbook(io.BytesIO(take_out(league, "xlsx")))["Standings"]
    assert [(row[0], row[-1]) for row in sheet.values][:5] == [
        ("Players", "Places by win share"),
        ("Sharp", 1),
        ("Often", 2),
        ("Rival", 3),
        ("Guest", None),
    ]


@pytest.mark.server
def test_the_command_prints_in_the_chosen_order(league, tmp_path):
    play_contest(league, "share")
    file = tmp_path / "yard.json"
    file.write_bytes(take_out(league))
    kozel(migrated(tmp_path), "import", file)
    slug = kozel(tmp_path, "leagues").stdout.split()[0]

    table = json.loads(kozel(tmp_path, "standings", slug, "--json").stdout)
    assert [row["name"] for row in table["players"]] == ["Sharp", "Often", "Rival", "Guest"]
    lines = kozel(tmp_path, "standings", slug).stdout.splitlines()
    assert "Win share" in lines[0]
    assert lines[4] == "No place: fewer than 3 parties"
    assert lines[5].startswith("Guest")
    assert lines[6] == "A place takes at least 3 parties."
