"""Migration 0017, on tournaments as 0.2.0 stored them. tests/test_released.py runs it on the samples."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from scoring.models import Tournament
from scoring.party.services.corrections import change_seats, correct_party
from tests import cast
from tests.tournament.organiser import Organiser
from tests.transfer.in_and_out import bring_in, take_out

pytestmark = pytest.mark.database

migration = import_module("scoring.migrations.0017_tournaments_that_are_over")


def upgrade(cup, change=lambda plan: None):
    plan = Tournament.objects.get(pk=cup.tournament.pk).plan
    for key in ("latecomers", "struck_out", "walkovers_stand"):
        del plan[key]
    change(plan)
    Tournament.objects.filter(pk=cup.tournament.pk).update(plan=plan)
    migration.convert_tournaments(apps, connection.schema_editor())


def wins(cup):
    return sum(row.won for row in cup.shown.standings)


@pytest.mark.parametrize(("is_over", "expected"), [(True, 3), (False, 0)])
def test_only_a_round_robin_that_was_over_keeps_the_results_of_one_who_left_early(league, is_over, expected):
    cup = Organiser(league, "round_robin", "A B C", called=3)
    [leaver] = set("ABC").difference(*cup.sides(2))
    cup.decide("withdraw", player=cup.id_of(leaver))
    party = cup.start(2, 0)
    if is_over:
        cast.play(party, "out / 101")
    upgrade(cup)
    assert wins(cup) == expected
    correct_party(party, {"note": "A week later"}, cast.SURE)
    assert wins(cup) == expected


def test_a_stored_title_goes_to_those_who_really_won(league):
    cup = Organiser(league, "mixer", "A B C D", stages=1)
    cup.paper()
    (a, b), (c, d) = cast.sheet(league.parties.get()).seats
    change_seats(league.parties.get(), ((b, d), (a, c)), cast.SURE)
    members = cup.tournament.members
    members.update(champion=None)
    members.filter(player__name__in=(a, b)).update(champion=0)
    upgrade(cup)
    assert set(members.exclude(champion=None).values_list("player__name", flat=True)) == {b, d}


def test_a_substitute_who_was_in_the_fixture_already_is_taken_off(league):
    cup = Organiser(league, "round_robin", "A B C D")
    cup.decide("drop", fixture=cup.key())
    exported, doubled = take_out(league), list(map(cup.id_of, cup.sides(0)[0]))
    upgrade(cup, lambda plan: plan["stages"][0][0].update(substitutes=[doubled]))
    assert take_out(league) == exported == take_out(bring_in(exported)[0])
