"""Finish now, as a phone sends it."""

import pytest

from scoring.party.services.corrections import correct_party
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from tests import cast
from tests.party.outbox.sending import item, let_a_day_pass, round_item, setup_of


@pytest.fixture
def party(league):
    return cast.start(league, "A+C B+D", "out / 40", "15 / out")


def end(party, how, written=(15, 40)):
    return item("end", party, how=how, written=list(written))


def goats_in(league):
    league.refresh_from_db()
    return [row.names[0] for row in standings(league, ALL_TIME) if row.goats]


def test_a_party_finished_by_its_records_counts(phone, party):
    assert phone.done(end(party, "finish"))["finished"]
    assert goats_in(party.league) == ["B", "D"]


def test_what_is_remembered_stays_unpaid(phone, party):
    cast.play(party, "9 / out")
    assert phone.done(end(party, "finish"))["written"] == [15, 40]


def test_an_abandoned_one_does_not(phone, party):
    assert phone.done(end(party, "abandon"))["abandoned"]
    assert goats_in(party.league) == []


@pytest.mark.parametrize("how", ["finish", "abandon"])
def test_either_is_logged_and_can_be_taken_back(phone, party, how):
    phone.done(end(party, how))
    phone.done(end(party, "resume"))
    assert cast.sheet(party).in_play
    assert party.changes.count() == 2
    assert goats_in(party.league) == []


@pytest.mark.parametrize("how", ["finish", "abandon"])
def test_two_phones_that_end_it_alike_end_it_once(phone, other_phone, party, how):
    phone.done(end(party, how))
    let_a_day_pass()
    other_phone.done(end(party, how))
    assert party.changes.count() == 1


@pytest.mark.parametrize(("first", "second"), [("finish", "abandon"), ("abandon", "finish")])
def test_the_second_of_two_different_ends_is_refused(phone, other_phone, party, first, second):
    phone.done(end(party, first))
    assert "in another way" in other_phone.refused(end(party, second), "refused")["message"]


def test_a_late_retry_does_not_end_a_party_that_was_resumed_since(phone, other_phone, party):
    finish = end(party, "finish")
    phone.done(finish)
    other_phone.done(end(party, "resume"))
    phone.done(finish)
    assert cast.sheet(party).in_play


@pytest.mark.parametrize("how", ["finish", "abandon"])
def test_it_is_not_ended_at_records_that_the_scorer_never_saw(phone, party, how):
    cast.play(party, "50 / out")
    assert "65 : 40" in phone.refused(end(party, how), "refused")["message"]


@pytest.mark.parametrize(("rounds", "written"), [(["out / 5"], 0), (["out / 20", "20 / out"], 20)])
def test_level_records_make_no_goat(phone, league, rounds, written):
    level = cast.start(league, "A+C B+D", *rounds)
    assert "no goat" in phone.refused(end(level, "finish", (written, written)), "refused")["message"]


def test_resuming_leaves_a_result_from_paper_alone(phone, party):
    correct_party(party, {"result": [104, 57]}, cast.SURE)
    phone.refused(end(party, "resume"), "refused")


def test_after_a_day_only_the_owner_resumes(phone, owners_phone, party):
    phone.done(end(party, "finish"))
    let_a_day_pass()
    assert "Only the owner" in phone.refused(end(party, "resume"), "refused")["message"]
    assert owners_phone.done(end(party, "resume"))["finished"] is False


@pytest.mark.parametrize("parts", [{"how": "later"}, {"how": None}, {"written": "15"}, {"written": [1.5]}])
def test_junk_is_refused(phone, party, parts):
    phone.refused(end(party, "finish") | parts, "refused")


def test_a_round_entered_under_rules_with_no_lead_still_counts(phone, league):
    party = cast.start(league, lead="double")
    under = setup_of(phone.facts(party))
    del under["rules"]["lead"]
    assert phone.done(round_item(party, 20, under=under))["written"] == [0, 20]
