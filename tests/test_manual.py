"""The examples and addresses that docs/formats.md makes public work as it shows them."""

import re

import pytest

from tests import cast
from tests.addresses import furnish
from tools.server import ROOT

PAGE = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
OF_THE_RULES, OF_THE_MODELS = re.findall(r"```python\n(.*?)```", PAGE, re.S)


def test_the_example_of_the_rules_prints_what_it_says(capsys):
    exec(OF_THE_RULES, {})
    assert capsys.readouterr().out == OF_THE_RULES.rpartition("# ")[2]


def test_the_example_of_the_models_reads_a_league(league, capsys):
    cast.start(league, "A+C B+D", "out / 101")
    cast.start(league, "A E")
    exec(OF_THE_MODELS, {})
    assert capsys.readouterr().out == f"{league.slug} Yard 5 1\n"


@pytest.mark.parametrize(
    "path",
    [
        *("", "standings/", "history/", "records/", "years/{year}/", "players/{player_id}/"),
        *(
            "p/{uid}/",
            "p/{uid}/evening/",
            "tournaments/{tournament_id}/",
            "tournaments/{tournament_id}/screen/",
        ),
        *("export.json", "export.csv", "export.xlsx"),
    ],
)
def test_a_shared_address_of_a_league_opens(league, watcher, path):
    assert watcher.get(f"/l/{league.slug}/{path.format(**furnish(league))}").status_code == 200
