from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.models import League
from scoring.party.queries.facts import fingerprint
from scoring.party.services.drafts import draft_of
from scoring.party.services.replacing import pair_rounds, replace_party
from tests import cast
from tests.fresh_forms import reverse_change
from tests.rules.notation import played

pytestmark = pytest.mark.database

# Few kinds, so that the lists share many rounds.
round_lists = st.lists(st.sampled_from(["out / 13", "out / 14", "15 / out", "6 / 8"]), max_size=6)


@settings(max_examples=cast.samples(30))
@given(round_lists, st.lists(round_lists, min_size=1, max_size=3))
def test_any_rounds_can_replace_any_others_and_be_taken_back(db, first, versions):
    league = League.objects.create()
    party, undo = cast.start(league, "A B", *first), []
    for version in versions:
        sheet = cast.sheet(party)
        wanted = replace(draft_of(sheet), rounds=tuple(map(played, version)))
        if change := replace_party(league, party.uid, wanted, {fingerprint(sheet)}, cast.SURE):
            undo.append((change, sheet))
        assert draft_of(cast.sheet(party)) == wanted
        # As for a second tap that was planned before the first had finished.
        assert replace_party(league, party.uid, wanted, {fingerprint(sheet)}, cast.SURE) is None
    for change, sheet in reversed(undo):
        reverse_change(party, change, cast.SURE)
        assert draft_of(cast.sheet(party)) == draft_of(sheet)


def test_a_corrected_round_among_equal_ones_is_one_difference():
    old, new = ([played(f"out / {pips}") for pips in each] for each in [(20, 20, 20), (30, 20, 20)])
    assert pair_rounds(old, new) == [(0, 0), (1, 1), (2, 2)]
