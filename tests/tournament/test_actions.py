"""What the owner decides: each once, however often it is sent, and each can be taken back."""

import json
from dataclasses import replace

import pytest

from scoring.core.services.shown_values import Seen
from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.services.changing import ChangeRequest, change_plan
from scoring.tournament.views.actions import ACTIONS
from tests import cast
from tests.fresh_forms import new_seen
from tests.page_forms import said
from tests.tournament.organiser import Organiser
from tests.transfer.in_and_out import bring_in, take_out

NINE = "A B C D E F G H I"


def prepared_championship(league, action):
    cup = Organiser(league, "round_robin", "A B C D E F G", groups=((), ()), playoff=PlayOff(2))
    fields = {"size": 4, "best_of": 3, "moved": cup.id_of("G"), "group": 0}
    if action in ("playoff", "regroup"):
        return cup, fields
    if action == "send-on":  # With every fixture dropped, all are level.
        for stage in range(3):
            for key in cast.fixture_keys(cup.tournament, stage):
                cup.decide("drop", fixture=key)
        return cup, {"player": cup.id_of("A")}
    for stage in range(3):
        cup.decide("next", stage=stage)
        for position in range(len(cup.sides(stage))):
            cup.paper(stage, position, (20 + 10 * stage + position, 101))
    cup.start(3)
    cup.post(f"paper/{cup.shown.plan.stages[0][0].parties[0]}/undo/")
    return cup, {}


def prepared(league, action):
    """A tournament in which the action changes something, and the action's fields."""
    if action in ("playoff", "regroup", "send-on", "keep-playoff", "redraw-playoff"):
        return prepared_championship(league, action)
    if action in ("keep-play", "replay", "third-place"):
        cup = Organiser(league, "knockout", "A B C D")
        cup.paper(0, 0)
        cup.paper(0, 1)
        cup.start(1, 0)
        cup.decide("walkover", fixture=cup.key(), side=1)
        return cup, {"fixture": cup.key(), "played": 0}
    cup = Organiser(league, "mixer", NINE, stages=3)
    player = cup.shown.plan.line_up(cup.shown.plan.stages[0][0])[0][0]
    match action:
        case "bring-back":
            cup.decide("withdraw", player=player)
        case "reopen":
            cup.decide("drop", fixture=cup.key())
        case "end-substitution":
            cup.post(f"fixtures/{cup.key()}/substitute/", absent=player, name="Z")
        case "move-back":
            cup.decide("play-today", fixture=cup.key())
        case "resume":
            cup.decide("end")
    fields = {"fixture": cup.key(), "player": player, "side": 1, "draw": cup.mark, "count": 1}
    return cup, fields | {"stage": int(action == "next"), "one": cup.id_of("A"), "other": cup.id_of("B")}


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.slow
def test_a_second_tap_or_phone_does_nothing_more_and_the_first_can_be_taken_back(league, action):
    cup, fields = prepared(league, action)
    before, seen = cup.shown.plan, new_seen()
    done = cup.decide(action, seen=seen, **fields)
    after = cup.shown.plan
    assert after != before
    for copy in (seen, new_seen()):
        assert said(cup.decide(action, seen=copy, **fields))
        assert cup.shown.plan == after
    exported = take_out(league)
    assert take_out(bring_in(exported)[0]) == exported
    assert said(cup.take_back(done)) == ["The change is taken back."]
    assert cup.shown.plan == before
    cup.decide(action, seen=seen, **fields)
    assert cup.shown.plan == before, "a form that arrives late must not do it again"


@pytest.mark.parametrize("junk", ["", "-1", "9" * 30, "999", "²", "1-1-1", "\0"])
@pytest.mark.database
def test_a_spoilt_button_changes_nothing(league, junk):
    cup = Organiser(league, "mixer", NINE, stages=3)
    before = cast.everything_stored()
    fields = dict.fromkeys(["fixture", "player", "side", "draw", "stage", "one", "other", "played"], junk)
    for action in ACTIONS.keys() - {"end"}:
        sent = fields | {"count": junk, "seen": new_seen()}
        assert cup.client.post(f"{cup.home}decide/{action}/", sent).status_code == 302
    assert cast.everything_stored() == before


def test_only_the_last_change_is_taken_back_by_its_message(league):
    cup = Organiser(league, "round_robin", "A B C D")
    first = cup.decide("walkover", fixture=cup.key(), side=0)
    cup.decide("drop", fixture=cup.key(0, 1))
    assert "Something else has been changed since" in said(cup.take_back(first))[0]


def test_two_phones_draw_one_swiss_stage_even_once_it_is_played(league):
    cup = Organiser(league, "swiss", "A B C D E F", stages=3)
    assert "Stage 1 is not decided yet" in said(cup.decide("next", stage=1))[0]
    for stage in (0, 1):
        for position in range(3):
            cup.paper(stage, position)
        cup.decide("next", stage=1)
        assert len(cup.shown.plan.stages) == 2


def test_a_party_that_starts_during_a_draw_is_kept(league):
    cup, looks = Organiser(league, "mixer", NINE, stages=3), []

    def change(contest):
        looks.append(contest.plan.party_ids)
        if len(looks) == 1:
            cup.start()
        return replace(contest.plan, tables=1)

    assert change_plan(cup.tournament, change, ChangeRequest("tables", cast.SURE, Seen.of({}), {}))
    assert list(map(len, looks)) == [0, 1]
    assert cup.shown.plan.party_ids == looks[1]


def test_a_swiss_stage_is_drawn_in_a_worker_and_a_walkover_is_given_on_the_spot(league, monkeypatch):
    cup, left = Organiser(league, "swiss", NINE, stages=3), []
    monkeypatch.setattr("scoring.tournament.views.actions.leave_to_worker", left.append)
    cup.decide("walkover", fixture=cup.key(), side=0)
    assert left == []
    cup.decide("next", stage=1)
    assert left == [league.slug]


def test_a_latecomer_who_is_entered_already_is_refused_and_one_who_is_new_can_be_taken_back(league):
    cup = Organiser(league, "swiss", "A+B C+D E+F G+H", stages=2)
    before = cast.everything_stored()
    page = cup.post("entrants/", name="Y", partner="a")
    assert "A is in the tournament already" in page.text
    assert 'value="Y"' in page.text
    assert cast.everything_stored() == before
    done = cup.post("entrants/", name="Y", partner="Z")
    assert cup.shown.label(4) == "Y + Z"
    cup.take_back(done)
    assert len(cup.table()) == 4


def test_withdrawals_and_substitutes_stand_in_the_league_file(league):
    cup = Organiser(league, "round_robin", "A B C")
    [[absent, _other]], [resting] = cup.sides(0), cup.shown.resting.labels
    cup.post(f"fixtures/{cup.key()}/substitute/", absent=cup.id_of(absent), name="Z")
    cup.decide("withdraw", player=cup.id_of(resting))
    [written] = json.loads(take_out(league))["tournaments"]
    assert written["withdrawn"] == ["ABC".index(resting)]
    assert written["stages"][0][0]["substitutes"] == [{"for": absent, "player": "Z"}]
    assert written["stages"][1][0]["forfeited"]


@pytest.mark.parametrize("has_party", [False, True])
def test_a_latecomer_who_reseats_a_started_stage_is_said_to(league, owner, has_party):
    tournament = cast.tournament(league, "mixer", "A B C D E F G", stages=2)
    here = tournament.get_absolute_url()
    if has_party:
        owner.post(f"{here}fixtures/{cast.fixture_keys(tournament)[0]}/start/")
    page = owner.post(f"{here}entrants/", {"name": "P", "seen": new_seen()}, follow=True)
    assert ("Stage 1 had no party yet, so it is drawn again." in page.text) != has_party
