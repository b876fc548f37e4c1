from uuid import uuid4

import pytest

from scoring import limits
from scoring.models import Hand
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.party.outbox.sending import Phone, round_item


def send(client, party, **fields):
    data = {"id": uuid4(), "after": cast.sheet(party).last_id or "", "ending": "out-0-1"} | fields
    return client.post(f"{party.get_absolute_url()}rounds/", data)


def blamed_field(page):
    return page.context["entry"].error.field


@pytest.mark.parametrize(
    ("fields", "stored"),
    [
        ({"hand1": " 21 "}, [(21, "")]),
        ({"hand1": "3+18"}, [(3, ""), (18, "")]),
        ({"hand1": "3+8+10"}, [(21, "")]),
        ({"hand1": "4-6 5:5+1"}, [(20, "4-6 5-5"), (1, "")]),
        ({"hand1": "9+11", "hand1b": "0-1"}, [(20, ""), (1, "0-1")]),
        ({"hand1": "21", "hand0": "left over from another ending"}, [(21, "")]),
    ],
)
def test_hands_are_stored_as_entered(scorer, party, fields, stored):
    assert send(scorer, party, **fields).url == party.get_absolute_url()
    assert list(Hand.objects.order_by("position").values_list("pips", "tiles")) == stored
    assert cast.records(party) == (0, 21)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Enter the pips"),
        ("8+", "Enter the pips"),
        ("250", "250 is too many"),
        ("-3", "cannot be negative"),
        ("1.5", "not a whole number"),
        ("6-4 4-6", "appears twice"),
        ("7-7", "no tile 7-7"),
    ],
)
def test_a_bad_hand_is_explained_kept_and_not_stored(scorer, party, typed, words):
    before = cast.everything_stored()
    page = send(scorer, party, hand1=typed)
    assert (page.status_code, blamed_field(page)) == (422, "hand1")
    assert words in page.text.split('id="entry-error"')[1].split("</p>")[0]
    assert f'name="hand1" value="{typed}"' in page.text
    answer = Phone(party.league).refused(round_item(party, typed), "invalid")
    assert (answer["field"], words in answer["message"]) == ("hand1", True)
    assert cast.everything_stored() == before


def test_the_partners_hand_is_required_when_it_counts(scorer, league):
    party = cast.start(league, partner_pips="added")
    assert blamed_field(send(scorer, party, hand1="14")) == "partner"
    send(scorer, party, hand1="14", partner="9")
    assert cast.records(party) == (0, 23)


def test_lone_tiles_ask_for_each_players_hand(scorer, league):
    party = cast.start(league, lone_blank=25)
    assert 'name="hand1b"' in scorer.get(f"{party.get_absolute_url()}rounds/").text
    assert blamed_field(send(scorer, party, hand1="0", hand1b="")) == "hand1b"
    send(scorer, party, hand1="0", hand1b="4")
    assert cast.records(party) == (0, 29)


@pytest.mark.parametrize(
    ("facts", "words"),
    [({"result": [0, 101]}, "is over"), ({"abandoned": True}, "is over"), ({"deleted": True}, "deleted")],
)
def test_a_party_that_is_over_takes_no_round(scorer, party, facts, words):
    correct_party(party, facts, cast.SURE)
    page = send(scorer, party, hand1="17")
    assert (page.status_code, words in page.text, 'value="17"' in page.text) == (409, True, True)
    assert not party.rounds.exists()


def test_the_limit_on_rounds(scorer, party, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_IN_PARTY", 2)
    cast.play(party, "out / 1", "out / 1")
    assert "the most in a party is 2" in send(scorer, party, hand1="1").text


def test_the_preview_shows_the_working_and_stores_nothing(scorer, party):
    cast.play(party, "out / 7", "11 / 11")
    before = cast.everything_stored()
    preview = send(scorer, party, ending="fish", hand0=3, hand1=8, check="").text
    assert "8 + 7 remembered + 22 carried = 37 written" in preview
    assert "a fish is always even" in preview
    assert cast.everything_stored() == before


def test_every_page_of_a_sea_goat_says_so(scorer, league):
    party = cast.start(league, "A B", "out / 30", threshold=25, limit=125)
    for page in [
        "",
        "menu/",
        "rules/",
        "rounds/",
        f"rounds/{cast.sheet(party).last_id}/",
        "changes/",
        "seats/",
    ]:
        assert "<span>Sea goat</span> <b>25/125</b>" in scorer.get(party.get_absolute_url() + page).text


def test_the_rules_card_says_what_the_table_agreed(watcher, league):
    party = cast.start(league, "A B", fish_tie="redeal", lone_six=50, agreed="100% <fair>")
    card = watcher.get(f"{party.get_absolute_url()}rules/").text
    for words in ["takes 7 tiles", "dealt again", "only tile counts as 50", "reach 101", "100% &lt;fair&gt;"]:
        assert words in card
