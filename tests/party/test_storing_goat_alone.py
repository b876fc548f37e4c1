"""Storing and correcting a party that is known only by its goat."""

from uuid import uuid4

import pytest

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.models import Player
from scoring.party.services.corrections import Corrector, correct_party
from scoring.party.services.drafts import PartyDraft, draft_of
from scoring.party.services.parties import now
from scoring.party.services.rounds import PartyOver
from scoring.rules.settings import Rules
from scoring.transfer.services.bulk import store_parties
from tests import cast
from tests.fresh_forms import reverse_change

BY = Corrector("AB12")


def cached(party):
    return [(side.record, side.won, side.goat) for side in cast.sheet(party).sides]


def test_it_is_stored_finished_and_with_no_record(league):
    party = cast.start(league, goat=0)
    assert cast.sheet(party).party.counts
    assert cached(party) == [(None, False, True), (None, True, False)]


def test_it_is_stored_in_bulk_as_it_was_drafted(league):
    cast.start(league, "A B")
    draft = PartyDraft(cast.seats("A B"), Rules(), now(), uuid4(), goat=1)
    store_parties(league, [draft], {name_key(each.name): each.pk for each in Player.objects.all()})
    party = league.parties.get(uid=draft.uid)
    assert draft_of(cast.sheet(party)) == draft
    assert cached(party) == [(None, True, False), (None, False, True)]


def test_records_take_the_place_of_the_goat_and_give_it_back(league):
    party = cast.start(league, goat=0)
    change = correct_party(party, {"result": [104, 57]}, BY)
    assert change.before == {"result": None, "goat": 0}
    assert cached(party) == [(104, False, True), (57, True, False)]
    reverse_change(party, change, BY)
    assert cached(party) == [(None, False, True), (None, True, False)]


@pytest.mark.parametrize("rounds", [(), ("out / 25", "30 / out")])
@pytest.mark.parametrize("result", [None, [104, 57]])
def test_the_goat_overrides_all_records_and_gives_them_back(league, rounds, result):
    party = cast.start(league, "A B", *rounds)
    paper = {"written": [13, 0], "remembered": [0, 4], "carried": 0}
    correct_party(party, {"result": result, "start": paper}, cast.SURE)
    was = draft_of(cast.sheet(party))
    change = correct_party(party, {"goat": 1}, BY)
    assert cached(party) == [(None, True, False), (None, False, True)]
    assert correct_party(party, {"goat": 1}, BY) is None
    reverse_change(party, change, BY)
    assert draft_of(cast.sheet(party)) == was


def test_it_takes_no_round(league):
    party = cast.start(league, goat=0)
    with pytest.raises(PartyOver):
        cast.play(party, "out / 25")


def test_three_sides_need_records(league):
    with pytest.raises(Refusal, match="two sides"):
        correct_party(cast.start(league, "A B C"), {"goat": 0}, BY)
