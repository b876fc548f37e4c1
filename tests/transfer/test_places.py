"""What places go by, in the league file, the workbook and `kozel standings`."""

import io
import json

import pytest
from openpyxl import load_workbook

from scoring.models import League
from scoring.services.leagues import update_league
from scoring.transfer.faults import BadFile
from tests.cast import kozel
from tests.prepared import migrated
from tests.queries.standings.contest import play_contest
from tests.transfer.files import bring_in, league_file, read, take_out

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "chosen",
    [{}, {"places_by": "rating"}, {"least_parties": 1}, {"places_by": "share", "least_parties": 1000}],
)
def test_the_file_has_what_differs_from_the_default_and_comes_back_the_same(league, chosen):
    update_league(league, **chosen)
    file = take_out(league)
    top = json.loads(file)
    assert {key: top[key] for key in ("places_by", "least_parties") if key in top} == chosen
    assert top["version"] == 1
    copy, plan = bring_in(file)
    assert plan.ignored == []
    assert take_out(copy) == file


def test_a_league_that_exists_keeps_its_own_choice(league):
    bring_in(league_file({"result": [0, 101]}, places_by="share", least_parties=3), league)
    assert League.objects.values_list("places_by", "least_parties").get() == ("wins", 10)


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
