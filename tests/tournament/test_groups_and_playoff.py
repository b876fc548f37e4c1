"""Groups and a play-off through the pages."""

import pytest

from scoring.party.services.corrections import correct_party
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.queries.party_facts import fixture_facts
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.page_forms import form_in, open_form, said
from tests.tournament.organiser import Organiser

FOR_FORMATS = cast.HTMX | {"HX-Target": "formats"}


def list_of(count):
    return "\n".join(f"P{number}x" for number in range(count))


@pytest.fixture
def form(league, owner):
    opened = open_form(owner, f"{league.get_absolute_url()}tournaments/new/")
    return opened.typed(look=None, format="round_robin", entry="alone", names=list_of(24))


def stored(league):
    return plan_from_json(league.tournaments.get().plan)


def play_stage(cup, stage):
    """Whoever is first in the alphabet wins."""
    for position, (one, other) in enumerate(cup.sides(stage)):
        cup.paper(stage, position, (50, 101) if one < other else (101, 50))


def play_first_part(cup):
    for stage in range(cup.shown.bracket_stages.start):
        cup.decide("next", stage=stage)
        play_stage(cup, stage)


def own(cup, name):
    return cup.client.get(f"{cup.home}players/{cup.id_of(name)}/").context["own"]


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ({"groups": "4"}, "4 groups of 6, the best 8 go on: 68 parties, 8 stages."),
        ({"groups": "5", "playoff": "0"}, "5 groups of 4–5: 46 parties, 5 stages."),
        (
            {"playoff": "2", "playoff_best_of": "3"},
            "24 players, the best 2 go on: 278–279 parties, 24 stages.",
        ),
        (
            {"format": "swiss", "playoff": "4", "groups": "4"},
            "24 players, the best 4 go on: 64 parties, 7 stages.",
        ),
        ({"format": "knockout", "playoff": "4", "groups": "4"}, ""),
        ({"names": list_of(40)}, "2 groups of 20, the best 4 go on: 384 parties, 21 stages."),
    ],
)
def test_setting_up_says_what_it_means(form, owner, typed, meaning):
    assert form.typed(**typed).send(owner, headers=FOR_FORMATS).context["form"].meaning == meaning


def test_one_list_makes_groups_that_share_their_tables(league, form, owner):
    form.typed(groups="4").send(owner)
    plan = stored(league)
    assert (list(map(len, plan.groups)), plan.playoff) == ([6] * 4, PlayOff(8))
    assert [fixture.table for fixture in plan.stages[0]] == list(range(1, 13))


@pytest.mark.parametrize("field", ["groups", "playoff"])
def test_a_choice_that_a_shorter_list_has_outgrown_is_refused(league, form, owner, field):
    answer = form.typed(names=list_of(5), **{field: "8"}).send(owner)
    assert "That does not suit this many entrants" in answer.text
    assert not league.tournaments.exists()


@pytest.mark.parametrize("typed", [{"groups": "3", "playoff": "0"}, {"playoff": "4", "playoff_best_of": "3"}])
def test_changing_the_list_keeps_the_groups_and_the_playoff(league, form, owner, typed):
    home = form.typed(**typed).send(owner).url
    before = stored(league)
    open_form(owner, f"{home}edit/").typed(look=None, here=list(before.people), names="Late").send(owner)
    after = stored(league)
    assert (len(after.entrants), len(after.groups), after.playoff) == (25, len(before.groups), before.playoff)


def test_the_owner_moves_an_entrant_unless_a_group_would_be_too_small(league):
    cup = Organiser(league, "round_robin", "A B C D E F G", called=0, groups=((), ()))
    assert cup.shown.plan.groups == ((0, 3, 4), (1, 2, 5, 6))
    assert "one would have 2" in said(cup.decide("regroup", moved=cup.id_of("A"), group=1))[0]
    cup.decide("regroup", moved=cup.id_of("G"), group=0)
    assert cup.shown.plan.groups == ((0, 3, 4, 6), (1, 2, 5))


def test_groups_lead_to_one_champion(league):
    cup = Organiser(league, "round_robin", "A B C D E F", groups=((), ()), playoff=PlayOff(4))
    assert own(cup, "B").standing == "Group 2."
    play_first_part(cup)
    assert (cup.shown.progress, cup.shown.champions) == ("Semi-final", [])
    assert cup.sides(3) == [["A", "C"], ["B", "D"]]
    assert own(cup, "E").remark == "You did not reach the play-off."
    assert [row.place for row in final_rows(cup.shown)] == ["", "", "", "", "5", "5"]
    play_stage(cup, 3)
    play_stage(cup, 4)
    assert cup.table() == ["A 4 of 4", "B 3 of 4", "C 2 of 4", "D 1 of 4", "E 0 of 2", "F 0 of 2"]
    assert final_rows(cup.shown)[4].note == "Group 1, place 3"
    assert [each.player.name for each in cup.tournament.members.exclude(champion=None)] == ["A"]


def test_the_owner_chooses_between_those_who_are_level_at_the_cut(league):
    cup = Organiser(league, "round_robin", "A B C D E F G H I", groups=((),) * 3, playoff=PlayOff(4))
    play_first_part(cup)
    choice = cup.client.get(cup.home).context["desk"]["choice"]
    assert (choice.places, [label for _player, label in choice.entrants]) == (1, ["D", "E", "F"])
    assert not cup.shown.is_over
    chosen = cup.decide("send-on", player=cup.id_of("E"))
    assert {label for sides in cup.sides(3) for label in sides} == set("ABCE")
    assert "no longer needed" in said(cup.decide("send-on", player=cup.id_of("F")))[0]
    assert cup.take_back(chosen).context["desk"]["choice"] == choice


@pytest.mark.parametrize(("action", "final"), [("keep-playoff", {"A", "B"}), ("redraw-playoff", {"A", "C"})])
def test_a_result_corrected_under_a_playoff_that_has_begun_is_the_owners_choice(league, action, final):
    cup = Organiser(league, "round_robin", "A B C", playoff=PlayOff(2))
    play_first_part(cup)
    cup.start(3)
    [party] = [each for each in league.parties.all() if set(sum(cast.sheet(each).seats, ())) == {"B", "C"}]
    correct_party(party, {"result": list(cast.sheet(party).result[::-1])}, cast.SURE)
    page = cup.client.get(cup.home).text
    assert f"decide/{action}/" in page
    assert "these go on: A, C. Parties that a new draw would take out of the tournament: 1." in page
    assert "A result has changed" in cup.client.get(f"{cup.home}stages/4/results/").text
    assert not cup.decide(action).context["desk"]["playoff_change"]
    assert set(cup.sides(3)[0]) == final


def test_a_playoff_can_be_added_until_the_tournament_ends(league):
    cup = Organiser(league, "round_robin", "A B C")
    play_stage(cup, 0)
    form = form_in(cup.client.get(f"{cup.home}settings/"), f"{cup.home}decide/playoff/")
    form.typed(size=2, best_of=3).send(cup.client)
    assert cup.shown.plan.playoff == PlayOff(2, 3)
    cup.decide("playoff", size=0, best_of=1)
    for stage in (1, 2):
        cup.decide("next", stage=stage)
        play_stage(cup, stage)
    assert said(cup.decide("playoff", size=2, best_of=1)) == ["The tournament is over."]


def test_a_phone_plays_the_playoffs_own_best_of_three(league):
    cup = Organiser(league, "round_robin", "A B C", playoff=PlayOff(2, best_of=3))
    play_first_part(cup)
    cup.paper(3)
    assert not cup.shown.champions
    assert fixture_facts(cup.start(3))["needed"] == 2


def test_a_group_that_has_ended_does_not_sit_out(league):
    shown = Organiser(league, "round_robin", "A B C D E F G H I", groups=((), ())).shown
    assert [len(shown.resting_in(stage).labels) for stage in range(5)] == [1] * 5
