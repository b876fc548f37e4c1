"""A tournament that is shown as points, and fixtures that a last tile or a named goat decides."""

from dataclasses import replace
from uuid import uuid4

import pytest

from scoring.core.errors import Refusal
from scoring.party.services.corrections import change_seats, correct_party
from scoring.party.services.rounds import record_round
from scoring.rules.hands import DOUBLE_BLANK
from scoring.rules.settings import Rules
from scoring.tournament.queries.lookup import open_fixture_between
from scoring.tournament.views.fixture_cards import card
from scoring.tournament.views.grids import cross_table
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.page_forms import open_form
from tests.rules.notation import played
from tests.tournament.organiser import Organiser

pytestmark = pytest.mark.database


@pytest.fixture
def cup(league):
    return Organiser(league, "round_robin", "A B C D", rules={"shown": "points", "finish_blank": "ends"})


def on_card(cup):
    shown = cup.shown
    return [(side.record, side.has_won) for side in card(shown, shown.spots_in(0)[0]).sides]


def fixture_page(cup):
    return cup.client.get(f"{cup.home}fixtures/{cup.key()}/").text


def differences(cup):
    return sorted(row.difference for row in cup.shown.standings)


def test_points_from_paper_are_typed_and_shown_in_the_tables_columns(league, cup):
    assert "The higher number wins." in fixture_page(cup)
    cup.paper(records=(101, 30))
    cup.paper(records=(101, 30))
    assert cast.records(league.parties.get()) == (30, 101)
    assert on_card(cup) == [("101", True), ("30", False)]
    assert "101 : 30" in fixture_page(cup)
    assert (final_rows(cup.shown)[0].label, cup.shown.standings[0].difference) == (cup.sides(0)[0][0], 71)
    assert cup.shown.difference_note == "The difference is one’s own points less the opponents’."
    assert '<th scope="row">Points</th>' in cup.client.get(f"{cup.home}print/sheets/").text


def test_points_go_with_their_players_when_the_party_has_its_sides_turned(cup):
    party = cup.start()
    change_seats(party, cast.sheet(party).seats[::-1], cast.SURE)
    cast.play(party, "out / 20")
    assert on_card(cup) == [("0", False), ("20", False)]
    cup.paper(records=(101, 30))
    assert on_card(cup) == [("101", True), ("30", False)]


@pytest.mark.parametrize("is_named", [False, True], ids=["last tile", "named goat"])
def test_a_party_that_goes_by_its_goat_shows_its_sheet_and_adds_no_difference(cup, is_named):
    party = cup.start()
    cast.play(party, "out / 60")
    if is_named:
        correct_party(party, {"goat": 0}, cast.SURE)
    else:
        record_round(party, uuid4(), cast.sheet(party).last_id, replace(played("5 / out"), last=DOUBLE_BLANK))
    assert on_card(cup) == [("60", False), ("0", True)]
    assert differences(cup) == [0, 0, 0, 0]
    assert "adds nothing to it" in cup.shown.difference_note
    assert "only the goat counts" in cross_table(cup.shown).legend
    page = fixture_page(cup)
    assert f"60 : 0, goat {cup.sides(0)[0][0]}" in page
    assert ("Take back this result" in page) == is_named


def test_a_fixtures_party_cannot_lose_its_names(cup):
    with pytest.raises(Refusal, match="its players must be named"):
        change_seats(cup.start(), ((), ()), cast.SURE)


def test_no_fixture_is_between_nameless_sides(league, cup):
    assert open_fixture_between(league, [[], []]) is None


def test_named_rules_are_offered_and_are_not_the_tournaments_name(league, owner):
    cast.start(league, name="Grandpa’s", limit=77)
    form = open_form(owner, f"{league.get_absolute_url()}tournaments/new/")
    form.typed(look=None, title="Cup", names="A, B, C, D", preset="named-Grandpa’s").send(owner)
    tournament = league.tournaments.get()
    assert (tournament.name, tournament.rules.name, tournament.rules.limit) == ("Cup", "Grandpa’s", 77)

    cast.start(league, name="Other", limit=88)
    open_form(owner, f"{tournament.get_absolute_url()}settings/rules/").typed(preset="named-Other").send(
        owner
    )
    assert league.tournaments.get().rules.scores_as(Rules(limit=88))
