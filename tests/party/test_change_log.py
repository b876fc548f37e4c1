"""The change log calls rounds by the right numbers, offers what can be done, and asks for what it lacks."""

from uuid import uuid4

import pytest

from scoring.party.services.corrections import correct_party, insert_round
from tests import cast
from tests.page_forms import form_in, open_form
from tests.rules.notation import played

ADDED = {"partner_pips": "added"}


def log_of(party):
    return f"{party.get_absolute_url()}changes/"


def subjects(client, party, **query):
    return [line.subject for entry in client.get(log_of(party), query).context["log"] for line in entry.lines]


def erase(party, number):
    return correct_party(party, {"rounds": {str(cast.sheet(party).rounds[number - 1].uid): None}}, cast.SURE)


def set_rules(party, **settings):
    return correct_party(party, {"rules": cast.sheet(party).rules.to_json() | settings}, cast.SURE)


def test_a_round_keeps_the_number_that_it_had_when_it_was_changed(league, watcher):
    party = cast.start(league, "A B", "out / 14", "out / 15", "out / 16")
    erase(party, 2)
    inserted = insert_round(party, uuid4(), 0, played("out / 13"), cast.SURE)
    assert subjects(watcher, party) == ["Round 1", "Round 2"]
    assert subjects(watcher, party, before=inserted.pk) == ["Round 2"]
    insert_round(party, uuid4(), 0, played("out / 17"), cast.SURE)
    assert subjects(watcher, party) == ["Round 1", "Round 1 (now 2)", "Round 2"]


def test_rounds_that_went_together_have_a_number_each(league, watcher):
    party = cast.start(league, "A B", "out / 14", "out / 15")
    correct_party(party, {"rounds": {str(each.uid): None for each in cast.sheet(party).rounds}}, cast.SURE)
    assert sorted(subjects(watcher, party)) == ["Round 1", "Round 2"]


def test_only_a_change_that_stands_has_a_button(party, scorer):
    for note in ("Rain", "Sun", "Rain", "Snow"):
        correct_party(party, {"note": note}, cast.SURE)
    page = scorer.get(log_of(party))
    assert page.text.count("Take back this change") == 1
    assert page.text.count("This was changed again later.") == 3


def deleted_round(league):
    party = cast.start(league, "A+C B+D", "out / 20")
    change = erase(party, 1)
    set_rules(party, **ADDED)
    return party, change


def former_rules(league):
    party = cast.start(league, "A+C B+D", **ADDED)
    change = set_rules(party, partner_pips="ignored")
    cast.play(party, "out / 20")
    return party, change


@pytest.mark.parametrize("make", [deleted_round, former_rules])
def test_a_hand_that_taking_back_needs_is_asked_for(league, scorer, make):
    party, change = make(league)
    asking = open_form(scorer, log_of(party), f"{log_of(party)}{change.pk}/reverse/").send(scorer)
    [field] = [name for name in form_in(asking).fields if name.startswith("partner-")]
    refused = form_in(asking).typed(**{field: "x"}).send(scorer)
    assert form_in(refused).fields[field] == "x"

    answer = form_in(refused).typed(**{field: "9"}, consent="accept")
    assert [answer.send(scorer).status_code for _ in range(2)] == [302, 302]
    assert cast.records(party) == (0, 29)
    assert party.changes.filter(pk__gt=change.pk, after__has_key="rounds").count() == 1


def test_undo_names_the_round_that_it_erases(league, scorer):
    party = cast.start(league, "A B", "out / 14", "out / 15")
    assert ">Undo round 2<" in scorer.get(f"{party.get_absolute_url()}live/").text


def test_what_the_winners_partner_held_is_logged_as_the_partners(party, scorer):
    here = party.get_absolute_url()
    open_form(scorer, f"{here}rounds/").typed(ending="out-0-0", hand1="20", partner="5", check=None).send(
        scorer
    )
    erase(party, 1)
    assert "Out: A · C: 5; B + D: 20" in scorer.get(log_of(party)).text


def test_an_inserted_round_is_no_fish_until_that_is_chosen(league, scorer):
    party = cast.start(league, "A B", "out / 14")
    form = open_form(scorer, f"{party.get_absolute_url()}rounds/{cast.sheet(party).last_id}/insert/")
    page = form.typed(hand0="4", hand1="20", check=None).send(scorer)
    assert "Choose who went out, or a fish." in page.text
    assert len(cast.sheet(party).rounds) == 1
