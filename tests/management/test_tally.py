import json

import pytest

from tests.cast import EXAMPLES, assert_plain_refusal, kozel
from tests.transfer.in_and_out import league_file
from tests.transfer.pocket import rounds

CASES = json.loads((EXAMPLES / "rules.json").read_bytes())["parties"]
ANSWERS = json.loads((EXAMPLES / "rules.tally.json").read_bytes())["parties"]


@pytest.fixture(scope="module")
def tallied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tally") / "data"
    done = kozel(folder, "tally", EXAMPLES / "rules.json", "--json")
    assert not folder.exists(), "tally needs no database"
    return json.loads(done.stdout)["parties"]


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case["note"] for case in CASES])
def test_the_examples(tallied, index):
    assert tallied[index] == ANSWERS[index]


def test_the_examples_of_a_tables_own_rules(tmp_path):
    printed = kozel(tmp_path, "tally", EXAMPLES / "own-rules.json", "--json").stdout
    assert json.loads(printed) == json.loads((EXAMPLES / "own-rules.tally.json").read_bytes())


def test_a_named_goat_leaves_the_numbers_of_a_nameless_sheet(tmp_path):
    party = {"sides": [[None], [None]], "rules": {"shown": "points"}, "rounds": rounds(60), "goat": 0}
    (file := tmp_path / "league.json").write_text(json.dumps(league_file(party)))
    [tally] = json.loads(kozel(tmp_path, "tally", file, "--json").stdout)["parties"]
    assert (tally["written"], tally["goats"], tally["winners"]) == ([0, 60], [0], [1])
    lines = kozel(tmp_path, "tally", file).stdout.strip().splitlines()
    assert lines[-5:] == ["We: 60", "They: 0", "The table named the goat.", "Goat: We", "Win: They"]


def test_a_party_known_only_by_its_goat_has_no_numbers(tmp_path):
    file = tmp_path / "league.json"
    file.write_text(json.dumps(league_file({"goat": 0})))
    assert json.loads(kozel(tmp_path, "tally", file, "--json").stdout)["parties"] == [
        {"written": None, "remembered": None, "carried": None, "goats": [0], "winners": [1], "steps": []}
    ]
    lines = kozel(tmp_path, "tally", file).stdout.strip().splitlines()
    assert lines[1:] == ["Nobody kept the records.", "Goat: A", "Win: B"]


def test_the_sheet_shows_its_working(tmp_path):
    sheets = kozel(tmp_path, "tally", EXAMPLES / "rules.json").stdout
    for line in [
        "B + D: 7 + 22 carried = 29 written",
        "25 for the lone 0-0 + 4 = 29 written",
        "23 − 17 of the lightest hand = 6 remembered: under 13",
        "14 + 9 of the winner’s partner = 23 written",
        "8 remembered are burnt.",
        "Not counted: the party was already over.",
        "Goats: A; B",
    ]:
        assert line in sheets


@pytest.mark.slow
def test_a_mistake_is_one_plain_message_in_the_terminals_language(tmp_path):
    party = {"sides": [["A"], ["B"]], "rounds": [{"ending": "out", "side": 0, "hands": [None, 250]}]}
    path = tmp_path / "bad.json"
    path.write_text(json.dumps({"format": "kozel-league", "version": 1, "parties": [party]}))
    assert_plain_refusal(
        kozel(tmp_path, "tally", path, "--json"), "Party 1: Round 1, hands[1]: 250 is too many"
    )
    assert_plain_refusal(kozel(tmp_path, "tally", path, LANGUAGE="uk"), "забагато")
    assert_plain_refusal(kozel(tmp_path, "tally", tmp_path / "none.json"), "Cannot read")


def test_a_mistyped_key_is_named(tmp_path):
    (path := tmp_path / "a.json").write_text(json.dumps(league_file({"rule": {"limit": 50}})))
    assert kozel(tmp_path, "tally", path, "--json").stderr == "Ignored: “rule”\n"
