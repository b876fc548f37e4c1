import json
from uuid import uuid4

import pytest

from scoring.party.services.corrections import change_seats, correct_party
from tests import cast
from tests.party.outbox.sending import (
    clock,
    fields,
    item,
    let_a_day_pass,
    pips_on,
    round_item,
    setup_of,
    visible,
)


def undo_item(sent):
    return item("undo", sent["party"], round=sent["id"], fields=sent["fields"])


def change_rules(party, **settings):
    correct_party(party, {"rules": party.settings | settings}, cast.SURE)


def test_a_round_is_stored_under_the_items_id(phone, party):
    sent = round_item(party, 23, colour="unknown keys are ignored")
    assert phone.done(sent)["rounds"] == [{"id": sent["id"], "out": 0, "seat": 0, "hands": [None, 23]}]
    assert cast.records(party) == (0, 23)


def test_a_second_phones_equal_round_is_a_twin_that_the_next_can_follow(phone, other_phone, party):
    first, twin = round_item(party, 23), round_item(party, 23)
    phone.done(first)
    assert other_phone.done(twin)["rounds"][1] == {"id": twin["id"], "hidden": True, "twinOf": first["id"]}
    assert pips_on(other_phone.done(round_item(party, 15, twin))) == [23, 15]


def test_a_second_phones_different_round_gets_the_sheet(phone, other_phone, party):
    phone.done(round_item(party, 23))
    assert pips_on(other_phone.refused(round_item(party, 30), "moved")["party"]) == [23]


def test_naming_the_other_partner_is_a_different_round(phone, other_phone, party):
    phone.done(round_item(party, 21))
    other_phone.refused(round_item(party, 21) | {"fields": fields(21) | {"ending": "out-0-1"}}, "moved")


def test_a_round_that_meets_the_other_phones_goat_can_be_settled(phone, other_phone, party):
    phone.done(round_item(party, 101))
    assert pips_on(other_phone.refused(round_item(party, 14), "moved")["party"]) == [101]


@pytest.mark.parametrize(("state", "reason"), [("abandoned", "moved"), ("deleted", "refused")])
def test_a_party_that_is_out_of_play_takes_no_round(phone, party, state, reason):
    correct_party(party, {state: True}, cast.SURE)
    assert phone.refused(round_item(party, 14), reason)["party"][state] is True


@pytest.mark.parametrize("pips", ["", "x", 169])
def test_a_bad_hand_is_blamed_on_its_field(phone, party, pips):
    assert phone.refused(round_item(party, pips), "invalid")["field"] == "hand1"


def test_an_unknown_party_is_named_as_the_cause(phone):
    answer = phone.refused(round_item(uuid4(), 5), "refused")
    assert "no such party" in answer["message"]
    assert answer["party"] is None


def test_a_round_scored_under_other_rules_is_refused_unless_it_has_arrived(phone, party):
    under = setup_of(phone.facts(party))
    first = round_item(party, 20, under=under)
    phone.done(first)
    change_rules(party, limit=125)
    assert pips_on(phone.done(first)) == [20]
    assert phone.refused(round_item(party, 9, first, under=under), "setup")["party"]["rules"]["limit"] == 125


def test_rules_that_change_no_score_do_not_stop_a_round(phone, party):
    under = setup_of(phone.facts(party))
    change_rules(party, deal=7, agreed="No talking")
    assert pips_on(phone.done(round_item(party, 20, under=under))) == [20]


def test_a_changed_seat_stops_a_round_unless_the_phone_knew_no_id_for_it(phone, party):
    under = setup_of(phone.facts(party))
    change_seats(party, cast.seats("A+C B+E"), cast.SURE)
    assert "seats" in phone.refused(round_item(party, 20, under=under), "setup")["message"]
    under["seats"][1][1]["id"] = None
    assert pips_on(phone.done(round_item(party, 20, under=under))) == [20]


def test_a_phone_is_named_once_and_signs_its_changes(phone, party):
    sent = round_item(party, 20)
    name = phone.send(sent).cookies["phone"].value
    assert "phone" not in phone.send(undo_item(sent)).cookies
    assert party.changes.get().phone == name


def test_a_save_takes_few_queries(league, phone, django_assert_max_num_queries):
    party = cast.start(league, "A+C B+D", "out / 20")
    facts = phone.facts(party)
    sent = round_item(party, 15, facts["rounds"][0], under=setup_of(facts))
    with django_assert_max_num_queries(13):
        phone.post(json.dumps(sent), clock())
    assert cast.records(party) == (0, 35)


def test_undo_reopens_a_party_and_a_retry_does_not_revive_the_round(phone, party):
    sent = round_item(party, 101)
    phone.done(sent)
    assert pips_on(phone.done(undo_item(sent))) == []
    assert pips_on(phone.done(sent)) == []
    assert cast.sheet(party).in_play


def test_undo_may_overtake_its_round(phone, party):
    sent = round_item(party, 20)
    assert phone.done(undo_item(sent))["rounds"] == [{"id": sent["id"], "hidden": True, "twinOf": None}]
    assert pips_on(phone.done(sent)) == []


def test_two_phones_undo_one_round_once(phone, other_phone, party):
    first = round_item(party, 20)
    second = round_item(party, 30, first)
    phone.done(first)
    phone.done(second)
    phone.done(undo_item(second))
    assert pips_on(other_phone.done(undo_item(second))) == [20]
    assert party.changes.count() == 1


def test_undo_spares_a_round_that_was_corrected_since(phone, party):
    sent = round_item(party, 20)
    phone.done(sent)
    correct_party(party, {"rounds": {sent["id"]: {"out": 0, "seat": 0, "hands": [None, 25]}}}, cast.SURE)
    assert "Round 1 has been corrected" in phone.refused(undo_item(sent), "refused")["message"]
    assert pips_on(phone.done(undo_item(sent) | {"fields": fields("20+5")})) == []


def test_after_a_day_only_the_owner_undoes(phone, owners_phone, party):
    sent = round_item(party, 101)
    phone.done(sent)
    let_a_day_pass()
    assert "Only the owner" in phone.refused(undo_item(sent), "refused")["message"]
    assert pips_on(phone.done(undo_item(round_item(party, 5)))) == [101]
    assert pips_on(owners_phone.done(undo_item(sent))) == []


def test_taking_back_an_undo_revives_the_same_round(phone, owner, party):
    first = round_item(party, 21)
    erased = round_item(party, 20, first)
    for each in (first, erased, item("undo", party, round=erased["id"], fields=erased["fields"])):
        phone.done(each)
    revival = round_item(party, 20, first, revives=erased["id"])
    assert [row["id"] for row in visible(phone.done(revival))] == [first["id"], erased["id"]]
    assert "This has been taken back." in owner.get(f"{party.get_absolute_url()}changes/").text
    assert pips_on(phone.done(round_item(party, 30, revival))) == [21, 20, 30]


def test_a_round_is_not_revived_beside_another_phones_entry_of_it(phone, other_phone, party):
    erased = round_item(party, 20)
    phone.done(erased)
    phone.done(item("undo", party, round=erased["id"], fields=erased["fields"]))
    other_phone.done(round_item(party, 20))
    assert pips_on(phone.done(round_item(party, 20, revives=erased["id"]))) == [20]
