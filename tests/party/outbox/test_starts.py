from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from scoring.models import Party
from scoring.party.services.corrections import change_seats, correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, start_party
from scoring.rules.settings import Rules
from tests import cast
from tests.fresh_forms import merge_players, rename_player
from tests.party.outbox.sending import clock, item, let_a_day_pass, pips_on, round_item, start_item


def names(facts):
    return " ".join("+".join(player["name"] for player in side) for side in facts["seats"])


def hours_ago(facts):
    return (timezone.now() - Party.objects.get(uid=facts["id"]).started) / timedelta(hours=1)


def about(hours):
    return pytest.approx(hours, abs=0.01)


def test_a_start_makes_the_party_with_its_id_rules_and_newcomers(phone, ended):
    sent = start_item("a+C B+Newcomer", ended, {"limit": 125, "of_a_later_release": 1})
    facts = phone.done(sent)
    assert facts["id"] == sent["id"]
    assert names(facts) == "A+C B+Newcomer"
    assert facts["rules"]["limit"] == 125
    assert facts["follows"] == str(ended.uid)
    assert phone.facts(ended)["next"] == sent["id"]


def test_a_start_that_comes_again_learns_that_its_seats_may_have_been_changed(phone, league):
    sent = start_item("A B")
    assert phone.send(sent).json()["uncorrected"] is True
    change_seats(league.parties.get(uid=sent["id"]), cast.seats("A C"), cast.SURE)
    assert phone.send(sent).json()["uncorrected"] is False


def test_a_known_player_goes_by_id_and_any_other_by_name(phone, league, ended):
    renamed, sent = league.players.get(name="A"), start_item("B C")
    rename_player(renamed, "Anna")
    sent["seats"][0][0]["id"], sent["seats"][1][0]["id"] = renamed.pk, 10**9
    assert names(phone.done(sent)) == "Anna C"


@pytest.mark.parametrize("follows", [False, True])
@pytest.mark.parametrize(
    ("line", "words"),
    [("New new", "already has a seat"), ("A E", "already has a seat"), ("A " + "x" * 61, "Too long")],
)
def test_a_name_that_cannot_sit_is_a_clash(phone, league, ended, line, words, follows):
    phone.done(start_item("E B", ended))
    merge_players(league.players.get(name="E"), league.players.get(name="A"))
    assert words in phone.refused(start_item(line, ended if follows else None), "clash")["message"]


def test_an_unknown_predecessor_is_ignored(phone):
    assert phone.done(start_item(follows=uuid4()))["follows"] is None


def test_a_second_phones_equal_start_becomes_an_alias_everywhere(phone, other_phone, league, ended):
    first, second = start_item("A+C B+E", ended), start_item("a+c b+e", ended, {"deal": 5})
    phone.done(first)
    assert other_phone.done(second)["id"] == first["id"]
    assert pips_on(other_phone.done(round_item(second["id"], 101))) == [101]
    assert other_phone.client.get(f"/l/{league.slug}/p/{second['id']}/facts/").json()["id"] == first["id"]
    assert other_phone.done(start_item(follows=second["id"]))["follows"] == first["id"]
    assert league.parties.count() == 3


@pytest.mark.parametrize(
    ("line", "rules"), [("A+B C+D", {}), ("A+C B+New", {}), ("A+C B+D", {"deal": 7}), ("A C B D", {})]
)
def test_a_different_start_is_shown_the_other_party(phone, other_phone, ended, line, rules):
    theirs = phone.done(start_item(follows=ended))
    assert other_phone.refused(start_item(line, ended, rules), "other_next")["party"]["id"] == theirs["id"]


def test_the_equal_one_is_found_among_several_released_sequels(phone, league, ended):
    sequels = [
        start_party(league, PartyDraft(cast.seats(line), Rules(), now()), follows=ended)
        for line in ("A+B C+D", "A+C B+D")
    ]
    assert phone.done(start_item(follows=ended))["id"] == str(sequels[1].uid)


def test_a_start_replaces_an_empty_sequel_which_then_leads_to_it(phone, other_phone, league, ended):
    theirs = phone.done(start_item(follows=ended))["id"]
    mine = other_phone.done(start_item("A+B C+D", ended, replaces=theirs))
    replaced = league.parties.get(uid=theirs)
    assert replaced.changes.get().after == {"deleted": True}
    assert phone.facts(replaced)["next"] == mine["id"]
    assert phone.facts(ended)["next"] == mine["id"]


def test_only_the_empty_sequel_that_was_named_is_replaced(phone, other_phone, ended):
    theirs = phone.done(start_item(follows=ended))["id"]
    other_phone.refused(start_item("A+B C+D", ended, replaces=str(ended.uid)), "other_next")
    phone.done(round_item(theirs, 20))
    answer = other_phone.refused(start_item("A+B C+D", ended, replaces=theirs), "other_next")
    assert pips_on(answer["party"]) == [20]


@pytest.mark.parametrize("is_of_0_2_0", [False, True])
def test_both_parties_are_kept_in_the_order_played(phone, other_phone, ended, is_of_0_2_0):
    theirs = phone.done(start_item(follows=ended))
    answer = {"dated_after": str(ended.uid)} if is_of_0_2_0 else {"follows": ended, "another": True}
    mine = other_phone.done(start_item("A+B C+D", at=clock(hours=-3), **answer))
    assert mine["follows"] is None
    assert hours_ago(mine) == about(0)
    assert phone.facts(ended)["next"] == theirs["id"]


@pytest.mark.parametrize(
    ("at", "sent_at", "expected"),
    [
        pytest.param(-3, 0, 3, id="a true clock"),
        pytest.param(-400_003, -400_000, 3, id="a clock decades behind"),
        pytest.param(9_997, 10_000, 3, id="a clock a year ahead"),
        pytest.param(-3, -400_000, 3, id="reset after the start"),
        pytest.param(-400_000, 0, 0, id="put right after the start"),
        pytest.param(5, 0, 0, id="put back after the start"),
    ],
)
def test_a_party_is_dated_when_it_was_played(phone, at, sent_at, expected):
    assert hours_ago(phone.done(start_item(at=clock(hours=at)), clock(hours=sent_at))) == about(expected)


@pytest.mark.parametrize(("predecessor", "expected"), [(-2, 2), (48, 0)])
def test_a_party_is_neither_before_its_predecessor_nor_in_the_future(phone, league, predecessor, expected):
    previous = cast.start(league, when=now() + timedelta(hours=predecessor))
    assert hours_ago(phone.done(start_item(follows=previous, at=clock(hours=-3)))) == about(expected)


def test_a_scorers_day_for_corrections_runs_from_arrival(phone):
    facts = phone.done(start_item(at=clock(days=-3)))
    assert phone.done(round_item(facts["id"], 101, at=clock(days=-3)))["canCorrect"] is True


def test_a_start_is_taken_back_once_and_a_retry_does_not_revive_it(phone, other_phone, league, ended):
    sent = start_item(follows=ended)
    phone.done(sent)
    assert phone.done(item("cancel", sent["id"]))["deleted"] is True
    assert other_phone.done(item("cancel", sent["id"]))["deleted"] is True
    assert phone.done(sent)["deleted"] is True
    assert league.parties.get(uid=sent["id"]).changes.count() == 1
    assert phone.facts(ended)["next"] is None


def test_taking_back_an_alias_or_an_unknown_id_deletes_nothing(phone, other_phone, league, ended):
    alias = start_item(follows=ended)
    phone.done(start_item(follows=ended))
    other_phone.done(alias)
    assert other_phone.done(item("cancel", alias["id"])) is None
    assert other_phone.done(item("cancel", uuid4())) is None
    assert not league.parties.filter(deleted=True).exists()


def test_a_party_with_a_round_is_not_taken_back(phone, other_phone, party):
    other_phone.done(round_item(party, 20))
    assert "A round has been entered" in phone.refused(item("cancel", party), "refused")["message"]


@pytest.mark.parametrize(
    "paper",
    [{"result": [101, 5]}, {"goat": 0}, {"start": {"written": [40, 0], "remembered": [0, 0], "carried": 0}}],
)
def test_a_late_cancel_or_replacement_spares_a_party_with_a_score_from_paper(phone, league, ended, paper):
    given = league.parties.get(uid=phone.done(start_item(follows=ended))["id"])
    replacement = start_item("A B", ended, replaces=str(given.uid), at=clock(seconds=-1))
    correct_party(given, paper, cast.SURE)
    assert "score from paper" in phone.refused(item("cancel", given), "refused")["message"]
    phone.send(replacement)
    assert not league.parties.filter(deleted=True).exists()


def test_a_scorer_cannot_take_back_a_party_that_was_abandoned_a_day_ago(phone, league, ended):
    old = league.parties.get(uid=phone.done(start_item(follows=ended))["id"])
    correct_party(old, {"abandoned": True}, cast.SURE)
    let_a_day_pass()
    assert "Only the owner" in phone.refused(item("cancel", old), "refused")["message"]
