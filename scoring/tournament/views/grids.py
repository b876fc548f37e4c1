"""The bracket of a knock-out, and the cross-table of the other formats."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import NO_RECORD
from scoring.tournament.engine.bracket import columns
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture
from scoring.tournament.queries.state import fixture_key
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card
from scoring.tournament.views.table_rows import final_rows
from scoring.tournament.wording.labels import signed


class BracketColumn(NamedTuple):
    name: str
    fixtures: list[ShownFixture | None]  # None where the sides are not known yet.
    third: ShownFixture | None


class Result(NamedTuple):
    key: str
    text: str
    has_won: bool


class CrossRow(NamedTuple):
    number: str
    label: str
    cells: list[list[Result] | None]  # None against oneself.


class CrossTable(NamedTuple):
    headings: list[str]
    rows: list[CrossRow]
    legend: str


def bracket(shown: ShownTournament) -> list[BracketColumn]:
    cards = {fixture: card(shown, spot, names_entrants=True) for spot, fixture in shown.plan.fixtures()}
    thirds = {spot.stage: cards[fixture] for spot, fixture in shown.plan.fixtures() if fixture.third}
    return [
        BracketColumn(
            shown.stage_name(stage), [cards[each] if each else None for each in column], thirds.get(stage)
        )
        for stage, column in enumerate(columns(shown.plan))
    ]


def cross_table(shown: ShownTournament) -> CrossTable:
    """Of a round robin, each against each. Of a Swiss or a mixer, each in each stage."""
    plan, order = shown.plan, [row.entrant for row in final_rows(shown)]
    by_opponent = plan.format is Format.ROUND_ROBIN
    across = order if by_opponent else list(range(min(plan.called, len(plan.stages))))
    results: dict[tuple[int, int], list[Result]] = {}
    for spot, (fixture, sides, verdict) in shown.counted.items():
        for side, entrants in enumerate(sides):
            has_won = fixture.is_bye or verdict.winner == side
            result = Result(
                fixture_key(plan, spot.stage, fixture), _result_text(shown, fixture, side), has_won
            )
            column = fixture.sides[side - 1][0] if by_opponent else spot.stage
            for entrant in entrants:
                results.setdefault((entrant, column), []).append(result)
    rows = [
        CrossRow(
            str(number) if by_opponent else row.place,
            row.label,
            [
                None if by_opponent and each == row.entrant else results.get((row.entrant, each), [])
                for each in across
            ],
        )
        for number, row in enumerate(final_rows(shown), 1)
    ]
    legend = (
        _("The columns are the opponents, in the rows’ order.")
        if by_opponent
        else _("The columns are stages.")
    )
    legend += " " + _("A tick is a win, and the number is the difference. “w/o” is a walkover.")
    if any(result.text == NO_RECORD for cell in results.values() for result in cell):
        legend += " " + _("A dash means that only the goat counts.")
    return CrossTable([str(number + 1) for number in range(len(across))], rows, legend)


def _result_text(shown: ShownTournament, fixture: Fixture, side: int) -> str:
    if fixture.is_bye:
        return _("bye")
    verdict = shown.contest.verdict(fixture)
    if not verdict.counted:
        return _("w/o")
    if not any(shown.state.scorelines[party].records for party in verdict.counted):
        return NO_RECORD
    return signed(-verdict.difference if side else verdict.difference)
