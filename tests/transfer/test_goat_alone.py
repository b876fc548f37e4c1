"""`goat` in a league file."""

import json

import pytest

from scoring.models import League
from scoring.transfer.files.faults import BadFile
from tests.transfer.in_and_out import bring_in, league_file, read, take_out


@pytest.mark.parametrize("goat", [0, 1])
def test_it_stands_in_place_of_rounds_and_result_and_makes_the_round_trip(league, goat):
    bring_in(league_file({"goat": goat}), league)
    [party] = json.loads(take_out(league))["parties"]
    assert party.keys() == {"id", "started", "rules", "sides", "goat"}
    assert party["goat"] == goat
    bring_in(take_out(league).decode())
    assert take_out(League.objects.latest("pk")) == take_out(league)


def test_what_is_empty_may_stand_beside_it(db):
    file = league_file({"goat": 1.0, "rounds": [], "result": None, "start": {}})
    assert read(file).file.parties[0].goat == 1


@pytest.mark.parametrize(
    ("party", "words"),
    [
        ({"goat": 0, "sides": [["A"], ["B"], ["C"]]}, "two sides"),
        *(({"goat": goat}, "must be 0 for the first side") for goat in (2, -1, True, False, "0", 0.5, [0])),
        ({"goat": 0, "result": [101, 5]}, "a named goat or a result, not both"),
    ],
)
def test_it_is_refused(db, party, words):
    with pytest.raises(BadFile, match=f"Party 1: goat: .*{words}"):
        read(league_file(party))
