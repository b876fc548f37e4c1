"""Who opens the next round. It is shown, and changes no score."""

from typing import NamedTuple

from scoring.rules.replay import Tally
from scoring.rules.settings import Lead, Rules


class Leader(NamedTuple):
    side: int
    seat: int | None  # Known only of a partner who went out.


def leader_of(rules: Rules, tally: Tally) -> Leader | None:
    """None where the lowest double opens. A tied fish has no winner, and leaves the lead as it was."""
    if rules.lead is Lead.WINNER:
        for step in reversed(tally.steps):
            if step.winner is not None:
                return Leader(step.winner, step.played.seat)
    return None
