import pytest

from scoring.standings.evening_summary import Person, summarise
from tests.standings.evening_parties import party


def goats(*parties):
    return [person.name for person in summarise(parties).goats]


def test_each_person_has_their_wins_and_goats():
    summary = summarise([party("A+B C+D", 40, 101), party("A+B E+C", 110, 20), party("D E A", 5, 50, 101)])
    assert summary.people == [
        Person("E", played=2, wins=1, goats=0),
        Person("B", played=2, wins=1, goats=1),
        Person("C", played=2, wins=1, goats=1),
        Person("D", played=2, wins=1, goats=1),
        Person("A", played=3, wins=1, goats=2),
    ]


def test_only_finished_parties_count():
    unfinished = [party("A C", 90, 0, state="abandoned"), party("A D", 99, 0, state="playing")]
    assert summarise([party("A B", 40, 101), *unfinished]) == summarise([party("A B", 40, 101)])
    assert summarise(unfinished) == (0, [], [], None)


def test_the_goat_of_the_evening_has_most_goats():
    assert goats(party("A B", 40, 101), party("A B", 40, 101), party("B C", 40, 101)) == ["B"]


def test_of_equal_goats_it_is_whoever_played_least():
    assert goats(party("A B", 40, 101), party("B C", 40, 101)) == ["C"]


def test_those_who_are_equal_in_both_share_it():
    assert goats(party("A+B C+D", 40, 101)) == ["C", "D"]


IN_ORDER = [
    ([party("A B", 0, 101)], ("dry", [["A"]], 101)),
    ([party("C D", 70, 101, comeback=30)], ("comeback", [["C"]], 30)),
    (
        [party("E+F G+H", 60, 101), party("G+H E+F", 101, 60), party("E+G F+H", 60, 101)],
        ("streak", [["E"]], 3),
    ),
    ([party("I J", 91, 101), party("K L", 104, 99)], ("close", [["L"]], 5)),
    ([party("M N", 90, 101, comeback=29), party("M N", 10, 120)], ("widest", [["M"]], 110)),
]


@pytest.mark.parametrize("first", range(len(IN_ORDER)))
def test_the_best_moment_is_the_first_kind_that_the_evening_has(first):
    best = summarise([each for parties, _best in reversed(IN_ORDER[first:]) for each in parties]).best
    kind, sides, value = IN_ORDER[first][1]
    assert best.kind == kind
    assert best.sides == sides
    assert best.value == value


def test_of_equal_moments_the_earlier_stands():
    assert summarise([party("A B", 0, 101), party("C D", 0, 101)]).best.sides == [["A"]]


def test_sitting_out_breaks_no_streak_and_a_loss_does():
    win = party("A B", 50, 101)
    assert summarise([win, win, party("C D", 50, 101), win]).best.kind == "streak"
    assert summarise([win, win, party("A B", 101, 50), win]).best.kind == "widest"


def test_a_party_of_goats_alone_is_a_close_finish():
    assert summarise([party("A B", 101, 101)]).best.kind == "close"
