import pytest

from kozel_scores.pocket.pruning import pruned


def test_a_servers_branch_gives_way_to_the_other_at_any_depth():
    branch = ["if", "fixture.is_void and not deleted", ["void"], ["plain", ["show", "name"]]]
    tree = ["a", ["for", "row", "rows", [branch], ["none"]]]
    assert pruned(tree) == ["a", ["for", "row", "rows", ["plain", ["show", "name"]], ["none"]]]


@pytest.mark.parametrize("condition", ["not fixture", "fixture or lead", "fixtures", "lead"])
def test_a_branch_that_the_pocket_can_take_stays(condition):
    tree = [["if", condition, ["yes"], ["no"]]]
    assert pruned(tree) == tree
