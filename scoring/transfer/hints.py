"""What the user and the league know that a file does not say."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, tzinfo

from django.utils.translation import gettext as _

from scoring import limits
from scoring.refusal import Refusal
from scoring.rules.settings import Rules
from scoring.transfer.dates import DateOrder, no_such_date, written_day
from scoring.transfer.layouts.entries import Layout


@dataclass(frozen=True)
class Answers:
    date_order: DateOrder | None = None
    year: int | None = None  # Of dates that have none.
    day: date | None = None  # Of a table that has no dates.
    layouts: Mapping[int, Layout] = field(default_factory=dict)  # For the file's unclear headers, from 0.
    header_to_ask: int | None = None  # One of those, which the user wants to explain.
    split_pairs: bool = False
    apart: Container[str] = ()  # The keys of names that are new players, whoever else has had them.
    repeats: Mapping[str, str] = field(default_factory=dict)  # By a row's id, the choice in `repeats.py`.

    def asking_again(self) -> "Answers":
        """Without what was said of the last header, so that it is asked about."""
        last = max(self.layouts)
        others = {header: layout for header, layout in self.layouts.items() if header != last}
        return replace(self, layouts=others, header_to_ask=last)


@dataclass(frozen=True)
class Hints:
    zone: tzinfo
    rules: Rules
    known_names: Container[str]
    answers: Answers


def read_year(text: str) -> int:
    if not re.fullmatch("[0-9]{4}", text.strip()) or int(text) not in limits.YEARS:
        raise Refusal(_("Write the year in four digits, as in 2026."))
    return int(text)


def read_day(text: str) -> date:
    """A phone with no date picker sends whatever was typed."""
    written = written_day(text, DateOrder.DAY_FIRST)
    if written is None or written.year is None or written != written_day(text, DateOrder.MONTH_FIRST):
        raise no_such_date()
    return written.or_in(written.year, 1)
