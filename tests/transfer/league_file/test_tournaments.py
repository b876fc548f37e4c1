import json
from copy import deepcopy
from uuid import uuid4

import pytest

from scoring.core.errors import Refusal
from scoring.league.services.hidden_leagues import delete_league
from scoring.models import League, Tournament
from scoring.transfer.services.imports import undo_import
from tests import cast
from tests.fresh_forms import new_seen, rename_tournament
from tests.transfer.in_and_out import bring_in, take_out

EXAMPLE = json.loads((cast.EXAMPLES / "tournaments.json").read_bytes())
TABLES = json.loads((cast.EXAMPLES / "tournaments.standings.json").read_bytes())

pytestmark = [pytest.mark.django_db, pytest.mark.database]


def without(key):
    return {name: deepcopy(value) for name, value in EXAMPLE.items() if name != key}


def test_the_example_gives_its_tables(tables):
    assert tables(bring_in(EXAMPLE)[0]) == TABLES


def test_an_imported_draw_is_exported_as_it_stands_and_then_the_same_again():
    exported = take_out(bring_in(EXAMPLE)[0])
    for written, given in zip(json.loads(exported)["tournaments"], EXAMPLE["tournaments"], strict=True):
        assert written.keys() == {"id", *given}
        assert {key: written[key] for key in given} | {"rules": {}} == given
    assert take_out(bring_in(exported)[0]) == exported


def test_the_tournaments_may_stand_before_the_parties(tables):
    assert tables(bring_in({"tournaments": EXAMPLE["tournaments"]} | EXAMPLE)[0]) == TABLES


def test_a_fixture_follows_a_party_that_the_league_has_under_another_id_and_the_other_way_round(tables):
    earlier = without("tournaments")
    for party in earlier["parties"]:
        party.update(id=str(uuid4()), sides=party["sides"][::-1], result=party["result"][::-1])
    league, plan = bring_in(EXAMPLE, bring_in(earlier)[0])
    assert plan.additions.parties == []
    assert tables(league) == TABLES
    assert tables(bring_in(take_out(league))[0]) == TABLES


def test_a_fixture_may_name_a_party_that_only_the_league_has(tables):
    league = bring_in(without("tournaments"))[0]
    assert tables(bring_in(EXAMPLE | {"parties": []}, league)[0]) == TABLES


def test_a_second_import_adds_nothing_though_one_was_renamed_and_says_which_differs():
    league = bring_in(EXAMPLE)[0]
    rename_tournament(league.tournaments.get(name="Турнір 1"), "Cup")
    before = take_out(league)
    assert bring_in(EXAMPLE, league)[1].other_tournaments == []
    changed = deepcopy(EXAMPLE)
    changed["tournaments"][3]["stages"][3][0]["walkover"] = 1
    [line] = bring_in(changed, league)[1].other_tournaments
    assert "Турнір 4" in line
    assert take_out(league) == before


def test_undoing_an_import_erases_its_tournaments_and_reopens_those_that_counted_its_parties():
    league = bring_in(without("tournaments"))[0]
    bring_in(EXAMPLE | {"parties": []}, league)
    of_parties, of_tournaments = league.imports.order_by("pk")
    assert all(league.tournaments.values_list("is_over", flat=True))
    undo_import(of_parties)
    assert not any(league.tournaments.values_list("is_over", flat=True))
    assert bring_in(take_out(league))[0].tournaments.count() == 4
    undo_import(of_tournaments)
    assert not Tournament.with_staged.filter(league=league).exists()


def test_a_league_with_tournaments_can_be_deleted():
    delete_league(bring_in(EXAMPLE)[0])
    assert not any(cast.everything_stored("AbsentLeague").values())


def test_a_knockout_whose_later_stage_fits_no_bracket_is_still_shown():
    odd = {"stages": [[{"sides": [[1], [2]], "walkover": 0}], [{"sides": [[0], [1]]}]]}
    cup = {"name": "Cup", "format": "knockout", "entrants": [["A"], ["B"], ["C"]]} | odd
    league = bring_in(EXAMPLE | {"tournaments": [cup]})[0]
    owner, home = cast.visitor(league, cast.Role.OWNER), league.tournaments.get().get_absolute_url()
    assert "Final" in owner.get(f"{home}grid/").text
    owner.post(f"{home}decide/tables/", {"count": 1, "seen": new_seen()})
    assert json.loads(take_out(league))["tournaments"][0]["tables"] == 1
    assert json.loads(take_out(league))["tournaments"][0]["stages"] == odd["stages"]


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (0, {"format": "ladder"}, "format: Found “ladder”"),
        (0, {"name": "турнір 2"}, "the same name"),
        (0, {"best_of": 2}, "best_of"),
        (0, {"entrants": [["A"], ["B"]]}, "Too few entrants"),
        (0, {"entrants": [[f"P{each}"] for each in range(33)]}, "Too many entrants"),
        (0, {"entrants": [["A"], ["B"], ["C"], ["D"], [" a"]]}, "A is entered twice"),
        (0, {"entrants": [["A"], ["B"], ["C"], ["D"], ["E", "F"]]}, "all pairs, or all lone players"),
        (3, {"entrants": [list(pair) for pair in ("AB", "CD", "EF", "GH")]}, "mixer is one player"),
        (0, {"stages": [[{"sides": [[0], [5]]}]]}, "Stage 1: Fixture 1: sides: .* from 0 to 4"),
        (0, {"stages": [[{"sides": [[0], [1]]}, {"sides": [[1], [2]]}]]}, "Entrant 1 stands in it twice"),
        (0, {"stages": [[{"sides": [[0], [1], [2]]}]]}, "two sides"),
        (3, {"stages": [[{"sides": [[0], [1]]}]]}, "two in a mixer"),
        (0, {"stages": [[{"sides": [[0], [1]], "walkover": 2}]]}, "walkover"),
        (2, {"stages": [[{"sides": [[0]], "walkover": 0}]]}, "A bye has no parties"),
        (0, {"stages": [[{"sides": [[0], [1]], "third": True}]]}, "Only a knock-out"),
        (0, {"stages": [[]] * 129}, "Too many stages"),
        (
            0,
            {"stages": [[{"sides": [[0], [1]], "parties": [str(uuid4())]}]]},
            "Fixture 1: Its party .* is missing",
        ),
        (0, {"stages": [[{"sides": [[0], [1]], "parties": [EXAMPLE["parties"][0]["id"]] * 2}]]}, "twice"),
        (0, {"rules": {"limit": "high"}}, "rules"),
    ],
)
def test_a_bad_tournament_is_refused_with_its_cause_and_stores_nothing(number, change, cause):
    file = deepcopy(EXAMPLE)
    file["tournaments"][number].update(change)
    with pytest.raises(Refusal, match=cause):
        bring_in(file)
    assert not League.with_hidden.exists()


def test_two_entrants_cannot_be_joined_into_one_by_the_import():
    cup = {"name": "Cup", "format": "knockout", "entrants": [["A"], ["B"]], "stages": []}
    with pytest.raises(Refusal, match="listed twice"):
        bring_in(EXAMPLE | {"tournaments": [cup]}, same_as={"a": "B"})
