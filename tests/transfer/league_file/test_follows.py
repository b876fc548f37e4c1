import json
from uuid import UUID

import pytest

from scoring.models import Party
from scoring.party.queries.sequels import sequel_of
from scoring.party.services.corrections import correct_party
from scoring.party.services.parties import rematch_draft, start_party
from scoring.transfer.importing import carry_out
from scoring.transfer.services import imports
from tests import cast
from tests.fresh_forms import play_again
from tests.transfer.in_and_out import bring_in, league_file, read, take_out

pytestmark = pytest.mark.database


def uid(number):
    return str(UUID(int=number))


def finished(number, follows):
    return {"id": uid(number), "result": [100 + number, 0], "follows": follows}


def evening(*before):
    """Parties 1, 2, 3…, each following the party of the given number."""
    return league_file(*(finished(number, each and uid(each)) for number, each in enumerate(before, 1)))


def stored_links(league):
    return [
        each and each.int for each in league.parties.order_by("pk").values_list("follows__uid", flat=True)
    ]


def exported_links(league):
    return [party.get("follows") for party in json.loads(take_out(league))["parties"]]


@pytest.mark.parametrize(
    ("claimed", "kept"),
    [
        pytest.param([None, 1, 2, 3], [None, 1, 2, 3], id="in order"),
        pytest.param([2, 3, None], [2, 3, None], id="later in the file"),
        pytest.param([9, 1], [None, 1], id="unknown"),
        pytest.param([1, 1], [None, 1], id="itself"),
        pytest.param([2, 1], [2, None], id="each other"),
        pytest.param([3, 4, 2, 1], [3, 4, 2, None], id="a long loop"),
        pytest.param([None, 1, 1, 3], [None, 1, None, 3], id="two sequels"),
    ],
)
def test_a_party_follows_the_one_that_it_names(db, monkeypatch, claimed, kept):
    monkeypatch.setattr(imports, "_LINKS_AT_ONCE", 2)
    league, plan = bring_in(evening(*claimed))
    assert plan.ignored == []
    assert stored_links(league) == kept
    assert exported_links(league) == [each and uid(each) for each in kept]
    assert take_out(bring_in(take_out(league))[0]) == take_out(league)


@pytest.mark.parametrize("junk", ["", "yesterday", 7, [], {"id": 1}, True])
def test_what_is_no_id_is_ignored(db, junk):
    assert stored_links(bring_in(league_file(finished(1, junk)))[0]) == [None]


def test_a_later_copy_goes_on_from_a_party_of_the_league(db):
    league = bring_in(evening(None))[0]
    other = bring_in(evening(None))[0]
    bring_in(evening(None, 1), league)
    bring_in(league_file(finished(3, uid(2))), league)
    assert stored_links(league) == [None, 1, 2]
    assert sequel_of(other.parties.get()) is None


def test_the_party_before_may_be_known_under_another_id(db):
    league = bring_in(league_file({"id": uid(8), "result": [101, 0]}))[0]
    bring_in(evening(None, 1), league)
    assert stored_links(league) == [None, 8]


def test_a_table_keeps_the_next_party_that_it_starts_during_the_import(db):
    league = bring_in(evening(None))[0]
    first = league.parties.get()
    carry_out(read(evening(None, 1), league), {}, lambda *_: play_again(first, change_partners=False))
    assert league.parties.get(uid=uid(2)).follows is None
    assert first.sequels.count() == 1


def test_an_export_links_only_what_its_import_would(league):
    first = cast.start(league, result=(101, 0))
    second = play_again(first, change_partners=False)
    start_party(league, rematch_draft(first, change_partners=True), follows=first)
    assert exported_links(league) == [None, str(first.uid), None]
    assert take_out(bring_in(take_out(league))[0]) == take_out(league)

    correct_party(second, {"deleted": True}, cast.SURE)
    assert exported_links(league) == [None, str(first.uid)]
    correct_party(first, {"deleted": True}, cast.SURE)
    assert exported_links(league) == [None]


def test_undoing_an_import_leaves_the_parties_that_followed_it(db):
    league = bring_in(evening(None, 1))[0]
    later = evening(None, 1, 2)
    bring_in(later | {"parties": later["parties"][2:]}, league)
    imports.undo_import(league.imports.earliest("pk"))
    assert Party.with_staged.get().follows is None
