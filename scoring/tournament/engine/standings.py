"""A tournament's tables: each group's, the order of all entrants, and the final one."""

from collections.abc import Callable
from fractions import Fraction

from scoring.tournament.engine.bracket import in_bracket, knocked_out
from scoring.tournament.engine.counting import Counted, counted_fixtures, struck_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rows import Merit, Row, Rule, count_rows, placed


def standings(contest: Contest) -> list[Row]:
    """A play-off's entrants come first, and the rest follow in the order. The figures add up both parts."""
    if not playoff_counts(contest):
        return order(contest)
    rows, went_on = count_rows(contest, counted_fixtures(contest).values()), in_bracket(contest.plan)
    merits = {row.entrant: row.merit for row in order(contest)}
    merits |= {each: merit for each, merit in enumerate(_knockout(contest, rows)) if each in went_on}
    return placed(rows, ({Rule.IN_PLAYOFF: row.entrant in went_on, **merits[row.entrant]} for row in rows))


def playoff_counts(contest: Contest) -> bool:
    """Not if the tournament was ended before it began."""
    plan = contest.plan
    return plan.is_playoff_drawn and not (plan.ended_early and contest.knockout.is_untouched)


def order(contest: Contest) -> list[Row]:
    """All entrants, by what they did before any play-off."""
    fixtures = _before_playoff(contest)
    rows = count_rows(contest, fixtures)
    if not contest.plan.groups:
        return placed(rows, _MERITS[contest.plan.format](contest, rows))
    return placed(rows, _across_groups(contest, fixtures))


def group_tables(contest: Contest) -> list[list[Row]]:
    rows = count_rows(contest, _before_playoff(contest))
    merits = _round_robin(contest, rows)
    groups = map(sorted, contest.plan.groups)
    return [placed([rows[each] for each in group], [merits[each] for each in group]) for group in groups]


def _before_playoff(contest: Contest) -> list[Counted]:
    return [each for each in counted_fixtures(contest).values() if not each.fixture.in_playoff]


def _across_groups(contest: Contest, fixtures: list[Counted]) -> list[Merit]:
    """So that unequal groups compare fairly, the upper places leave out those that a small group lacks."""
    in_group = {row.entrant: row for table in group_tables(contest) for row in table}
    smallest = min(map(len, contest.plan.groups))
    upper = {entrant for entrant, row in in_group.items() if row.place <= smallest}
    among_upper = count_rows(contest, (each for each in fixtures if each.fixture.entrants <= upper))
    merits: list[Merit] = []
    for entrant, own in sorted(in_group.items()):
        standing = {Rule.NOT_STRUCK_OUT: own.merit[Rule.NOT_STRUCK_OUT], Rule.GROUP_PLACE: -own.place}
        merits.append(standing | _per_fixture(among_upper[entrant] if entrant in upper else own))
    return merits


def _per_fixture(row: Row) -> Merit:
    played = row.played or 1
    return {Rule.SHARE: Fraction(row.won, played), Rule.MEAN_DIFFERENCE: Fraction(row.difference, played)}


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
        {Rule.ATTENDANCE: (2 * row.played >= busiest) + 1 if row.played else 0, **_per_fixture(row)}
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


_MERITS: dict[Format, Callable[[Contest, list[Row]], list[Merit]]] = {
    Format.ROUND_ROBIN: _round_robin,
    Format.SWISS: _swiss,
    Format.MIXER: _mixer,
    Format.KNOCKOUT: _knockout,
}
