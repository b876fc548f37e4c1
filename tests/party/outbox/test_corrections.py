"""Corrections and numbers from paper that were made with no signal."""

from datetime import timedelta
from uuid import uuid4

import pytest

from scoring.models import Party
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.party.outbox.sending import clock, item, pips_on, round_item, start_item, visible

NOTHING = {"start": None, "result": None, "goat": None}
SO_FAR = {"written": [40, 20], "remembered": [0, 5], "carried": 0}


def stored(uid, pips):
    return {"id": uid, "out": 0, "seat": 0, "hands": [None, pips]}


def correction(facts, before, after, **parts):
    return item("correct", facts["id"], before=before, after=after, written=facts["written"] or [], **parts)


def of_round(facts, number, pips, **parts):
    """With no pips it deletes the round."""
    row = visible(facts)[number - 1]
    wanted = stored(row["id"], pips) if pips else {"id": row["id"]}
    return correction(facts, {"round": row}, {"round": wanted}, **parts)


def of_paper(facts, **numbers):
    held = {key: facts[key] for key in NOTHING}
    return correction(facts, {"paper": held}, {"paper": held | numbers})


def taken_back(made, facts):
    return correction(facts, made["after"], made["before"])


@pytest.fixture
def party(league):
    return cast.start(league, "A+C B+D", "out / 20", "out / 30")


def test_a_round_is_corrected_and_logged_as_one_change_and_taken_back(phone, party):
    made = of_round(phone.facts(party), 1, 25)
    facts = phone.done(made)
    assert (pips_on(facts), party.changes.count()) == ([25, 30], 1)
    assert pips_on(phone.done(taken_back(made, facts))) == [20, 30]
    assert pips_on(phone.done(made)) == [20, 30], "a late copy of it is not done again"


def test_a_round_is_deleted_and_brought_back_in_its_place(phone, party):
    made = of_round(phone.facts(party), 1, None)
    facts = phone.done(made)
    assert pips_on(facts) == [30]
    assert pips_on(phone.done(taken_back(made, facts))) == [20, 30]


def test_a_round_is_inserted(phone, party):
    facts, uid = phone.facts(party), str(uuid4())
    second = visible(facts)[1]["id"]
    made = correction(facts, {"round": {"id": uid}}, {"round": stored(uid, 15)}, precedes=second)
    facts = phone.done(made)
    assert pips_on(facts) == [20, 15, 30]
    assert pips_on(phone.done(taken_back(made, facts))) == [20, 30]


def test_rounds_entered_meanwhile_do_not_stop_it(phone, party):
    made = of_round(phone.facts(party), 1, 25)
    cast.play(party, "out / 14")
    assert pips_on(phone.done(made)) == [25, 30, 14]


def test_it_finds_a_round_that_another_phone_had_entered_first(phone, other_phone, league):
    party = cast.start(league, "A+C B+D")
    other_phone.done(round_item(party, 20))
    mine = round_item(party, 20)
    facts = phone.done(mine)
    made = correction(facts, {"round": stored(mine["id"], 20)}, {"round": stored(mine["id"], 25)})
    assert pips_on(phone.done(made)) == [25]


def test_the_same_correction_from_two_phones_is_made_once(phone, other_phone, party):
    facts = phone.facts(party)
    other_phone.done(of_round(facts, 1, 25))
    assert (pips_on(phone.done(of_round(facts, 1, 25))), party.changes.count()) == ([25, 30], 1)


def test_another_correction_of_that_round_is_not_overwritten(phone, other_phone, party):
    facts = phone.facts(party)
    other_phone.done(of_round(facts, 1, 22))
    assert "changed the same" in phone.refused(of_round(facts, 1, 25), "refused")["message"]


def test_it_never_changes_a_goat_that_the_scorer_did_not_see(phone, party):
    made = of_round(phone.facts(party), 1, 13)
    cast.play(party, "out / 51")
    assert "decide the goat" in phone.refused(made, "refused")["message"]
    assert phone.done(of_round(phone.facts(party), 1, 13))["written"] == [0, 94]


def test_a_goat_alone_does_not_wipe_rounds_that_were_entered_meanwhile(phone, league):
    party = cast.start(league, "A+C B+D")
    made = of_paper(phone.facts(party), goat=1)
    cast.play(party, "out / 20")
    phone.refused(made, "refused")


def test_a_deleted_party_is_not_corrected(phone, party):
    made = of_round(phone.facts(party), 1, 25)
    correct_party(party, {"deleted": True}, cast.SURE)
    assert "deleted" in phone.refused(made, "refused")["message"]


def test_numbers_from_paper_and_a_result_are_corrections_too(phone, party):
    assert phone.done(of_paper(phone.facts(party), start=SO_FAR))["written"] == [40, 75]
    assert phone.done(of_paper(phone.facts(party), result=[40, 101]))["written"] == [40, 101]


@pytest.mark.parametrize(
    ("made_after", "arrives_after", "is_done"),
    [(0.5, 7, True), (2, 7, False), (0.5, 16, False)],
)
def test_rights_go_by_when_it_was_made_up_to_two_weeks(
    phone, ended, server_clock, made_after, arrives_after, is_done
):
    made = of_round(phone.facts(ended), 1, 110, at=clock(days=made_after))
    server_clock.shift(timedelta(days=arrives_after))
    if is_done:
        assert pips_on(phone.done(made)) == [110]
    else:
        assert "Only the owner" in phone.refused(made, "refused")["message"]


def test_a_party_starts_with_numbers_from_paper(phone):
    facts = phone.done(start_item(paper={"start": SO_FAR}))
    assert (facts["start"], facts["written"]) == (SO_FAR, [40, 20])


@pytest.mark.parametrize("ending", [{"result": [57, 104]}, {"goat": 1}])
def test_a_finished_party_arrives_on_its_own_day_and_an_equal_one_is_asked_about(phone, ending):
    paper = ending | {"day": "2026-05-02"}
    assert phone.done(start_item(paper=paper))["day"] == "02.05.2026"
    assert [side.goat for side in Party.objects.get().sides.all()] == [False, True]
    phone.refused(start_item(paper=paper), "other_next")
    phone.done(start_item(paper=paper, another=True))
    assert Party.objects.count() == 2


@pytest.mark.parametrize(
    "paper",
    [
        {"result": [0, 0]},
        {"result": [101]},
        {"result": [-1, 101]},
        {"result": [0, 10**9]},
        {"goat": 2},
        {"goat": "1"},
        {"goat": 0, "result": [101, 0]},
        {"start": {"written": [1, 2]}},
        {"result": [0, 101], "day": "2026-02-30"},
        {"day": "2026-05-02"},
        [],
    ],
)
def test_bad_numbers_from_paper_store_nothing(phone, party, paper):
    phone.refused(start_item("E F", paper=paper), "refused")
    if "day" not in paper:
        phone.refused(correction(phone.facts(party), {"paper": NOTHING}, {"paper": paper}), "refused")


@pytest.mark.parametrize(
    "wrong",
    [{"hands": [None, 500]}, {"hands": 5}, {"out": 7}, {"out": "0"}, {"seat": [1]}, {"id": str(uuid4())}],
)
def test_a_bad_round_corrects_nothing(phone, party, wrong):
    made = of_round(phone.facts(party), 1, 25)
    made["after"]["round"] |= wrong
    phone.refused(made, "refused")
