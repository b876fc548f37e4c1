from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import uuid4

import pytest
from django.db import connection

from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, rematch_draft
from scoring.party.services.rounds import MovedOn, record_round
from scoring.party.services.starting import MayBeTheSame, Start, start_or_ask
from scoring.rules.settings import Rules
from tests import cast
from tests.rules.notation import played

pytestmark = pytest.mark.database


def delete(party, uid):
    correct_party(party, {"rounds": {str(uid): None}}, cast.SURE)


def test_the_same_id_twice_is_one_round_even_if_it_ended_the_party(party):
    uid = uuid4()
    for _ in range(2):
        record_round(party, uid, None, played("out / 101"))
    assert party.rounds.count() == 1


def test_two_equal_rounds_in_a_row_are_two(party):
    cast.play(party, "out / 20", "out / 20")
    assert cast.records(party) == (0, 40)


def test_two_phones_entering_the_same_rounds_make_each_once(party):
    cast.play(party, "out / 20", "14 / 4")
    first, second, third = uuid4(), uuid4(), uuid4()
    record_round(party, first, None, played("out / 6-4+10"))
    record_round(party, second, first, played("14 / 4"))
    record_round(party, third, second, played("out / 15"))
    assert (len(cast.sheet(party).rounds), cast.records(party)) == (3, (14, 35))


def test_a_different_round_is_not_added_unseen(party):
    cast.play(party, "out / 20")
    before = cast.everything_stored()
    with pytest.raises(MovedOn) as moved:
        record_round(party, uuid4(), None, played("out / 26"))
    assert [each.played for each in moved.value.theirs] == [played("out / 20")]
    assert cast.everything_stored() == before


def test_a_round_after_a_deleted_one_is_not_added_unseen(party):
    cast.play(party, "out / 20")
    delete(party, last := cast.sheet(party).last_id)
    with pytest.raises(MovedOn):
        record_round(party, uuid4(), last, played("out / 26"))


def test_no_retry_brings_back_a_deleted_round(party):
    original, twin = uuid4(), uuid4()
    for uid in (original, twin):
        record_round(party, uid, None, played("out / 20"))
    delete(party, original)
    for uid in (original, twin):
        record_round(party, uid, None, played("out / 20"))
    assert cast.sheet(party).rounds == []


def test_a_plain_form_shows_both_rounds_and_adds_mine_next(party, scorer):
    cast.play(party, "out / 20")
    url, mine = (
        f"{party.get_absolute_url()}rounds/",
        {"id": uuid4(), "after": "", "ending": "out-0-0", "hand1": 26},
    )
    page = scorer.post(url, mine)
    assert ("B + D: 20" in page.text, 'value="26"' in page.text, "Keep theirs" in page.text) == (True,) * 3
    scorer.post(url, mine | page.context["hidden"])
    assert cast.records(party) == (0, 46)


def test_a_correction_on_stale_data_is_shown_and_not_applied(party, scorer):
    cast.play(party, "out / 20")
    url = f"{party.get_absolute_url()}rounds/{cast.sheet(party).last_id}/"
    form = {"revision": party.revision, "ending": "out-0"}
    scorer.post(url, form | {"hand1": 21})
    page = scorer.post(url, form | {"hand1": 22})
    assert ("B + D: 21" in page.text, 'value="22"' in page.text, cast.records(party)) == (True, True, (0, 21))
    scorer.post(url, form | {"hand1": 22} | page.context["hidden"])
    assert cast.records(party) == (0, 22)


def test_a_plain_form_sent_again_with_other_pips_says_so(party, scorer):
    form, url = {"id": uuid4(), "after": "", "ending": "out-0-0"}, f"{party.get_absolute_url()}rounds/"
    said = [
        "entered already" in scorer.post(url, form | {"hand1": pips}, follow=True).text
        for pips in (21, 21, 27)
    ]
    assert said == [False, False, True]


def at_once(party, work):
    def in_thread(_):
        try:
            return work(Party.objects.get(pk=party.pk))
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(in_thread, range(8)))


def rematch(party):
    return start_or_ask(party.league, Start(rematch_draft(party, change_partners=False), cast.SURE, party))


def test_eight_phones_at_once_make_one_round_and_one_rematch(transactional_db):
    party = cast.start(League.objects.create())
    at_once(party, lambda mine: record_round(mine, uuid4(), None, played("out / 101")))
    assert len(cast.sheet(party).rounds) == 1
    assert len(set(at_once(party, rematch))) == 1


def test_eight_phones_at_once_start_one_next_party(transactional_db):
    def start(previous):
        draft = PartyDraft(cast.seats("A+C E+F"), Rules(), now(), uuid4())
        return start_or_ask(previous.league, Start(draft, cast.SURE, previous))

    party = cast.start(League.objects.create())
    assert set(at_once(party, start)) == {party.sequels.get()}
    assert party.league.party_aliases.count() == 7


def test_eight_phones_at_once_enter_one_finished_party(transactional_db):
    def enter(party):
        draft = PartyDraft(cast.seats("A B"), Rules(), party.day, uuid4(), result=(101, 57))
        with suppress(MayBeTheSame):
            start_or_ask(party.league, Start(draft, cast.SURE))

    at_once(cast.start(League.objects.create()), enter)
    assert Party.objects.filter(status="finished").count() == 1
