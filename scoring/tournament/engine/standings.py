"""A tournament's table, and the rule that parts each entrant from the one above."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from scoring.tournament.engine.counting import Counted, counted_fixtures, struck_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.results import Contest


class Rule(StrEnum):
    NOT_STRUCK_OUT = "not_struck_out"
    WON = "won"
    AMONG_LEVEL = "among_level"
    OPPONENTS = "opponents"
    DIFFERENCE = "difference"
    ATTENDANCE = "attendance"
    SHARE = "share"
    MEAN_DIFFERENCE = "mean_difference"
    REACHED = "reached"
    THIRD_PLACE = "third_place"


# The rules in the order in which they apply. More is better under each.
Merit = dict[Rule, int | Fraction]


@dataclass(slots=True)
class Row:
    entrant: int
    played: int = 0
    won: int = 0
    difference: int = 0
    has_played_a_party: bool = False
    opponents: list[int] = field(default_factory=list)
    beaten: list[int] = field(default_factory=list)
    merit: Merit = field(default_factory=dict)
    place: int = 0
    parted_by: Rule | None = None  # From the row above. None for the first, and for one that is level.


def standings(contest: Contest) -> list[Row]:
    """By place. Those who are level share one, in entrant order."""
    rows = _count(contest)
    for row, merit in zip(rows, _MERITS[contest.plan.format](contest, rows), strict=True):
        row.merit = merit
    ranked = sorted(rows, key=lambda row: tuple(row.merit.values()), reverse=True)
    above = None
    for place, row in enumerate(ranked, 1):
        if above:
            row.parted_by = next((rule for rule in row.merit if row.merit[rule] != above.merit[rule]), None)
        row.place = above.place if above and row.parted_by is None else place
        above = row
    return ranked


def _count(contest: Contest) -> list[Row]:
    rows = [Row(entrant) for entrant in range(len(contest.plan.entrants))]
    for counted in counted_fixtures(contest).values():
        if counted.fixture.is_bye:
            for entrant in counted.fixture.entrants:
                rows[entrant].played += 1
                rows[entrant].won += 1
        else:
            _count_fixture(contest, counted, rows)
    return rows


def _count_fixture(contest: Contest, counted: Counted, rows: list[Row]) -> None:
    fixture, sides, verdict = counted
    has_result = bool(verdict.counted) or contest.has_result(fixture)
    for side, entrants in enumerate(sides):
        others = sides[1 - side]
        for entrant in entrants:
            row = rows[entrant]
            row.played += 1
            row.has_played_a_party |= has_result
            row.difference += -verdict.difference if side else verdict.difference
            row.opponents += others
            if side == verdict.winner:
                row.won += 1
                row.beaten += others


def _round_robin(contest: Contest, rows: list[Row]) -> list[Merit]:
    struck = struck_out(contest)
    return [
        {
            Rule.NOT_STRUCK_OUT: row.entrant not in struck,
            Rule.WON: row.won,
            Rule.AMONG_LEVEL: sum(rows[other].won == row.won for other in row.beaten),
            Rule.DIFFERENCE: row.difference,
        }
        for row in rows
    ]


def _swiss(_contest: Contest, rows: list[Row]) -> list[Merit]:
    return [
        {
            Rule.WON: row.won,
            Rule.OPPONENTS: sum(rows[other].won for other in row.opponents),
            Rule.DIFFERENCE: row.difference,
        }
        for row in rows
    ]


def _mixer(_contest: Contest, rows: list[Row]) -> list[Merit]:
    busiest = max(row.played for row in rows)
    return [
        {
            Rule.ATTENDANCE: (2 * row.played >= busiest) + 1 if row.played else 0,
            Rule.SHARE: Fraction(row.won, row.played or 1),
            Rule.MEAN_DIFFERENCE: Fraction(row.difference, row.played or 1),
        }
        for row in rows
    ]


def _knockout(contest: Contest, rows: list[Row]) -> list[Merit]:
    plan, out = contest.plan, knocked_out(contest)
    third: set[int] = set()
    for _spot, fixture in plan.fixtures():
        if fixture.third and (winner := contest.verdict(fixture).winner) is not None:
            third.update(fixture.sides[winner])
    return [
        {
            Rule.REACHED: out.get(row.entrant, len(plan.stages)),
            Rule.THIRD_PLACE: row.entrant in third and row.entrant in out,
        }
        for row in rows
    ]


def knocked_out(contest: Contest) -> dict[int, int]:
    """By entrant, the stage in which they were. A dropped fixture puts both its sides out."""
    last = {
        entrant: (spot.stage, fixture)
        for spot, fixture in contest.plan.fixtures()
        if not fixture.third
        for entrant in fixture.entrants
    }
    out = {}
    for entrant, (stage, fixture) in last.items():
        winner = contest.verdict(fixture).winner
        has_lost = winner is not None and entrant not in fixture.sides[winner]
        if has_lost or fixture.dropped or any(last[other][0] > stage for other in fixture.entrants):
            out[entrant] = stage
    return out


_MERITS: dict[Format, Callable[[Contest, list[Row]], list[Merit]]] = {
    Format.ROUND_ROBIN: _round_robin,
    Format.SWISS: _swiss,
    Format.MIXER: _mixer,
    Format.KNOCKOUT: _knockout,
}
