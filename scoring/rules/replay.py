"""A party's totals, which always come from replaying its rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from scoring.rules.errors import BadGoat, BlankResult, GoatNeedsTwoSides, GoatWithResult
from scoring.rules.ranking import rank, rank_by_goat
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Score, Step, score_round


@dataclass(frozen=True, slots=True)
class Tally:
    start: Score
    steps: tuple[Step, ...]  # One for each counted round; rounds after the end have none.
    score: Score
    goats: tuple[int, ...]
    winners: tuple[int, ...]
    records: tuple[int, ...] | None  # What figures go by. None where the party goes by its goat.
    shown: tuple[int, ...] | None  # The totals in the table's columns. None where there is no sheet.
    is_early: bool  # It was finished short of the limit. With level records it then has no goat.
    may_be_dry: bool

    @property
    def over(self) -> bool:
        return bool(self.goats)

    def is_dry(self, side: int) -> bool:
        return side in rank(self.score.written, may_be_dry=self.over and self.may_be_dry).dry

    def score_after(self, rounds: int) -> Score:
        return self.steps[rounds - 1].after if rounds else self.start


def replay(
    rules: Rules,
    table: Table,
    rounds: Iterable[Round],
    *,
    start: Score | None = None,
    result: tuple[int, ...] | None = None,
    abandoned: bool = False,
    goat: int | None = None,
    finished: bool = False,
) -> Tally:
    """Scores rounds that have passed `check_round`. A `result` or a named `goat` overrides them.

    A party that is `finished` goes by its records, even short of the limit.
    """
    if goat is not None:
        check_goat(goat, table)
        if result is not None:
            raise GoatWithResult
    score = start = start or Score.blank(table.sides)
    steps: list[Step] = []
    for played in rounds:
        if has_ended(rules, start, steps):
            break
        steps.append(score_round(rules, table, score, played))
        score = steps[-1].after
    has_sheet = goat is None or bool(steps) or start != Score.blank(table.sides)
    if result is not None:
        check_result(result)
        score = replace(score, written=result)
    elif goat is None and steps and steps[-1].is_final and not reached_limit(rules, score):
        goat = 1 - (steps[-1].winner or 0)

    is_decided = result is not None or goat is not None or reached_limit(rules, score)
    is_early = finished and not (abandoned or is_decided)
    over = not abandoned and (is_decided or (is_early and not is_level(score)))
    ranking = rank(score.written) if goat is None else rank_by_goat(goat)
    was_wiped = result is None and any(
        step.workings[side].wiped for step in steps for side in ranking.winners
    )
    return Tally(
        start,
        tuple(steps),
        score,
        goats=ranking.goats if over else (),
        winners=ranking.winners if over else (),
        records=score.written if goat is None else None,
        shown=rules.as_shown(score.written) if has_sheet else None,
        is_early=is_early,
        may_be_dry=goat is None and not (is_early or was_wiped),
    )


def has_ended(rules: Rules, start: Score, steps: Sequence[Step]) -> bool:
    """Whether these rounds end the party, at the limit or by a last tile."""
    if not steps:
        return reached_limit(rules, start)
    return steps[-1].is_final or reached_limit(rules, steps[-1].after)


def is_level(score: Score) -> bool:
    return len(set(score.written)) == 1


def is_early_result(rules: Rules, tally: Tally, result: tuple[int, ...] | None) -> bool:
    """Whether it is just what the rounds give, short of the limit. 0.2.0 stored an early finish so."""
    played = tally.score_after(len(tally.steps))
    return result == played.written and not (has_ended(rules, tally.start, tally.steps) or is_level(played))


def reached_limit(rules: Rules, score: Score) -> bool:
    return max(score.written) >= rules.limit


def check_result(result: tuple[int, ...]) -> None:
    if not any(result):
        raise BlankResult


def check_goat(goat: object, table: Table) -> None:
    if table.sides != 2:
        raise GoatNeedsTwoSides
    if type(goat) is not int or goat not in (0, 1):
        raise BadGoat
