import json

import pytest

from tests.cast import assert_plain_refusal, kozel

pytestmark = pytest.mark.slow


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
