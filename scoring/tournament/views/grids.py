"""What was played before any play-off: each against each, or of a Swiss or a mixer, each in each stage."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import NO_RECORD
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture
from scoring.tournament.queries.state import fixture_key
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.paging import even_pages
from scoring.tournament.views.table_rows import ShownRow, first_part_tables
from scoring.tournament.wording.labels import signed


class Result(NamedTuple):
    key: str
    text: str
    has_won: bool


class CrossRow(NamedTuple):
    number: str
    label: str
    cells: list[list[Result] | None]  # None against oneself.
    standing: ShownRow
    has_left: bool


class Block(NamedTuple):
    """A group's, or everyone's."""

    name: str
    headings: list[str]
    rows: Sequence[CrossRow]

    def in_bands(self, widest: int) -> list["Block"]:
        """Each has all the rows and some of the columns."""
        return [
            Block(
                self.name,
                [self.headings[each] for each in across],
                [row._replace(cells=[row.cells[each] for each in across]) for row in self.rows],
            )
            for across in even_pages(range(len(self.headings)), widest)
        ]


class CrossTable(NamedTuple):
    blocks: list[Block]
    legend: str


def cross_table(shown: ShownTournament) -> CrossTable:
    by_opponent = shown.plan.format is Format.ROUND_ROBIN
    results = _results(shown, by_opponent=by_opponent)
    started = filter(shown.contest.is_started, range(shown.plan.knockout_from))
    stages = range(max([*started, *(column for _entrant, column in results)], default=-1) + 1)
    blocks = []
    for name, table in first_part_tables(shown):
        across = [row.entrant for row in table] if by_opponent else stages
        rows = [
            CrossRow(
                str(number) if by_opponent else row.place,
                row.label,
                [
                    None if by_opponent and each == row.entrant else results.get((row.entrant, each), [])
                    for each in across
                ],
                row,
                row.entrant in shown.plan.withdrawn,
            )
            for number, row in enumerate(table, 1)
        ]
        blocks.append(Block(name, [str(number + 1) for number in range(len(across))], rows))
    legend = (
        _("The columns are the opponents, in the rows’ order.")
        if by_opponent
        else _("The columns are stages.")
    )
    legend += " " + _("A tick is a win, and the number is the difference. “w/o” is a walkover.")
    if any(result.text == NO_RECORD for cell in results.values() for result in cell):
        legend += " " + _("A dash means that only the goat counts.")
    return CrossTable(blocks, legend)


def _results(shown: ShownTournament, *, by_opponent: bool) -> dict[tuple[int, int], list[Result]]:
    """By the entrant, and the opponent or the stage."""
    results: dict[tuple[int, int], list[Result]] = {}
    for spot, (fixture, sides, verdict) in shown.counted.items():
        key = fixture_key(shown.plan, spot.stage, fixture)
        for side, entrants in enumerate(() if fixture.in_playoff else sides):
            result = Result(key, _result_text(shown, fixture, side), fixture.is_bye or verdict.winner == side)
            column = fixture.sides[side - 1][0] if by_opponent else spot.stage
            for entrant in entrants:
                results.setdefault((entrant, column), []).append(result)
    return results


def _result_text(shown: ShownTournament, fixture: Fixture, side: int) -> str:
    if fixture.is_bye:
        return _("bye")
    verdict = shown.contest.verdict(fixture)
    if not verdict.counted:
        return _("w/o")
    if not any(shown.state.scorelines[party].records for party in verdict.counted):
        return NO_RECORD
    return signed(-verdict.difference if side else verdict.difference)
