import pytest

from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.views.brackets import bracket, branches
from scoring.tournament.views.grids import cross_table
from tests.tournament import halls
from tests.tournament.organiser import Organiser


def labels(fixture):
    return [side.label for side in fixture.sides]


def results(block):
    return [sum(len(cell or ()) for cell in row.cells) for row in block.rows]


def test_each_group_has_a_cross_table_without_the_play_offs_fixtures(league):
    cup = Organiser(league, "round_robin", "A B C D E F", groups=((),) * 2, playoff=PlayOff(4), called=3)
    halls.play(cup.tournament, range(5))
    blocks = cross_table(cup.shown).blocks
    assert [(block.name, results(block)) for block in blocks] == [("Group 1", [2] * 3), ("Group 2", [2] * 3)]
    assert all(row.standing.wins.endswith("of 2") for block in blocks for row in block.rows)
    assert "Semi-final" in cup.client.get(f"{cup.home}grid/").text


def test_a_swiss_has_no_column_for_its_play_off(league):
    cup = Organiser(league, "swiss", "A B C D", stages=1, playoff=PlayOff(2))
    halls.play(cup.tournament, range(2))
    [block] = cross_table(cup.shown).blocks
    assert (block.headings, results(block)) == (["1"], [1] * 4)


def test_a_play_off_is_an_empty_bracket_with_its_days_until_it_is_drawn(league, server_clock):
    days = halls.weekly(league, 5, gone=0)
    cup = Organiser(league, "round_robin", "A B C D", playoff=PlayOff(4), days=days)
    semi, final = cup.client.get(f"{cup.home}grid/").context["bracket"]
    assert (semi.day, final.day) == ("Monday, 1 June", "Monday, 8 June")
    assert [labels(each) for each in (*semi.fixtures, *final.fixtures, final.third)] == [["", ""]] * 4


def test_a_side_stands_in_its_next_fixture_before_its_opponent_is_known(league):
    cup = Organiser(league, "knockout", "A B C D E")
    assert [labels(each) for each in bracket(cup.shown)[1].fixtures] == [["A", ""], ["B", "C"]]
    cup.paper(1, 0)
    final = bracket(cup.shown)[2]
    assert (labels(final.fixtures[0]), labels(final.third)) == (["", "B"], ["", "C"])


@pytest.mark.parametrize(
    ("line", "settings"), [("A B", {}), ("A B C", {}), ("A B C D", {"third_place": False})]
)
def test_a_bracket_has_no_third_place_that_will_not_be_played(league, line, settings):
    assert bracket(Organiser(league, "knockout", line, **settings).shown)[-1].third is None


def test_a_large_bracket_splits_at_whole_branches(league):
    whole = bracket(Organiser(league, "knockout", " ".join(f"P{each}" for each in range(40))).shown)
    *first, last = branches(whole, 4)
    assert [[len(column.fixtures) for column in each.columns] for each in first] == [[8, 4, 2, 1]] * 4
    assert [fixture for each in first for fixture in each.columns[0].fixtures] == whole[0].fixtures
    assert (last.columns, last.fed_by) == (whole[4:], [1, 2, 3, 4])
    assert [each.leads_to for each in branches(whole, 2)][14:] == [20, 20, 21, 21, 21, 21, None]
