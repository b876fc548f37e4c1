"""A party's totals, which always come from replaying its rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scoring.rules.errors import BlankResult
from scoring.rules.ranking import rank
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

    @property
    def over(self) -> bool:
        return bool(self.goats)

    def is_dry(self, side: int) -> bool:
        return self.over and side in rank(self.score.written).dry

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
) -> Tally:
    """Scores rounds that have passed `check_round`. A `result` overrides the records."""
    score = start = start or Score.blank(table.sides)
    steps = []
    for played in rounds:
        if reached_limit(rules, score):
            break
        steps.append(score_round(rules, table, score, played))
        score = steps[-1].after
    if result is not None:
        check_result(result)
        score = replace(score, written=result)

    over = not abandoned and (result is not None or reached_limit(rules, score))
    if not over:
        return Tally(start, tuple(steps), score, goats=(), winners=())
    ranking = rank(score.written)
    return Tally(start, tuple(steps), score, ranking.goats, ranking.winners)


def reached_limit(rules: Rules, score: Score) -> bool:
    return max(score.written) >= rules.limit


def check_result(result: tuple[int, ...]) -> None:
    if not any(result):
        raise BlankResult
