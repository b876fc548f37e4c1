"""Groups, play-offs and days in the league file."""

import json
from copy import deepcopy
from dataclasses import replace
from datetime import date
from random import Random
from uuid import uuid4

import pytest

from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import League
from scoring.tournament.engine import calendar, drawing, entrants, progress, qualifying, rulings
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.plan import Spot
from scoring.tournament.queries.state import load_state
from scoring.tournament.services.storing import store_plan
from tests import cast
from tests.transfer.in_and_out import bring_in, league_file, take_out

EXAMPLE = json.loads((cast.EXAMPLES / "play-offs.json").read_bytes())
TABLES = json.loads((cast.EXAMPLES / "play-offs.standings.json").read_bytes())
A_PARTY = EXAMPLE["tournaments"][0]["stages"][0][0]["parties"][0]

pytestmark = [pytest.mark.django_db, pytest.mark.database]


def fixtures(line):
    """`0>1 2-3`: entrant 0 has a walkover against 1, and 2 has yet to meet 3."""
    return [
        {"sides": [[int(each[0])], [int(each[2])]]} | ({"walkover": 0} if each[1] == ">" else {})
        for each in line.split()
    ]


def cup(stages=("0>1 2>3", "0>2 1>3", "0>3 1>2"), final=(), **keys):
    """A round robin of four, and a final."""
    playoff = {"size": 2, "best_of": 1, "stages": list(map(fixtures, final))}
    usual = {"name": "Cup", "format": "round_robin", "entrants": [[name] for name in "ABCD"]}
    return league_file(
        tournaments=[usual | {"stages": list(map(fixtures, stages)), "playoff": playoff} | keys]
    )


LEVEL_FOR_SECOND = ("0>1 2>3", "0>2 3>1", "0>3 1>2")


def contest_of(league):
    return load_state(league.tournaments.get()).contest


def change(league, ruling, *arguments, **named):
    with writing(league):
        store_plan(league.tournaments.get(), ruling(contest_of(league), *arguments, **named))


def round_trip(league):
    """The tournament as it is written, and as it is in a new league."""
    exported = take_out(league)
    copy = bring_in(exported)[0]
    assert take_out(copy) == exported
    assert bring_in(exported, league)[1].other_tournaments == []
    return json.loads(exported)["tournaments"][0], contest_of(copy)


def test_the_example_gives_its_tables_is_over_and_has_its_champions(tables):
    league = bring_in(EXAMPLE)[0]
    assert tables(league) == TABLES
    for tournament in league.tournaments.all():
        titled = tournament.members.exclude(champion=None).values_list("player__name", flat=True)
        assert tournament.is_over
        assert sorted(titled) == TABLES[tournament.name]["entrants"][0]["names"]


def test_the_example_is_exported_as_it_stands_and_then_the_same_again():
    exported = take_out(bring_in(EXAMPLE)[0])
    for written, given in zip(json.loads(exported)["tournaments"], EXAMPLE["tournaments"], strict=True):
        assert written | {"rules": {}} == given | {"id": written["id"]}
    assert take_out(bring_in(exported)[0]) == exported


def test_a_second_import_is_alike_unless_the_playoff_differs():
    league = bring_in(EXAMPLE)[0]
    assert bring_in(EXAMPLE, league)[1].other_tournaments == []
    changed = deepcopy(EXAMPLE)
    changed["tournaments"][1]["playoff"]["best_of"] = 3
    [line] = bring_in(changed, league)[1].other_tournaments
    assert "Турнір 2" in line


@pytest.mark.parametrize("final", ["2-3", "2>3"])
def test_a_playoff_that_the_order_does_not_give_stands_through_a_later_change(final):
    league = bring_in(cup(final=[final]))[0]
    change(league, lambda contest: replace(contest.plan, tables=1))
    written, contest = round_trip(league)
    assert written["playoff"] == {"size": 2, "best_of": 1, "stages": [fixtures(final)]}
    assert not progress.is_disputed(contest)


def test_a_playoff_that_the_file_stops_short_of_is_still_to_be_drawn():
    written, contest = round_trip(bring_in(cup())[0])
    assert written["playoff"]["stages"] == []
    assert progress.has_stage_to_draw(contest)
    assert not progress.is_over(contest)


def test_a_dispute_survives_an_export():
    league = bring_in(cup(final=["0>1"]))[0]
    change(league, rulings.rule, Spot(2, 1), walkover=1)
    written, contest = round_trip(league)
    assert written["playoff"]["seeds"] == [0, 1]
    assert progress.is_disputed(contest)


def test_seeds_that_an_export_would_leave_out_make_no_difference_to_a_second_import():
    file = cup(final=["0>1"])
    file["tournaments"][0]["playoff"]["seeds"] = [0, 1]
    assert bring_in(file, bring_in(file)[0])[1].other_tournaments == []


def test_a_drawn_playoff_shows_the_owners_choice_by_itself():
    league = bring_in(cup(LEVEL_FOR_SECOND))[0]
    change(league, qualifying.send_on, 3)
    written, contest = round_trip(league)
    assert written["playoff"] == {"size": 2, "best_of": 1, "stages": [fixtures("0-3")]}
    assert qualifying.cut_of(contest).seeds == (0, 3)


def test_a_choice_that_is_half_made_survives_an_export():
    league = bring_in(cup(("0>1 2>3", "2>0", "1>2", "0>3", "1>3")))[0]
    change(league, qualifying.send_on, 2)
    assert qualifying.open_cut(round_trip(league)[1]) == qualifying.Cut((), (0, 1, 2), (2,), 1)


def test_a_file_with_a_drawn_playoff_strikes_out_only_those_whom_it_names():
    stages = ("0>1", "0>2", "1>2", "0>3")
    file = cup(stages, ["0-1"], withdrawn=[3], struck_out=[])
    file["tournaments"][0]["stages"][3][0]["forfeited"] = True
    written, contest = round_trip(bring_in(file)[0])
    assert struck_out(contest) == ()
    assert "leavers" not in written["playoff"]


def test_one_who_left_before_the_draw_is_not_taken_for_a_later_leaver():
    league = bring_in(cup())[0]
    change(league, entrants.withdraw, 3, Random(1))
    written, contest = round_trip(league)
    assert contest.plan.is_playoff_drawn
    assert written["playoff"]["leavers"] == []


def test_a_finished_playoff_without_struck_out_keeps_all_its_walkovers():
    written, contest = round_trip(bring_in(cup(final=["2>3"], withdrawn=[1]))[0])
    assert contest.plan.walkovers_stand
    assert "struck_out" not in written


@pytest.mark.parametrize("keys", [{}, {"stage_count": 2}])
def test_a_swiss_whose_playoff_is_drawn_has_no_more_stages(keys):
    written, contest = round_trip(bring_in(cup(["0>1 2>3"], ["0>2"], format="swiss", **keys))[0])
    assert progress.is_over(contest)
    assert written.get("stage_count") == keys.get("stage_count")


@pytest.mark.parametrize(("stages", "has_third"), [(["0>3 1>2"], True), (["0>3 1>2", "0>1"], False)])
def test_a_playoff_has_third_place_unless_its_final_stands_alone(stages, has_third):
    playoff = {"size": 4, "stages": list(map(fixtures, stages))}
    written, contest = round_trip(bring_in(cup(playoff=playoff))[0])
    assert contest.plan.third_place is has_third
    assert "third_place" not in written


@pytest.mark.parametrize(
    "days", [["2026-05-09", None, None], [None] * 3, ["2026-05-09", None, "2026-05-16", "2026-05-23", None]]
)
def test_days_are_kept_as_given(days):
    file = cup(final=["0-1"], days=days)
    file["tournaments"][0]["playoff"]["stages"][0][0]["day"] = "2026-06-01"
    written, contest = round_trip(bring_in(file)[0])
    assert written["days"] == days
    assert written["playoff"] == file["tournaments"][0]["playoff"]
    assert contest.plan.day_at(Spot(3, 0)) == date(2026, 6, 1)


def test_an_owners_calendar_has_an_entry_for_each_stage():
    league = bring_in(cup())[0]
    change(league, calendar.with_days, {0: date(2026, 5, 9)})
    assert round_trip(league)[0]["days"] == ["2026-05-09", None, None]


def test_a_fixture_that_was_played_early_starts_no_stage():
    file = cup(("0-1 2-3", "0-2 1-3", "0>3 1-2"))
    file["tournaments"][0]["stages"][2][0]["day"] = "2026-05-09"
    assert round_trip(bring_in(file)[0])[1].plan.called == 1


def test_groups_take_128_entrants_and_stay_when_their_stages_are_drawn():
    groups = [list(range(first, first + 4)) for first in range(0, 128, 4)]
    league = bring_in(cup((), entrants=[[f"P{each}"] for each in range(128)], groups=groups))[0]
    change(league, drawing.call_stage, 0, Random(1))
    written, _contest = round_trip(league)
    assert written["groups"] == groups
    assert list(map(len, written["stages"])) == [64] * 3


def playoff_of(*stages, **keys):
    return {"playoff": {"size": 4, "stages": list(stages)} | keys}


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (0, {"groups": [[0, 3, 4], [1, 2, 5]]}, "groups: Entrant 6 is in no group"),
        (0, {"groups": [[0, 3, 4, 6], [1, 2, 5, 6]]}, "groups: Entrant 6 is listed twice"),
        (0, {"groups": [[0, 1, 2, 3, 4], [5, 6]]}, "groups: Group 2: A group has from 3 to 32 .* 2"),
        (0, {"groups": [[0, 3, 4], [1, 2, 7]]}, "groups: Group 2: .* from 0 to 6"),
        (0, {"groups": 2}, "groups: .* a list"),
        (0, {"entrants": [[f"P{each}"] for each in range(129)]}, "entrants: .* at most 128"),
        (0, {"entrants": [[f"P{each}"] for each in range(33)], "groups": [[*range(33)]]}, "Group 1: .* 33"),
        (2, {"groups": [[0, 3, 4], [1, 2, 5, 6]]}, "groups: Only a round robin"),
        (2, {"format": "knockout"}, "playoff: Only a round robin or a Swiss"),
        (0, {"playoff": 4}, "playoff: .* an object"),
        (0, {"playoff": {}}, "playoff: size: It is missing"),
        (0, playoff_of(size=6), "playoff: size: .* 2, 4, 8, 16, 32"),
        (0, playoff_of(best_of=2), "playoff: best_of: .* 1, 3"),
        (0, playoff_of(seeds=[7]), "playoff: seeds: .* from 0 to 6"),
        (0, playoff_of(fixtures("0-1"), []), "playoff: Stage 2: It has no fixtures"),
        (0, playoff_of(fixtures("0-1 1-2")), "playoff: Stage 1: Entrant 1 stands in it twice"),
        (0, {"stages": []}, "playoff: It has stages, but the tournament has no fixtures"),
        (
            0,
            {"stages": [[{"sides": [[0], [3]], "third": True}]]},
            "1: Stage 1: Fixture 1: Only a knock-out or",
        ),
        (
            0,
            playoff_of([{"sides": [[0], [1]], "parties": [A_PARTY]}]),
            "playoff: Stage 1: Fixture 1: parties: .* twice",
        ),
        (
            0,
            playoff_of([{"sides": [[0], [1]], "parties": [str(uuid4())]}]),
            "playoff: Stage 1: Fixture 1: Its party .* is missing",
        ),
        (
            0,
            playoff_of([{"sides": [[0], [1]], "day": "soon"}]),
            "playoff: Stage 1: Fixture 1: day: .* a date",
        ),
        (0, {"days": "2026-05-09"}, "days: .* a list"),
        (0, {"days": [None, "2026-02-30"]}, "days: Stage 2: .* a date"),
        (0, {"days": ["2026-05-09T18:30:00+03:00"]}, "days: Stage 1: .* a date"),
        (0, {"days": ["9999-12-31"]}, "days: Stage 1: .* a date"),
        (0, {"days": [None] * 134}, "days: Too many days"),
    ],
)
def test_bad_input_is_refused_with_its_place_and_cause_and_stores_nothing(number, change, cause):
    file = deepcopy(EXAMPLE)
    file["tournaments"][number].update(change)
    with pytest.raises(Refusal, match=cause):
        bring_in(file)
    assert not League.with_hidden.exists()
