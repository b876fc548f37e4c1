"""The bracket of a knock-out or a play-off, with the places that are still to be filled."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.tournament.engine.bracket import Column, columns
from scoring.tournament.engine.plan import Fixture
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, ShownSide, card


class BracketColumn(NamedTuple):
    name: str
    day: str
    fixtures: list[ShownFixture]  # Of the kind "unknown", and with no key, until both sides are known.
    third: ShownFixture | None


class Branch(NamedTuple):
    """The part of a bracket that one sheet or slide holds. They count from 1."""

    number: int
    columns: list[BracketColumn]
    leads_to: int | None  # None for the one with the final.
    fed_by: list[int]  # For each side in its first column, if other branches come before it.


def bracket(shown: ShownTournament) -> list[BracketColumn]:
    plan, stages = shown.plan, shown.bracket_stages
    drawn = [(spot, fixture) for spot, fixture in plan.fixtures() if spot.stage in stages]
    cards = {fixture: card(shown, spot, names_entrants=True) for spot, fixture in drawn}
    thirds = {spot.stage: cards[fixture] for spot, fixture in drawn if fixture.third}
    laid_out: list[Column] = columns(plan) or [[None] * 2 ** (stages[-1] - each) for each in stages]
    found = []
    for stage, column, before in zip(stages, laid_out, [[], *laid_out], strict=False):
        fixtures = [
            cards[each] if each else _awaited(shown, before[2 * place : 2 * place + 2])
            for place, each in enumerate(column)
        ]
        third = thirds.get(stage)
        if not third and plan.third_place and _may_give_two_losers(before) and not any(column):
            third = _awaited(shown, before, third=True)
        found.append(BracketColumn(shown.stage_name(stage), shown.stage_day(stage), fixtures, third))
    return found


def branches(whole: list[BracketColumn], depth: int) -> list[Branch]:
    """Each has at most `depth` stages, and all the fixtures of those that lead to its last."""
    found: list[Branch] = []
    feeding, sizes = range(0), [2**each for each in reversed(range(depth))]
    while len(whole) > depth:
        level, whole = list(zip(whole, sizes, strict=False)), whole[depth:]
        # An imported draw need not halve from stage to stage.
        count = max(ceil(len(column.fixtures) / size) for column, size in level)
        first = len(found) + 1
        for index in range(count):
            cut = [
                column._replace(fixtures=column.fixtures[index * size :][:size], third=None)
                for column, size in level
            ]
            onward = first + count + (index >> depth if len(whole) > depth else 0)
            found.append(Branch(first + index, cut, onward, list(feeding[index << depth :][: 2**depth])))
        feeding = range(first, first + count)
    return [*found, Branch(len(found) + 1, whole, None, list(feeding))] if whole else []


def _may_give_two_losers(column: Column) -> bool:
    return len(column) == 2 and not any(each and (each.is_bye or each.dropped) for each in column)


def _awaited(
    shown: ShownTournament, before: Sequence[Fixture | None], *, third: bool = False
) -> ShownFixture:
    """A side that has got there already is named."""
    labels = [_coming_from(shown, each, has_lost=third) for each in [*before, None, None][:2]]
    return ShownFixture(
        key="",
        heading=_("For third place") if third else "",
        table="",
        day="",
        status="",
        sides=[ShownSide(label, "", "", has_won=False) for label in labels],
        notes=[],
        kind="unknown",
        can_start=False,
        action="",
    )


def _coming_from(shown: ShownTournament, fixture: Fixture | None, *, has_lost: bool) -> str:
    if fixture is None or fixture.dropped:
        return ""
    winner = 0 if fixture.is_bye else shown.contest.verdict(fixture).winner
    return "" if winner is None else shown.label(*fixture.sides[winner - has_lost])
