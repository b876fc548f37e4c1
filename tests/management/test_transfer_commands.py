import json

import pytest

from tests.cast import EXAMPLES, assert_plain_refusal, kozel
from tests.prepared import migrated
from tests.transfer.in_and_out import HEADER
from tests.transfer.pocket import copy_of, party

pytestmark = pytest.mark.slow


def test_import_export_and_tally_agree(tmp_path):
    outcome = json.loads(kozel(tmp_path, "import", EXAMPLES / "rules.json", "--json").stdout)
    assert (outcome["added"], outcome["skipped"], list(outcome["links"])) == (
        32,
        0,
        ["watch", "score", "owner"],
    )
    assert all(path.startswith("/") for path in outcome["links"].values())
    (tmp_path / "out.json").write_text(kozel(tmp_path, "export", outcome["league"]).stdout, encoding="utf-8")
    tallied = json.loads(kozel(tmp_path, "tally", tmp_path / "out.json", "--json").stdout)
    assert tallied == json.loads((EXAMPLES / "rules.tally.json").read_bytes())
    again = kozel(tmp_path, "import", EXAMPLES / "rules.json", "--league", outcome["league"]).stdout
    assert "Parties added: 0\nAlready in the league: 32\n" in again
    assert kozel(tmp_path, "export", outcome["league"], "--format", "csv").stdout.startswith("\ufeffDate,")


def test_a_dry_run_stores_nothing_and_dates_are_never_guessed(tmp_path):
    (path := tmp_path / "a.csv").write_text(f"{HEADER}03/04/2026,A,101,B,5")
    asked = kozel(migrated(tmp_path), "import", path, "--json")
    assert (asked.returncode, "--dates mdy   4 March 2026" in asked.stderr) == (1, True)
    assert [question["flag"] for question in json.loads(asked.stdout)["questions"]] == ["--dates"]
    assert (
        json.loads(kozel(tmp_path, "import", path, "--dates", "mdy", "--dry-run", "--json").stdout)["added"]
        == 1
    )
    assert "no leagues" in kozel(tmp_path, "leagues").stdout


def test_a_long_import_shows_progress_apart_from_its_json(tmp_path):
    (path := tmp_path / "a.csv").write_text(HEADER + "2026-05-09,A,101,B,5\n" * 1000)
    done = kozel(migrated(tmp_path), "import", path, "--json")
    assert (json.loads(done.stdout)["added"], done.stderr.splitlines()[-1]) == (1000, "Stored 1000 of 1000.")


def test_a_pockets_copy_is_tallied_and_a_later_one_keeps_the_leagues_party(tmp_path):
    path = tmp_path / "copy.json"
    path.write_text(json.dumps(copy_of(party(60))))
    league = json.loads(kozel(migrated(tmp_path), "import", path, "--json").stdout)["league"]
    path.write_text(json.dumps(copy_of(party(60, 50), party(number=2, follows=party()["id"]))))
    assert kozel(tmp_path, "tally", path).stderr == ""

    outcome = json.loads(kozel(tmp_path, "import", path, "--league", league, "--json").stdout)
    assert outcome["differences"] == ["09.05.2026, Оля + Ґанна — Іван + Євген: rounds"]
    assert kozel(tmp_path, "export", league, "--output", path).stdout == f"League written to {path}\n"
    first, second = json.loads(path.read_bytes())["parties"]
    assert len(first["rounds"]) == 1
    assert second["follows"] == first["id"]

    refused = kozel(tmp_path, "export", league, "--output", tmp_path / "kozel.sqlite3")
    assert_plain_refusal(refused, "keeps its own data")


def test_a_league_of_points_asks_about_a_table_and_tells_what_its_own_leaves_out(tmp_path):
    file = copy_of(party(60, 50, sides=[[None], [None]])) | {"rules": {"shown": "points"}}
    (path := tmp_path / "copy.json").write_text(json.dumps(file))
    league = json.loads(kozel(migrated(tmp_path), "import", path, "--json").stdout)["league"]
    (path := tmp_path / "a.csv").write_text(f"{HEADER}2026-05-09,A,101,B,5")
    asked = kozel(tmp_path, "import", path, "--league", league, "--json")
    assert (asked.returncode, [each["flag"] for each in json.loads(asked.stdout)["questions"]]) == (
        1,
        ["--numbers"],
    )
    kozel(tmp_path, "import", path, "--league", league, "--numbers", "points")
    exported = kozel(tmp_path, "export", league, "--format", "csv")
    assert exported.stdout.splitlines()[1:] == ["2026-05-09,,A,,5,B,,101,"]
    assert "leaves out: 1." in exported.stderr
