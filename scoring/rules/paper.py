"""Signs of a slip in numbers that are copied from paper. Like a round's notes, they refuse nothing."""

from scoring.rules.notes import IMPLAUSIBLE_PIPS
from scoring.rules.settings import Rules, SmallPenalty, ThresholdRule
from scoring.rules.step import Score


def is_far_past_limit(rules: Rules, record: int) -> bool:
    return record > rules.limit + IMPLAUSIBLE_PIPS


def are_both_past_limit(rules: Rules, records: tuple[int, ...]) -> bool:
    """Of two sides. Only a tied fish does that, and equal records are seldom a slip."""
    return len(records) == 2 and rules.limit < min(records) < max(records)


def remembers(rules: Rules) -> bool:
    return rules.threshold > 0 and rules.small_penalty is not SmallPenalty.DROPPED


def sides_remembering_too_much(rules: Rules, score: Score) -> list[int]:
    """Those whose remembered points these rules would have written or dropped."""

    def can_remember(written: int, remembered: int) -> bool:
        if not remembers(rules):
            return False
        return remembered < rules.threshold if rules.threshold_rule is ThresholdRule.SUM else not written

    sides = enumerate(zip(score.written, score.remembered, strict=True))
    return [side for side, (written, kept) in sides if kept and not can_remember(written, kept)]


def carries_too_much(score: Score) -> bool:
    return score.carried >= IMPLAUSIBLE_PIPS
