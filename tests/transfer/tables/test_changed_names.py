"""Rows that name Іван, after he was renamed and a newcomer may have taken the name."""

from datetime import UTC, date, datetime

import pytest
import time_machine

from scoring.league.services.merging import take_back_merge
from scoring.party.services.former_names import free_name_for_newcomer
from tests import cast
from tests.fresh_forms import anonymise_player, merge_players, rename_player
from tests.transfer.in_and_out import bring_in, take_out
from tests.transfer.tables.pages import answer, choose, stored, tap_main
from tests.transfer.tables.tables import HEADER, asked, questions

MAY, JULY = f"{HEADER}\n09.05.2026;Іван;104;Оля;57", "\n04.07.2026;Іван;101;Оля;0"
in_june = time_machine.travel(datetime(2026, 6, 10, 12, tzinfo=UTC))


@pytest.fixture
def elder(league):
    """He has played in April, and is renamed in June."""
    cast.start(league, "Іван Зоя", when=date(2026, 4, 4), result=(0, 101))
    with in_june:
        rename_player(player := league.players.get(name="Іван"), "Дід")
    return player


def newcomer_joins(league, holder):
    with in_june:
        free_name_for_newcomer(league, "Іван", holder.pk)
        cast.start(league, "Іван Зоя", when=date(2026, 6, 10), result=(101, 20))


def first_seats(league):
    return [line.split()[1] for line in stored(league)]


@pytest.mark.parametrize(("choice", "name"), [("earlier", "Дід"), ("later", "Іван")])
def test_rows_from_before_the_name_changed_hands_are_asked_about_once(league, owner, elder, choice, name):
    newcomer_joins(league, elder)
    page = choose(owner, MAY + JULY, league)
    assert "Until 10.06.2026 the name “Іван” meant “Дід”." in page.text
    assert list(page.context["cards"][0].question.rows) == ["Row 2"]
    tap_main(answer(page, choice))
    assert first_seats(league) == ["Дід", name, "Іван", "Іван"]
    plan = bring_in(f"{MAY}\n16.05.2026;Іван;104;Оля;5{JULY}", league)[1]
    assert (plan.skipped, plan.differences, first_seats(league)[2]) == (2, [], name)


def test_rows_that_the_league_has_are_not_asked_about(league, elder):
    bring_in(MAY, league)
    newcomer_joins(league, elder)
    plan = bring_in(f"{MAY}\n04.04.2026;Іван;0;Зоя;101\n10.06.2026;Іван;101;Зоя;20", league)[1]
    assert (plan.skipped, plan.differences) == (3, [])
    assert bring_in(take_out(league), league)[1].differences == []


def test_a_row_with_both_of_them_shows_who_is_meant(league, elder):
    newcomer_joins(league, elder)
    bring_in(MAY.replace("Оля", "Дід"), league)
    assert stored(league)[1] == "2026-05-09 Іван Дід 104:57"


def test_the_first_holder_is_followed_through_a_merge_and_back(league):
    cast.start(league, "Іван Зоя", result=(0, 101))
    cast.start(league, "Ваня Зоя", result=(0, 101))
    absorbed, kept = (league.players.get(name=name) for name in ("Іван", "Ваня"))
    absorbed_id = absorbed.pk
    merge_players(absorbed, kept)
    newcomer_joins(league, kept)
    assert questions(MAY, league)[0].choices["earlier"] == "Ваня"
    take_back_merge(league, absorbed_id)
    assert questions(MAY, league)[0].choices["earlier"] == "Іван (2)"


def test_anonymising_forgets_that_a_player_had_the_name(league, elder):
    newcomer_joins(league, elder)
    anonymise_player(elder)
    assert not league.released_names.exists()


@pytest.mark.parametrize(("choice", "name"), [("same", "Дід"), ("new", "Іван")])
def test_a_former_name_in_rows_since_the_renaming_is_asked_about_once(league, elder, choice, name):
    assert asked(MAY + JULY, league) == ["name Іван: same new"]
    bring_in(MAY + JULY, league, name=choice)
    plan = bring_in(f"{MAY}{JULY}\n11.07.2026;Іван;0;Оля;101", league)[1]
    assert (first_seats(league), plan.differences) == (["Дід", "Дід", name, name], [])
