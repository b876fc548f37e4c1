"""No scorer can make a party grow without end, and honest phones never meet the bounds."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest

from scoring import limits
from scoring.models import Party, PartyAlias
from tests import cast
from tests.page_forms import open_form
from tests.party.outbox.sending import (
    clock,
    fields,
    item,
    let_a_day_pass,
    pips_on,
    round_item,
    start_item,
    visible,
)

WEEK = timedelta(days=7)


def settle_item(facts, *, given_up=0, chosen=0, keeps=True):
    mine = [{"id": str(uuid4()), "fields": fields(1)} for _ in range(chosen + given_up)]
    order = [row["id"] for row in [*(visible(facts) if keeps else []), *mine[:chosen]]]
    return item("settle", facts["id"], saw=visible(facts), mine=mine, order=order, twins={})


def undo_item(party, sent):
    return item("undo", party, round=sent["id"], fields=sent["fields"])


def send_all(phone, items):
    return [phone.post(json.dumps(each), clock()).json() for each in items]


def test_a_settled_party_takes_no_rounds_that_were_given_up_or_undone(phone, ended):
    let_a_day_pass()
    before = cast.everything_stored("League")
    phone.done(settle_item(phone.facts(ended), given_up=1000))
    phone.done(undo_item(ended, round_item(ended, 20)))
    assert cast.everything_stored("League") == before


@pytest.mark.parametrize("chosen", [0, 1])
def test_a_choice_cannot_hide_rounds_by_the_hundred(phone, party, chosen):
    sent = settle_item(phone.facts(party), given_up=500, chosen=chosen)
    assert "erased and repeated rounds" in phone.refused(sent, "refused")["message"]


@pytest.mark.parametrize("is_settled", [False, True])
def test_copies_of_a_round_come_to_an_end(phone, ended, monkeypatch, is_settled):
    monkeypatch.setattr(limits, "HIDDEN_ROUNDS_IN_PARTY", 2)
    if is_settled:
        let_a_day_pass()
    send_all(phone, (round_item(ended, 101) for _ in range(10)))
    assert ended.rounds.filter(hidden=True).count() == 2 + limits.COPIES_OF_ROUND
    assert "erased and repeated rounds" in phone.refused(round_item(ended, 101), "refused")["message"]


def test_a_party_with_no_room_for_hidden_rounds_is_still_played(phone, party, monkeypatch):
    monkeypatch.setattr(limits, "HIDDEN_ROUNDS_IN_PARTY", 2)
    monkeypatch.setattr(limits, "COPIES_OF_ROUND", 0)
    for _ in range(4):
        phone.done(undo_item(party, round_item(party, 20)))
    assert party.rounds.count() == 2
    phone.done(entered := round_item(party, 20))
    phone.done(undo_item(party, entered))
    assert pips_on(phone.done(round_item(party, 20, revives=entered["id"]))) == [20]


def test_entering_and_erasing_come_to_an_end_by_every_way(phone, scorer, party, monkeypatch):
    monkeypatch.setattr(limits, "STORED_ROUNDS_IN_PARTY", 6)
    facts = phone.facts(party)
    for _ in range(2):
        facts = phone.done(settle_item(facts, chosen=3, keeps=False))
    last = visible(facts)[-1]
    for sent in (settle_item(facts, chosen=1), round_item(party, 20, last)):
        assert "erased and repeated rounds" in phone.refused(sent, "refused")["message"]
    inserting = open_form(scorer, f"{party.get_absolute_url()}rounds/{last['id']}/insert/")
    assert "erased and repeated rounds" in inserting.typed(**fields(20)).send(scorer).text
    assert party.rounds.count() == 6


def test_four_phones_that_scored_a_long_party_apart_all_arrive_a_week_late(phone, league, server_clock):
    party = cast.start(league, "A+C B+D", *["out / 1"] * 39, "out / 70")
    server_clock.shift(WEEK)
    for _ in range(3):
        items = [None]
        for pips in [1] * 39 + [70]:
            items.append(round_item(party, pips, items[-1], at=clock(days=-7)))
        assert all("done" in answer for answer in send_all(phone, items[1:]))
    assert len(visible(phone.facts(party))) == 40


def test_a_long_change_log_is_left_to_the_owner(phone, scorer, owner, party, monkeypatch):
    monkeypatch.setattr(limits, "CHANGES_IN_PARTY", 2)
    abandon, resume, again = (
        item("end", party, how=how, written=[0, 0]) for how in ("abandon", "resume", "abandon")
    )
    phone.done(abandon)
    phone.done(resume)
    assert "Only the owner" in phone.refused(again, "refused")["message"]
    for visitor, changes in ((scorer, 2), (owner, 3)):
        open_form(visitor, f"{party.get_absolute_url()}date/").typed(note="Rain").send(visitor)
        assert party.changes.count() == changes


def test_a_start_is_asked_about_once_its_party_has_no_room_for_an_alias(phone, ended, monkeypatch):
    monkeypatch.setattr(limits, "ALIASES_OF_PARTY", 2)
    (same,) = {phone.done(start_item(follows=ended))["id"] for _ in range(3)}
    assert phone.refused(start_item(follows=ended), "other_next")["party"]["id"] == same


@pytest.mark.parametrize(("is_settled", "aliases"), [(False, 2), (True, 0)])
def test_forms_give_a_party_few_aliases_and_a_settled_one_none(
    scorer, league, monkeypatch, is_settled, aliases
):
    monkeypatch.setattr(limits, "ALIASES_OF_PARTY", 2)
    party = cast.start(league, "A B", result=(101, 20))
    if is_settled:
        let_a_day_pass()
    for _ in range(3):
        form = open_form(scorer, f"/l/{league.slug}/new/?kind=paper")
        form = form.typed(mode="alone", name1="A", name2="B", written1="30", written2="20")
        assert form.typed(corrects=str(party.uid)).send(scorer).url == party.get_absolute_url()
    assert PartyAlias.objects.count() == aliases


def test_a_late_start_does_not_put_a_settled_party_into_a_tournament(phone, league, ended, server_clock):
    late = start_item(follows=ended)
    friendly = Party.objects.get(uid=phone.done(start_item(follows=ended))["id"])
    cast.play(friendly, "out / 101")
    server_clock.shift(WEEK)
    tournament = cast.tournament(league, "knockout", "A+C B+D")
    facts = phone.done(late | {"fixture": f"{tournament.pk}/{cast.fixture_keys(tournament)[0]}"})
    assert (facts["id"], facts["fixture"]) == (str(friendly.uid), None)


def test_a_settled_partys_queue_is_left_as_it_is(phone, ended):
    following = phone.done(start_item(follows=ended))["id"]
    phone.done(item("queue", following, change={"add": "E"}))
    let_a_day_pass()
    phone.done(item("cancel", following))
    before = cast.everything_stored("League")
    assert phone.done(item("queue", ended, change={"add": "F"}))["queue"] is None
    assert cast.everything_stored("League") == before


def test_starts_with_ever_new_people_do_not_lengthen_the_queue_without_end(phone, ended, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_AT_TABLE", 3)
    facts = phone.done(item("queue", ended, change={"add": "E"}))
    for number in range(3):
        facts = phone.done(start_item(f"P{number}+Q{number} R{number}+S{number}", follows=facts["id"]))
    assert facts["queue"]["waiting"] == [*"EACBD", "P0"]
