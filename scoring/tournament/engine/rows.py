"""A line of a tournament's table: what is counted into it, and how lines are placed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from scoring.tournament.engine.counting import Counted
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
    GROUP_PLACE = "group_place"
    IN_PLAYOFF = "in_playoff"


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


def placed(rows: Iterable[Row], merits: Iterable[Merit]) -> list[Row]:
    """Copies, by place. Those who are level share one, in the order given."""
    judged = (replace(row, merit=merit, parted_by=None) for row, merit in zip(rows, merits, strict=True))
    ranked = sorted(judged, key=lambda row: tuple(row.merit.values()), reverse=True)
    above = None
    for place, row in enumerate(ranked, 1):
        if above:
            row.parted_by = next((rule for rule in row.merit if row.merit[rule] != above.merit[rule]), None)
        row.place = above.place if above and row.parted_by is None else place
        above = row
    return ranked


def count_rows(contest: Contest, fixtures: Iterable[Counted]) -> list[Row]:
    """In entrant order."""
    rows = [Row(entrant) for entrant in range(len(contest.plan.entrants))]
    for counted in fixtures:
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
