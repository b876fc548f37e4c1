"""Entering, showing and correcting a party that is known only by its goat."""

import pytest
from django.utils.html import strip_tags

from tests import cast
from tests.page_forms import form_in, open_form
from tests.party.outbox.sending import Phone, item, round_item

NAMES = {f"name{chair}": name for chair, name in enumerate("ACBD", 1)}


@pytest.fixture
def form(league, scorer):
    return open_form(scorer, f"{league.get_absolute_url()}new/?kind=finished").typed(**NAMES, known="goat")


@pytest.fixture
def party(league):
    return cast.start(league, goat=0)


def words_on(page):
    return " ".join(strip_tags(page.text.replace("<", " <")).split())


@pytest.mark.parametrize(
    ("typed", "goat"),
    [
        ({"goat": "2"}, 0),
        ({"goat": "4", "written2": "left over"}, 1),
        ({"goat": "3", "mode": "alone", "name2": "", "name4": ""}, 1),
    ],
)
def test_sent_twice_the_form_makes_one_party(league, scorer, form, typed, goat):
    for _twice in range(2):
        assert form.typed(**typed).send(scorer).status_code == 302
    assert league.parties.get().goat == goat


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({}, "Choose who was the goat"),
        ({"goat": "2", "mode": "alone", "name2": "", "name4": ""}, "Choose who was the goat"),
        ({"goat": "2", "mode": "alone"}, "This one needs records"),
        ({"goat": "2", "known": "records"}, "Enter the record"),
    ],
)
def test_a_refusal_keeps_what_was_typed(league, scorer, form, typed, words):
    sent = form.typed(**typed)
    page = sent.send(scorer)
    assert words in page.text
    for name in ("known", "goat", "name1"):
        assert form_in(page).fields.get(name) == sent.fields.get(name)
    assert not league.parties.exists()


@pytest.mark.parametrize(
    ("stored", "typed", "asks"),
    [
        ({"goat": 1}, {"goat": "2"}, True),
        ({"goat": 0}, {"goat": "2"}, False),
        ({"result": (57, 104)}, {"goat": "2"}, True),
        ({"result": (104, 57)}, {"goat": "2"}, False),
        ({"goat": 1}, {"known": "records", "written2": "104", "written4": "57"}, True),
    ],
)
def test_the_same_sides_and_goat_on_that_day_are_a_question(league, scorer, form, stored, typed, asks):
    cast.start(league, "D+B A+C", **stored)
    assert ("Is it the same party?" in form.typed(**typed).send(scorer).text) == asks
    form.typed(**typed, another="1").send(scorer)
    assert league.parties.count() == 2


def test_the_goat_is_changed_and_the_log_names_both(party, scorer):
    open_form(scorer, f"{party.get_absolute_url()}goat/").typed(goat="1").send(scorer)
    assert cast.sheet(party).tally.goats == (1,)
    [line] = scorer.get(f"{party.get_absolute_url()}changes/").context["log"][0].lines
    assert line == ("Named goat", "A + C", "B + D")


def test_its_records_are_added_later_and_cannot_be_blank(party, scorer):
    form = open_form(scorer, f"{party.get_absolute_url()}result/")
    assert "Enter the record, even" in form.send(scorer).text
    form.typed(result0="104", result1="57").send(scorer)
    assert cast.sheet(party).tally.records == (104, 57)


def test_a_goat_does_not_replace_records_that_another_phone_added_meanwhile(party, scorer):
    stale = open_form(scorer, f"{party.get_absolute_url()}goat/").typed(goat="1")
    open_form(scorer, f"{party.get_absolute_url()}result/").typed(result0="104", result1="57").send(scorer)
    assert "Meanwhile this became" in stale.send(scorer).text
    assert cast.sheet(party).tally.records == (104, 57)


def test_new_rules_show_no_totals(party, scorer):
    page = open_form(scorer, f"{party.get_absolute_url()}rules/change/").typed(limit="125").send(scorer)
    assert "A + C — Goat — Goat B + D — —" in words_on(page)


def test_a_phone_gets_the_goat_and_no_numbers(league, party):
    facts = Phone(league).facts(party)
    assert facts["goat"] == 0
    assert [facts[key] for key in ("start", "result", "written")] == [None] * 3


def test_a_phone_can_add_no_round_and_no_end(league, party):
    Phone(league).refused(round_item(party.uid, 25), "moved")
    answer = Phone(league).refused(item("end", party.uid, how="finish", written=[0, 25]), "refused")
    assert "ended in another way" in answer["message"]
