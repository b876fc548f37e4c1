import json

import pytest
from django.core.management import call_command

from tests import cast


@pytest.fixture
def draw(capsys):
    def printed(*arguments):
        call_command("draw", *map(str, arguments))
        return capsys.readouterr().out

    return printed


@pytest.mark.parametrize(
    ("arguments", "stages", "fixtures"),
    [
        (["round_robin", 5], 5, 2),
        (["round_robin", 6, "--stages", 2], 2, 3),
        (["round_robin", 4, "--cycles", 2], 6, 2),
        (["knockout", 6], 1, 4),
        (["swiss", 7, "--stages", 4], 1, 4),
        (["mixer", 13], 13, 3),
        (["mixer", 30, "--stages", 4], 4, 7),
    ],
)
def test_a_draw_has_its_stages_and_the_same_seed_gives_the_same(draw, arguments, stages, fixtures):
    printed = draw(*arguments, "--seed", 7, "--json")
    assert [len(stage) for stage in json.loads(printed)["stages"]] == [fixtures] * stages
    assert draw(*arguments, "--seed", 7, "--json") == printed


def test_another_seed_gives_another_mixer(draw):
    assert draw("mixer", 10, "--seed", 1, "--json") != draw("mixer", 10, "--seed", 2, "--json")


def test_the_sheet_counts_from_one_and_names_who_sits_out(draw):
    assert "Stage 1\n  Bye: 1\n  Table 1: 2 — 3\n" in draw("knockout", 3)
    assert draw("mixer", 5).count("Sitting out: ") == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ladder", 8], "There is no format “ladder”"),
        (["mixer", 3], "needs at least 4, and there are 3"),
        (["round_robin", 33], "at most 32, and there are 33"),
        (["swiss", 8, "--stages", 5], "from 1 to 4"),
        (["mixer", 8, "--stages", 0], "from 1 to 7"),
    ],
)
def test_a_refusal_names_its_cause(draw, capsys, arguments, cause):
    with pytest.raises(SystemExit):
        draw(*arguments)
    assert cause in capsys.readouterr().err


def test_it_needs_no_database(tmp_path):
    done = cast.kozel(tmp_path / "data", "draw", "knockout", 3, "--json")
    assert json.loads(done.stdout) == {"stages": [[{"sides": [[0]]}, {"sides": [[1], [2]]}]]}
    assert not (tmp_path / "data").exists()
