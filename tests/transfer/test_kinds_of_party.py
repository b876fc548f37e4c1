"""Parties with no names, points, a last tile or a named goat, in and out of files."""

import csv
import io
import json
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import load_workbook

from scoring.core.errors import Refusal
from scoring.models import League
from scoring.party.services.drafts import PartyDraft
from scoring.rules.settings import PRESETS, Rules
from scoring.transfer.files.faults import BadFile
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.rules.notation import played
from tests.standings.test_corrected_history import enter
from tests.transfer.in_and_out import HEADER, bring_in, league_file, read, table, take_out
from tests.transfer.pocket import SIDES, copy_of, party, rounds
from tests.transfer.tables.pages import stored

pytestmark = pytest.mark.database

NOBODY = [[None, None], [None, None]]
ON_BLANK = {"ending": "out", "side": 1, "hands": [5, None], "last": "0-0"}
BY_LAST_TILE = party(rules={"finish_blank": "ends"}, rounds=[*rounds(60), ON_BLANK])
KINDS = {
    "nameless pairs": party(60, 50, sides=NOBODY),
    "three nameless": party(sides=[[None]] * 3, result=[101, 5, 7]),
    "points": party(60, 50, rules={"shown": "points"}),
    "last tile": BY_LAST_TILE,
    "last tile, abandoned": BY_LAST_TILE | {"abandoned": True},
    "last tile that does nothing": party(rounds=[ON_BLANK]),
    "goat beside rounds": party(60, goat=0),
    "goat beside a start": party(goat=1, start={"written": [30, 0], "remembered": [0, 0], "carried": 0}),
    "goat after an early finish": party(60, goat=0, finished=True),
    "naval": party(30, 70, 60, rules=PRESETS["naval"].to_json() | {"name": "Дідові"}),
}


def added(content, league):
    return len(bring_in(content, league)[1].additions.parties)


@pytest.mark.parametrize("kind", KINDS)
def test_it_comes_back_as_it_was_written_is_added_once_and_is_undone(league, kind):
    given = KINDS[kind]
    bring_in(copy_of(given), league)
    exported = take_out(league)
    [written] = json.loads(exported)["parties"]
    assert written["rules"].items() >= given["rules"].items()
    assert all(written.get(key, []) == given[key] for key in given.keys() - {"rules", "started"})
    assert take_out(bring_in(exported)[0]) == exported
    for content in (exported, copy_of(given)):
        again = bring_in(content, league)[1]
        assert (again.skipped, again.differences) == (1, [])
    undo_import(league.imports.get())
    assert (league.parties.count(), league.players.count()) == (0, 0)


@pytest.mark.parametrize("kind", KINDS)
def test_with_no_id_it_is_added_once(league, kind):
    file = copy_of(KINDS[kind] | {"id": None})
    assert [added(file, league), added(file, league)] == [1, 0]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"sides": [["A", None], ["B", "D"]]}, "sides: Name everyone, or nobody."),
        ({"sides": [[None], ["B"]]}, "sides: Name everyone, or nobody."),
        ({"sides": [[None, None], [None]]}, "sides: "),
        ({"sides": [[], []]}, "sides: "),
        ({"sides": NOBODY, "rounds": [ON_BLANK | {"player": "A"}]}, "Round 1: player: Found “A”"),
        ({"rounds": [ON_BLANK | {"last": "5-5"}]}, "Round 1: The last tile can only"),
        ({"rounds": [ON_BLANK | {"last": 0}]}, "Round 1: The last tile can only"),
        ({"rounds": [{"ending": "fish", "hands": [4, 6], "last": "0-0"}]}, "Round 1: The last tile can only"),
        ({"rules": {"name": "x" * 61}}, "rules: Too long"),
    ],
)
def test_it_is_refused(db, given, words):
    with pytest.raises(BadFile, match=f"^Party 1: {words}"):
        read(league_file(given))


def test_the_name_of_the_rules_is_tidied(db):
    file = read(league_file({"rules": {"name": " Дідові  правила"}}, rules={"name": " "})).file
    assert (file.parties[0].rules.name, file.rules.name) == ("Дідові правила", "")


def test_with_no_names_a_file_does_not_say_who_went_out(league):
    by_second = replace(played("out / 20"), seat=1)
    enter(league, PartyDraft(((), ()), Rules(), date(2026, 5, 9), rounds=(by_second,), nameless_pairs=True))
    exported = take_out(league)
    assert json.loads(exported)["parties"][0]["rounds"] == rounds(20)
    assert bring_in(exported, league)[1].differences == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"id": party(number=2)["id"]}),
        ({"id": None}, {"id": None, "started": party(number=5)["started"]}),
        (
            {"id": None, "started": "2026-05-09"},
            {"id": None, "started": "2026-05-09", "rounds": rounds(50, 60)},
        ),
        ({}, {"id": None, "started": "2026-05-09"}),
    ],
)
def test_nameless_parties_with_equal_scores_on_one_day_are_two(league, first, second):
    files = [copy_of(KINDS["nameless pairs"] | each) for each in (first, second)]
    assert [added(file, league) for file in files * 2] == [1, 1, 0, 0]


@pytest.mark.parametrize("ids", [{}, {"id": None}])
@pytest.mark.parametrize(("before", "after"), [(NOBODY, SIDES), (SIDES, NOBODY)])
def test_names_that_come_or_go_make_another_version_of_the_party(league, ids, before, after):
    bring_in(copy_of(party(60, 50, sides=before, **ids)), league)
    plan = bring_in(copy_of(party(60, 50, sides=after, **ids)), league)[1]
    assert [(each.unlike, each.can_be_taken) for each in plan.differing] == [(["seats"], True)]
    assert league.parties.count() == 1


def test_nameless_pairs_are_not_nameless_lone_players(league):
    bring_in(copy_of(KINDS["nameless pairs"]), league)
    plan = bring_in(copy_of(party(60, 50, sides=[[None], [None]], rules={"deal": 5})), league)[1]
    assert plan.differences == ["09.05.2026, We — They: players"]


def test_a_row_is_never_taken_for_a_nameless_party(league):
    rows = ["2026-05-09,A,101,B,5\n", "2026-05-09,A,0,B,110\n"]
    bring_in(league_file({"result": [101, 5]}, party(60, 50, sides=NOBODY)), league)
    assert added(HEADER + "".join(rows), league) == 1


@pytest.mark.parametrize("is_in_league", [False, True])
def test_a_fixture_takes_no_nameless_party(league, is_in_league):
    nameless = KINDS["nameless pairs"]
    fixture = {"sides": [[0], [1]], "parties": [nameless["id"]]}
    cup = {"name": "Cup", "format": "knockout", "entrants": SIDES, "stages": [[fixture]]}
    if is_in_league:
        bring_in(copy_of(nameless), league)
    with pytest.raises(Refusal, match=r"Fixture 1: Its party .* has no names"):
        read(league_file(party(60, 50) if is_in_league else nameless, tournaments=[cup]), league)


@pytest.fixture
def mixed(league):
    kinds = ("nameless pairs", "points", "last tile", "goat beside rounds")
    parties = [KINDS[kind] | {"id": None, "started": f"2026-05-0{day}"} for day, kind in enumerate(kinds, 1)]
    bring_in(copy_of(*parties), league)
    return league


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_results_table_has_penalties_or_a_goat_and_no_nameless_party(mixed, kind):
    exported = take_out(mixed, kind)
    copy = bring_in(exported)[0]
    assert [line.split(maxsplit=3)[-1] for line in stored(copy)] == ["0:110", "goat 0", "goat 0"]
    assert table(copy) == table(mixed)
    assert copy.players.count() == 4
    again = bring_in(exported, mixed)[1]
    assert (again.skipped, again.differences) == (3, [])


def test_a_party_that_goes_by_its_goat_has_no_scores_in_a_table(mixed):
    last = list(csv.DictReader(io.StringIO(take_out(mixed, "csv").decode("utf-8-sig"))))[1]
    assert (last["Score 1"], last["Score 2"], last["Goat"]) == ("", "", "Оля + Ґанна")


def test_the_rounds_sheet_has_nameless_parties_and_last_tiles(mixed):
    rows = list(load_workbook(io.BytesIO(take_out(mixed, "xlsx")))["Rounds"].values)
    assert rows[1][3:10] == ("Out: We", "We", None, 0, "They", 60, 60)
    assert "Out: Іван + Євген, on 0-0" in [row[3] for row in rows]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_table_of_a_league_with_no_names_makes_no_players(league, kind):
    bring_in(copy_of(KINDS["nameless pairs"]), league)
    with pytest.raises(BadFile, match="No parties were found"):
        bring_in(take_out(league, kind))
    assert League.objects.count() == 1


def test_the_export_page_says_what_a_table_leaves_out(league, watcher):
    address, words = f"{league.get_absolute_url()}files/", "which a results table leaves out: 1."
    cast.start(league, result=(101, 5))
    assert "leaves out" not in watcher.get(address).text
    bring_in(copy_of(KINDS["nameless pairs"]), league)
    assert words in watcher.get(address).text
