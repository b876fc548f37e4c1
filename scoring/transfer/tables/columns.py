"""A table's columns: what each heading means, and what the first cells under it hold."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from scoring.rules.settings import Rules
from scoring.transfer.tables.cells import is_blank, is_ditto, score_or_none
from scoring.transfer.tables.dates import is_date, time_or_none
from scoring.transfer.tables.heading_words import NAMES, Meaning, SideRole, Subject, meaning_of
from scoring.transfer.tables.score_cells import holds_records, is_final, possible_records


class Content(Enum):
    NOTHING = auto()
    DATES = auto()
    NUMBERS = auto()
    RECORDS = auto()  # Several in a cell.
    WORDS = auto()


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    meaning: Meaning
    rows: list[list[str]]  # The table's first ones.

    @property
    def subject(self) -> Subject | None:
        return self.meaning.subject

    @property
    def role(self) -> SideRole | None:
        return self.meaning.role

    @property
    def is_unknown(self) -> bool:
        return self.subject is None and self.role is None

    @property
    def is_for_names(self) -> bool:
        is_called_so = self.subject in NAMES or (self.subject is None and self.role is not None)
        return is_called_so and self.content in (Content.WORDS, Content.NOTHING)

    @cached_property
    def cells(self) -> list[str]:
        found = (row[self.index] for row in self.rows if self.index < len(row))
        return [cell for cell in found if not is_blank(cell) and not is_ditto(cell)]

    @cached_property
    def content(self) -> Content:
        """What most of its first cells hold, so that a slip in one is a fault of that cell alone."""
        return next(iter(Counter(map(content_of, self.cells)).most_common(1)), (Content.NOTHING,))[0]

    @property
    def holds_final_records(self) -> bool:
        """Under the usual rules. A season's 25-26, an evening's 2:1 and a clock only look like a score."""
        scores = (possible_records(cell, Rules()) for cell in self.cells if not time_or_none(cell))
        finals = sum(any(is_final(records, Rules()) for records in each) for each in scores)
        return self.content is Content.RECORDS and 2 * finals >= len(self.cells)


def columns_of(header: list[str], rows: list[list[str]]) -> list[Column]:
    width = max(map(len, [header, *rows]))
    headings = [*header, *[""] * (width - len(header))]
    return [
        Column(index, heading, meaning_of(heading) or Meaning(None), rows)
        for index, heading in enumerate(headings)
    ]


def about(columns: Iterable[Column], subject: Subject) -> list[Column]:
    """Those whose headings have this subject, and call no side by its role."""
    return [column for column in columns if column.subject is subject and column.role is None]


def content_of(cell: str) -> Content:
    if score_or_none(cell) is not None:
        return Content.NUMBERS
    if not any(map(str.isdigit, cell)):
        return Content.WORDS
    if is_date(cell):
        return Content.DATES
    return Content.RECORDS if holds_records(cell) else Content.WORDS
