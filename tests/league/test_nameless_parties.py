"""A league's own pages and changes, beside parties with no names."""

import pytest
from django.utils.html import strip_tags

from scoring.league.services.merging import take_back_merge
from scoring.party.services.corrections import change_seats, reverse_change
from tests import cast
from tests.fresh_forms import add_player, merge_players
from tests.transfer.in_and_out import bring_in, league_file
from tests.transfer.pocket import rounds

pytestmark = pytest.mark.database


def words(page):
    return " ".join(strip_tags(page.text.replace("<", " <")).split())


def test_the_front_page_and_the_home_page_show_them_in_the_tables_columns(league, owner):
    nameless = {"sides": [[None], [None]], "rules": {"shown": "points"}}
    bring_in(
        league_file(nameless | {"rounds": rounds(60), "goat": 0}, nameless | {"rounds": rounds(20)}), league
    )
    front = words(owner.get(league.get_absolute_url()))
    assert "We 20 They 0" in front
    assert "We 60 They 0" in front
    assert "We 20 They 0" in words(owner.get("/"))


def test_names_that_were_taken_away_come_back_through_a_merge_and_its_undoing(league):
    party = cast.start(league, "A B", "out / 101")
    change = change_seats(party, ((), ()), cast.SURE)
    absorbed = league.players.get(name="A")
    former_id = absorbed.pk
    add_player(league, "Z")
    merge_players(absorbed, league.players.get(name="Z"))
    assert cast.sheet(party).is_nameless
    take_back_merge(league, former_id)
    change.refresh_from_db()
    reverse_change(party, change, cast.SURE, change.pk)
    assert cast.sheet(party).seats == cast.seats("A B")
