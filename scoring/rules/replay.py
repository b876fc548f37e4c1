"""A party's totals, which always come from replaying its rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scoring.rules.errors import BadGoat, BlankResult, GoatNeedsTwoSides, GoatWithRecords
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
    has_records: bool = True  # If not, only the goat is known, and `score` is a blank that means nothing.
    is_early: bool = False  # It was finished short of the limit. With level records it then has no goat.

    @property
    def records(self) -> tuple[int, ...] | None:
        """What is written, or None if nobody kept it."""
        return self.score.written if self.has_records else None

    @property
    def over(self) -> bool:
        return bool(self.goats)

    def is_dry(self, side: int) -> bool:
        may_be_dry = self.over and self.has_records and not self.is_early
        return side in rank(self.score.written, may_be_dry=may_be_dry).dry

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
    """Scores rounds that have passed `check_round`. A `result` overrides the records.

    A party that is `finished` goes by its records, even short of the limit.
    A `goat` is all that is known of a party, and stands in place of its rounds, start and result.
    """
    score = start = start or Score.blank(table.sides)
    if goat is not None:
        check_goat(goat, table)
        if any(rounds) or result is not None or start != Score.blank(table.sides):
            raise GoatWithRecords
        if abandoned:
            return Tally(start, (), score, goats=(), winners=(), has_records=False)
        ranking = rank_by_goat(goat)
        return Tally(start, (), score, ranking.goats, ranking.winners, has_records=False)

    steps = []
    for played in rounds:
        if reached_limit(rules, score):
            break
        steps.append(score_round(rules, table, score, played))
        score = steps[-1].after
    if result is not None:
        check_result(result)
        score = replace(score, written=result)

    is_decided = result is not None or reached_limit(rules, score)
    is_early = finished and not (abandoned or is_decided)
    over = not abandoned and (is_decided or (is_early and not is_level(score)))
    if not over:
        return Tally(start, tuple(steps), score, goats=(), winners=(), is_early=is_early)
    ranking = rank(score.written)
    return Tally(start, tuple(steps), score, ranking.goats, ranking.winners, is_early=is_early)


def is_level(score: Score) -> bool:
    return len(set(score.written)) == 1


def is_early_result(rules: Rules, tally: Tally, result: tuple[int, ...] | None) -> bool:
    """Whether it is just what the rounds give, short of the limit. 0.2.0 stored an early finish so."""
    played = tally.score_after(len(tally.steps))
    return result == played.written and not (reached_limit(rules, played) or is_level(played))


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
