import pytest

from scoring.evening.grouping import evenings_of, live_predecessor
from tests.evening.parties import link

CASES = {
    "a run goes past midnight": ([("a", 23), ("b", 24.5, "a"), ("c", 26, "b")], ["abc"]),
    "just under six hours is no gap": ([("a", 20), ("b", 25.999, "a")], ["ab"]),
    "six hours cut the link": ([("a", 19), ("b", 20, "a"), ("c", 26, "b"), ("d", 27, "c")], ["ab", "cd"]),
    "a run may last over six hours": ([("a", 12), ("b", 17, "a"), ("c", 22, "b"), ("d", 27, "c")], ["abcd"]),
    "two tables are two evenings": ([("a", 18), ("x", 18.5), ("b", 19, "a"), ("y", 19.5, "x")], ["ab", "xy"]),
    "lone parties go by day": ([("a", 1), ("b", 23), ("c", 24.5)], ["ab", "c"]),
    "a lone party stays out of its day’s run": ([("a", 18), ("x", 18.5), ("b", 19, "a")], ["ab", "x"]),
    "a cut link leaves lone parties": ([("a", 9), ("x", 12), ("b", 20, "a")], ["axb"]),
    "several sequels stay together": ([("a", 23), ("b", 24, "a"), ("c", 25, "a"), ("d", 26, "b")], ["abcd"]),
    "a sequel may be dated earlier": ([("a", 25), ("b", 23, "a")], ["ba"]),
    "a sequel dated much earlier is cut": ([("a", 25), ("b", 19, "a")], ["b", "a"]),
    "equal starts go by who follows whom": ([("c", 0, "b"), ("b", 0, "a"), ("a", 0)], ["abc"]),
    "an unknown predecessor is none": ([("a", 23, "?"), ("b", 25, "?")], ["a", "b"]),
    "a loop ends": ([("a", 23, "b"), ("b", 25, "a")], ["ab"]),
    "no parties": ([], []),
}


@pytest.mark.parametrize(("parties", "evenings"), CASES.values(), ids=CASES)
def test_evenings(parties, evenings):
    found = evenings_of([link(*each) for each in parties])
    assert ["".join(party["id"] for party in evening) for evening in found] == evenings


def test_a_chain_of_thousands_is_one_evening():
    chain = [link(str(number), 0, str(number - 1)) for number in range(5000)]
    assert evenings_of(chain[::-1]) == [chain]


@pytest.mark.parametrize(
    ("follows", "live"), [(None, None), ("a", "a"), ("c", "a"), ("first", None), ("loop", None)]
)
def test_deleted_predecessors_are_stepped_over(follows, live):
    assert live_predecessor(follows, {"b": "a", "c": "b", "first": None, "loop": "loop"}) == live
