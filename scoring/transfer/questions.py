"""What a file leaves open, and what its owner says of it, now or at an earlier import.

Reading goes on past an open question, with a reading that is never stored, so that all are found at once.
For a new question that reading must be the one of earlier releases: see `drop_shown_by`.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from enum import StrEnum
from itertools import islice
from typing import Self

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.models.imports import KeptAnswer
from scoring.rules.settings import Rules

MOST_SHOWN = 50  # Questions at once.
BETWEEN_CELLS = " · "

_ROWS_SHOWN = 4
_MARKS_AT_EACH_END = 4  # A notebook grows at its foot or at its head.


class Topic(StrEnum):
    """Each is a flag of the command. Kept answers depend on these words."""

    COLUMNS = "columns"
    SHEET = "sheet"
    COLUMN = "column"
    ROWS = "rows"
    PAIRS = "pairs"
    NUMBERS = "numbers"
    DATES = "dates"
    YEAR = "year"
    DAY = "day"
    NEW_YEAR = "new-year"
    DAY_OF = "day-of"
    ROW = "row"
    SCORE = "score"
    GOAT = "goat"
    NAME = "name"
    OLD_ROWS = "old-rows"
    REPEAT = "repeat"


@dataclass
class Question:
    topic: Topic
    text: str
    rows: dict[str, str]  # The text of each row in question, by its place in the file.
    choices: dict[str, str] = field(default_factory=dict)  # What each answer means.
    subject: str = ""  # Tells it from others of its topic: a row's number, a heading or a name.
    beside: dict[str, str] = field(default_factory=dict)  # Shown above the rows, to compare them with.
    # For an answer that is typed: its form, and what raises a Refusal if it is faulty.
    form: str = ""
    check: Callable[[str], object] | None = None
    sample: list[list[str]] = field(default_factory=list)  # The rows whose columns are asked about.
    # A kept answer holds for the same `about`, where half of the `marks` are the same too.
    about: str = ""
    marks: Sequence[str] = ()
    version: str = ""  # Of the league's party. A page's answer holds only for the one that it showed.
    is_kept: bool = True  # Not where the league itself comes to show the answer.

    said: str = ""  # As it was given, sound or not.
    fault: str = ""
    is_recalled: bool = False

    @property
    def answer(self) -> str:
        return "" if self.fault else self.said

    @property
    def key(self) -> str:
        return answer_key(self.topic, self.subject) + (f"#{self.version}" if self.version else "")

    @property
    def rows_shown(self) -> list[tuple[str, str]]:
        return [*self.beside.items(), *islice(self.rows.items(), _ROWS_SHOWN)]

    @property
    def more_rows(self) -> int:
        return max(len(self.rows) - _ROWS_SHOWN, 0)

    @property
    def kept(self) -> KeptAnswer:
        ends = [*self.marks[:_MARKS_AT_EACH_END], *self.marks[-_MARKS_AT_EACH_END:]]
        return _digest(f"{self.topic}\n{self.about}"), self.answer, sorted(set(map(_digest, ends)))

    def fault_of(self, answer: str) -> str:
        if answer in self.choices:
            return ""
        if self.check is None:
            return _("Answer with one of these: %s.") % ", ".join(self.choices)
        try:
            self.check(answer)
        except Refusal as refusal:
            return str(refusal)
        return ""


class Unanswered(Refusal):
    def __init__(self, questions: list[Question]) -> None:
        super().__init__(questions[0].text)
        self.questions = questions


class Questions:
    def __init__(self, given: Mapping[str, str]) -> None:
        """`given` has the answers by `answer_key`. One with no subject serves all of its topic."""
        self.given = given
        self._kept: dict[str, list[KeptAnswer]] = defaultdict(list)
        self._asked: dict[str, Question] = {}

    @property
    def answered(self) -> list[Question]:
        return [each for each in self._asked.values() if each.answer]

    def open(self, *topics: Topic) -> list[Question]:
        """Of these topics, or of any."""
        return [each for each in self._asked.values() if not each.answer and each.topic in (topics or Topic)]

    def recall(self, kept: Iterable[KeptAnswer]) -> None:
        """The newest first."""
        for each in kept:
            self._kept[each[0]].append(each)

    def ask(self, question: Question) -> str:
        """The answer, or nothing while it is open. One that comes up again gains the new rows."""
        first = self._asked.setdefault(question.key, question)
        if first is not question:
            first.rows |= question.rows
            return first.answer
        keys = question.key, answer_key(question.topic, question.subject), question.topic
        if said := next(filter(None, map(self.given.get, keys)), ""):
            question.said, question.fault = said, question.fault_of(said)
        elif said := self._recalled(question):
            question.said, question.is_recalled = said, True
        return question.answer

    def on_trial(self) -> Self:
        """For reading what may yet be passed over. Its questions count once they are taken up."""
        trial = type(self)(self.given)
        trial._kept = self._kept
        return trial

    def take_up(self, trial: Self) -> None:
        for question in trial._asked.values():
            self.ask(question)

    def drop_shown_by(self, places: Collection[str]) -> None:
        """The league has these rows as they were read with no answer, so that reading is its own."""
        for question in self.open():
            # Points that are read as penalties may look like the same evening's return match.
            is_shown = question.topic is not Topic.NUMBERS and any(place in places for place in question.rows)
            if is_shown and not question.fault:
                del self._asked[question.key]

    def raise_any(self) -> None:
        if unanswered := self.open():
            raise Unanswered(unanswered)

    def _recalled(self, question: Question) -> str:
        earlier = self._kept.get(question.kept[0], []) if self._kept else []
        marks = set(map(_digest, question.marks)) if earlier else set()
        for _identified, answer, then in earlier:
            if 2 * len(marks.intersection(then)) >= len(then) and not question.fault_of(answer):
                return answer
        return ""


@dataclass(frozen=True)
class Hints:
    """What the league and its owner know that a file does not say."""

    zone: tzinfo
    today: date
    rules: Rules
    known_names: Container[str]  # Their keys.
    questions: Questions


def answer_key(topic: Topic, subject: str = "") -> str:
    return f"{topic}:{name_key(subject)}" if subject else str(topic)


def _digest(text: str) -> str:
    return hashlib.sha256(name_key(text).encode(errors="replace")).hexdigest()[:16]
