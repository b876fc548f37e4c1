import json
from random import Random

import pytest

from scoring.rules.notes import Doubt, notes_on
from scoring.rules.rounds import Table, check_round
from scoring.rules.settings import Rules
from scoring.simulation import play_round
from tests.cast import assert_plain_refusal, kozel


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    return folder, kozel(folder, "demo", "--parties", 30).stdout


def test_leagues_recovers_the_links_that_demo_printed(demo):
    folder, printed = demo
    assert printed.count("/join/") == 2
    assert "localhost" not in printed
    assert kozel(folder, "leagues").stdout == printed


def test_standings(demo):
    folder, slug = demo[0], demo[1].split()[0]
    table = json.loads(kozel(folder, "standings", slug, "--json").stdout)
    assert list(table["players"][0]) == ["name", "played", "won", "goats", "dry", "rating"]
    assert list(table["pairs"][0]) == ["names", "played", "won", "goats", "dry"]
    assert table["players"][0]["name"] in kozel(folder, "standings", slug).stdout
    assert (
        json.loads(kozel(folder, "standings", slug, "--to", "2000-01-01", "--json").stdout)["players"] == []
    )
    assert_plain_refusal(kozel(folder, "standings", slug, "--from", "2026-02-31"), "not a date")
    assert_plain_refusal(kozel(folder, "standings", "nobody"), "no league")


@pytest.mark.parametrize("table", [Table(2, pairs=True), Table(2, pairs=False), Table(3, pairs=False)])
def test_simulated_rounds_are_possible_and_their_fish_are_even(table):
    random = Random(1)
    rounds = [play_round(random, Rules(), table, [0.5] * 4) for _ in range(500)]
    for played in rounds:
        check_round(played, table, Rules())
        assert Doubt.ODD_FISH not in [note.doubt for note in notes_on(played, table)]
    assert {played.out for played in rounds} == {None, *range(table.sides)}
