from random import Random
from uuid import uuid4

import pytest

from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import reverse_change
from tests.party.outbox.sending import fields, item, let_a_day_pass, pips_on, round_item, setup_of, visible

pytestmark = pytest.mark.database


def settle_item(facts, mine, order):
    """Rounds go by their pips. In `order`, a number that the sheet has means the sheet's round."""
    my_ids = {pips: str(uuid4()) for pips in mine}
    sheet_ids = {row["hands"][1]: row["id"] for row in visible(facts)}
    return item(
        "settle",
        facts["id"],
        saw=visible(facts),
        mine=[{"id": uid, "fields": fields(pips)} for pips, uid in my_ids.items()],
        order=[(my_ids | sheet_ids)[pips] for pips in order],
        twins={uid: sheet_ids[pips] for pips, uid in my_ids.items() if pips in sheet_ids},
        under=setup_of(facts),
    )


def play(phone, party, *hands):
    cast.play(party, *(f"out / {pips}" for pips in hands))
    return phone.facts(party)


def test_a_missed_round_goes_in_its_place_and_the_equal_ones_count_once(phone, party):
    sent = settle_item(play(phone, party, 30, 15), mine=[20, 30, 15], order=[20, 30, 15])
    facts = phone.done(sent)
    assert pips_on(facts) == [20, 30, 15]
    assert {row["id"]: row["twinOf"] for row in facts["rounds"] if row.get("hidden")} == sent["twins"]
    assert cast.records(party) == (0, 65)


def test_the_choice_is_one_change_that_can_be_reversed(phone, party):
    phone.done(settle_item(play(phone, party, 20, 25, 14), mine=[30, 16], order=[30, 25, 16]))
    reverse_change(party, party.changes.get(), cast.SURE)
    assert pips_on(phone.facts(party)) == [20, 25, 14]


def test_the_right_round_replaces_a_mistaken_goat(phone, party):
    phone.done(settle_item(play(phone, party, 66, 41), mine=[14], order=[66, 14]))
    assert cast.records(party) == (0, 80)
    assert cast.sheet(party).in_play


def test_mine_replaces_theirs_once_and_the_next_round_follows_it(phone, party):
    sent = settle_item(play(phone, party, 14), mine=[21], order=[21])
    phone.done(sent)
    assert pips_on(phone.done(round_item(party, 14, sent["mine"][0]))) == [21, 14]
    assert party.changes.count() == 1


def test_a_round_that_was_given_up_is_not_revived_by_a_retry(phone, party):
    sent = settle_item(play(phone, party, 20), mine=[30], order=[20])
    phone.done(sent)
    late = round_item(party, 30, sent["saw"][0]) | sent["mine"][0]
    assert pips_on(phone.done(late)) == [20]
    assert not party.changes.exists()


def test_with_no_rounds_of_its_own_a_choice_only_deletes(phone, party):
    assert pips_on(phone.done(settle_item(play(phone, party, 20, 25), mine=[], order=[25]))) == [25]


def test_a_round_that_had_arrived_as_a_twin_can_still_be_chosen(phone, party):
    play(phone, party, 20)
    twin = round_item(party, 20)
    sent = settle_item(phone.done(twin), mine=[30], order=[20, 30])
    sent["mine"].append({"id": twin["id"], "fields": twin["fields"]})
    sent["order"].insert(0, twin["id"])
    assert pips_on(phone.done(sent)) == [20, 20, 30]


def test_of_two_phones_that_settle_one_sheet_the_second_looks_again(phone, other_phone, party):
    facts = play(phone, party, 20)
    phone.done(settle_item(facts, mine=[30], order=[30]))
    assert pips_on(other_phone.refused(settle_item(facts, [40], [40]), "moved")["party"]) == [30]


def test_a_corrected_round_moves_the_sheet_and_a_note_does_not(phone, party):
    facts = play(phone, party, 20)
    corrected = {facts["rounds"][0]["id"]: {"out": 0, "seat": None, "hands": [None, 21]}}
    correct_party(party, {"rounds": corrected}, cast.SURE)
    facts = phone.refused(settle_item(facts, mine=[30], order=[30]), "moved")["party"]
    correct_party(party, {"note": "Rain"}, cast.SURE)
    assert pips_on(phone.done(settle_item(facts, mine=[30], order=[30]))) == [30]


def test_changed_rules_stop_a_choice(phone, party):
    sent = settle_item(play(phone, party, 20), mine=[30], order=[30])
    correct_party(party, {"rules": party.settings | {"threshold": 25}}, cast.SURE)
    phone.refused(sent, "setup")


def test_after_a_day_a_scorer_can_only_keep_the_sheet(phone, owners_phone, party):
    facts = play(phone, party, 101)
    let_a_day_pass()
    assert "Only the owner" in phone.refused(settle_item(facts, [14], [14]), "refused")["message"]
    assert pips_on(phone.done(settle_item(facts, mine=[14], order=[101]))) == [101]
    assert pips_on(owners_phone.done(settle_item(facts, mine=[14], order=[14]))) == [14]


def test_a_deleted_party_is_not_settled(phone, party):
    sent = settle_item(play(phone, party, 20), mine=[30], order=[20, 30])
    correct_party(party, {"deleted": True}, cast.SURE)
    assert "deleted" in phone.refused(sent, "refused")["message"]


def test_a_round_without_the_partners_hand_can_be_given_up_but_not_chosen(phone, league):
    facts = phone.facts(cast.start(league, partner_pips="added"))
    assert phone.refused(settle_item(facts, mine=[30], order=[30]), "invalid")["field"] == "partner"
    assert len(phone.done(settle_item(facts, mine=[30], order=[]))["rounds"]) == 1


@pytest.mark.parametrize("order", [[25, 20], [20, 20], [20, 30, 30]])
def test_the_sheet_cannot_be_shuffled_nor_a_round_doubled(phone, party, order):
    phone.refused(settle_item(play(phone, party, 20, 25), mine=[30], order=order), "refused")


def test_any_run_of_choices_gives_the_sheets_that_were_chosen(phone, league):
    party, random = cast.start(league, limit=1000), Random(1)
    facts, unused = play(phone, party, 1, 2, 3), iter(range(4, 100))
    for _ in range(15):
        mine = [next(unused) for _ in range(random.randint(1, 4))]
        order = [pips for pips in pips_on(facts) if random.random() < 0.7]
        for pips in random.sample(mine, random.randint(0, len(mine))):
            order.insert(random.randint(0, len(order)), pips)
        facts = phone.done(settle_item(facts, mine, order))
        assert pips_on(facts) == order
