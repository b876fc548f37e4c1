import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.models import Side
from scoring.party.services.corrections import change_seats
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from tests import cast
from tests.fresh_forms import merge_players
from tests.page_forms import confirm, open_form

pytestmark = pytest.mark.database


@pytest.fixture
def act(league, owner):
    cast.start(league, "Ivan+C B+D", result=(0, 101))
    cast.start(league, "Vanya+C B+D", result=(20, 101))

    def post(name, action, /, **fields):
        """Sends a form of the player's page."""
        here = f"{league.get_absolute_url()}players/{league.players.get(name=name).pk}/"
        return open_form(owner, f"{here}edit/", f"{here}{action}/").typed(**fields).send(owner)

    return post


def wins(league, **options):
    return {"+".join(row.names): row.won for row in standings(league, ALL_TIME, **options) if row.won}


def test_a_former_name_still_finds_a_renamed_player(league, act):
    act("Ivan", "edit", name="John")
    cast.start(league, "IVAN B", result=(0, 101))
    assert wins(league) == {"John": 2, "C": 2, "Vanya": 1}
    act("John", "edit", name="Ivan")
    assert list(league.former_names.values_list("name", flat=True)) == ["John"]


def test_renaming_to_a_taken_name_offers_the_merge(league, act):
    page = act("Vanya", "edit", name="ivan")
    assert f'name="into" value="{league.players.get(name="Ivan").pk}"' in page.text


def test_merging_joins_players_pairs_and_change_logs(league, act, watcher):
    party = league.parties.latest("pk")
    change_seats(party, cast.seats("C+Vanya B+D"), cast.SURE)
    confirm(act("Vanya", "merge", into=league.players.get(name="Ivan").pk))
    assert (wins(league), wins(league, pairs=True)) == ({"Ivan": 2, "C": 2}, {"C+Ivan": 2})
    assert "Ivan + C; B + D" in watcher.get(f"{party.get_absolute_url()}changes/").text
    assert cast.sheet(cast.start(league, "vanya B")).seats == cast.seats("Ivan B")


@pytest.mark.parametrize("other", ["C", "B"])
def test_two_who_sat_in_one_party_are_not_merged(league, act, other):
    before = cast.everything_stored()
    assert "sat in the same party" in act("Ivan", "merge", into=league.players.get(name=other).pk).text
    assert cast.everything_stored() == before


def test_a_retired_player_keeps_their_history_and_is_not_offered(league, act, owner):
    act("Ivan", "retire")
    assert "Ivan" not in owner.get(f"{league.get_absolute_url()}new/").text
    assert wins(league)["Ivan"] == 1


def test_an_anonymous_name_leaves_no_trace_of_the_old_ones(league, act):
    act("Ivan", "edit", name="John")
    confirm(act("John", "anonymise"))
    assert wins(league)["Anonymous 1"] == 1
    assert not any(name in str(cast.everything_stored()).lower() for name in ("'ivan", "'john"))


def test_the_most_even_pairs_split_the_two_strongest(league, scorer):
    for _ in range(3):
        cast.start(league, "A+B C+D", result=(0, 101))
    query = {f"name{chair}": name for chair, name in enumerate("ABCD", 1)}
    assert "A + C — B + D (50 : 50)" in scorer.get(f"{league.get_absolute_url()}new/even/", query).text


def test_merging_takes_as_many_queries_for_many_partners_as_for_few(league):
    def queries(name, partners):
        for number in range(partners):
            cast.start(league, f"{name}+{name}P{number} B+D")
            cast.start(league, f"{name}P{number}+{name} B+D")
        cast.start(league, f"{name} B")
        cast.start(league, f"{name}2+{name}P0 B+D")
        absorbed, kept = (league.players.get(name=each) for each in (name, f"{name}2"))
        with CaptureQueriesContext(connection) as made:
            merge_players(absorbed, kept)
        return len(made)

    assert queries("X", 2) == queries("Y", 8)
    for side in Side.objects.exclude(pair=None):
        assert [side.pair.first_id, side.pair.second_id] == sorted(side.player_ids)
    assert Side.objects.filter(pair=None, second=None).count() == 4


def test_a_merge_is_taken_back_and_what_was_played_since_stays(league, act, owner, watcher):
    party, vanya = league.parties.latest("pk"), league.players.get(name="Vanya").pk
    change_seats(party, cast.seats("C+Vanya B+D"), cast.SURE)
    act("Vanya", "edit", name="Vanechka")
    confirm(act("Vanechka", "merge", into=league.players.get(name="Ivan").pk))
    cast.start(league, "Vanya B", result=(0, 101))
    owner.post(f"{league.get_absolute_url()}players/{vanya}/separate/")
    league.refresh_from_db()
    assert wins(league) == {"Ivan": 2, "C": 2, "Vanechka": 1}
    assert wins(league, pairs=True) == {"C+Ivan": 1, "C+Vanechka": 1}
    assert "Vanechka + C; B + D" in watcher.get(f"{party.get_absolute_url()}changes/").text
    assert list(league.former_names.values_list("name", "player")) == [("Vanya", vanya)]


def test_a_name_that_was_forgotten_does_not_come_back_with_its_merge(league, act, owner):
    vanya = league.players.get(name="Vanya").pk
    confirm(act("Vanya", "merge", into=league.players.get(name="Ivan").pk))
    confirm(act("Ivan", "anonymise"))
    assert "Vanya" not in str(cast.everything_stored())
    assert (
        "no longer be taken back" in owner.post(f"{league.get_absolute_url()}players/{vanya}/separate/").text
    )
