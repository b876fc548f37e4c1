from collections.abc import Container
from dataclasses import dataclass
from datetime import date, tzinfo

from scoring.rules.settings import Rules
from scoring.transfer.questions import Questions


@dataclass(frozen=True)
class Hints:
    """What the league and its owner know that a file does not say."""

    zone: tzinfo
    today: date
    rules: Rules
    known_names: Container[str]  # Their keys.
    questions: Questions
