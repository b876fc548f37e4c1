"""The years of dates that have none. Rows go on in order, so a long step back is New Year."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, groupby, pairwise

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.dates import LEAP_YEAR, DateOrder, written_day
from scoring.transfer.tables.layouts.entries import PartyRow
from scoring.transfer.tables.table import ResultsTable

YEAR_FORM = "YYYY"

# In days.
_YEAR = 366
_LATE_ENTRY = 31  # A row that far out of order was only written down late.
_USUAL_GAP = 62
_LONGEST_BREAK = 246  # From the last warm evening to the first.

_MOST_SEASONS = 30  # A year that is further off is a heading's for another reason.
_AUTUMN, _SPRING = range(10, 13), range(1, 4)


@dataclass(frozen=True)
class Day:
    """Rows with one date that stand together."""

    table: ResultsTable
    rows: list[PartyRow]
    in_any_year: date
    own_year: int | None
    heading_year: int | None  # A heading's or a sheet's, which a season may run out of.
    season: int | None

    @property
    def year(self) -> int | None:
        return self.own_year or self.heading_year

    def since(self, other: "Day") -> int:
        return (self.in_any_year - other.in_any_year).days


class Years:
    def __init__(self, tables: Sequence[ResultsTable], order: DateOrder, hints: Hints) -> None:
        self.hints = hints
        self.warnings: list[str] = []
        self._found: dict[tuple[ResultsTable, int], int] = {}
        days = [day for table in tables for day in _days_of(table, order)]
        without = [day for day in days if day.year is None]
        # The owner's year goes before that of a row above.
        if without and (days[0].year is None or Topic.YEAR in hints.questions.given):
            is_named = without[0] is not days[0] and without[0].season
            self._count_on(without, is_named or self._first_year(without))
            days = [day for day in days if day.year]
        if not all(day.own_year for day in days):
            self._count_on(days, days[0].year)

    def of(self, table: ResultsTable, row: PartyRow) -> int:
        """Until the year is given any will do, so that faults are found."""
        return self._found.get((table, row.number)) or row.period.year or LEAP_YEAR

    def _first_year(self, days: list[Day]) -> int | None:
        rows = {place: text for day in days for place, text in day.table.shown(day.rows).items()}
        # A kept year holds only while the first row stays on the same side of each New Year.
        turns = accumulate((abs(day.since(before)) > _USUAL_GAP for before, day in pairwise(days)), initial=0)
        marks = [f"{turn} {day.table.row_text(day.rows[0])}" for turn, day in zip(turns, days, strict=True)]
        text = _("These dates have no year. In which year was the first of them?")
        answer = self.hints.questions.ask(
            Question(Topic.YEAR, text, rows, form=YEAR_FORM, check=read_year, marks=marks)
        )
        return read_year(answer) if answer else None

    def _count_on(self, days: list[Day], first_year: int | None) -> None:
        run, year = Run(days), first_year
        # The first year shows whether seasons are called by the year in which they end.
        shift = -1 if year and days[0].season == year + 1 else 0
        for index, day in enumerate(days):
            before = days[index - 1]
            if day.own_year or (day.heading_year and day.heading_year != before.heading_year):
                year = day.year
            elif index and (turn := self._turn(run, index, year, shift)) and year:
                year += turn
                warning = _("The year turns here: from this row on it is %d.") % year
                self.warnings.append(f"{day.table.row_name(day.rows[0].number)}: {warning}")
            if year:
                self._found |= {(day.table, row.number): year for row in day.rows}

    def _turn(self, run: "Run", index: int, year: int | None, shift: int) -> int:
        """How the year changes at this day."""
        before, day = run.days[index - 1 : index + 1]
        season = day.season if day.season != before.season else None
        if season and abs(season - (year or season)) < _MOST_SEASONS:
            return season + shift - year if year else 0
        if -_LATE_ENTRY <= run.step(index) < _YEAR - _LATE_ENTRY:
            return 0
        turn = 1 if day.since(before) < 0 else -1
        today = self.hints.today
        is_to_come = year and (year + turn, day.in_any_year.month) > (today.year, today.month)
        if run.surely_turns(index) and not day.heading_year and not is_to_come:
            return turn
        text = _("This date has no year, and is out of order. Is it in the same year as the row above it?")
        other_year = _("In the next year") if turn > 0 else _("In the year before")
        choices = {"no": _("In the same year"), "yes": other_year}
        question = day.table.question(Topic.NEW_YEAR, day.rows[0], text, choices)
        question.beside = before.table.shown(before.rows[-1:])
        answer = self.hints.questions.ask(question)
        return turn * (answer == "yes" if answer else run.passes_winter(index) and not day.heading_year)


class Run:
    """Days in the table's order, which may be newest first."""

    def __init__(self, days: list[Day]) -> None:
        self.days = days
        gaps = [(day.since(before) + _YEAR // 2) % _YEAR - _YEAR // 2 for before, day in pairwise(days)]
        rising = sum(1 if gap > 0 else -1 for gap in gaps if 0 < abs(gap) <= _USUAL_GAP)
        self.direction = -1 if rising < 0 else 1
        steps_back = sum(self.step(index) < -_LATE_ENTRY for index in range(1, len(days)))
        # One late entry is not enough to show that the newest are first.
        self.is_orderly = rising not in (0, -1) and 3 * steps_back <= len(days)

    def step(self, index: int, rows_back: int = 1) -> int:
        """How many days on from an earlier one it is, in the table's direction and within one year."""
        return self.direction * self.days[index].since(self.days[index - rows_back])

    def passes_winter(self, index: int) -> bool:
        earlier, later = self.days[index - 1 : index + 1][:: self.direction]
        is_in_order = self.direction > 0 or self.is_orderly
        return is_in_order and earlier.in_any_year.month in _AUTUMN and later.in_any_year.month in _SPRING

    def surely_turns(self, index: int) -> bool:
        """Not where this day, or the one before it, may be a stray that the rows go on past."""
        around = (each for each in (index, index + 1) if 1 < each < len(self.days))
        if any(0 <= self.step(each, rows_back=2) <= _USUAL_GAP for each in around):
            return False
        return self.passes_winter(index) or (self.is_orderly and _YEAR + self.step(index) <= _LONGEST_BREAK)


def read_year(text: str) -> int:
    if not re.fullmatch("[0-9]{4}", text.strip()) or int(text) not in limits.YEARS:
        raise Refusal(_("Write the year in four digits, as in 2026."))
    return int(text)


def _days_of(table: ResultsTable, order: DateOrder) -> Iterator[Day]:
    for (text, period), rows in groupby(table.rows, lambda row: (row.date and row.date.text, row.period)):
        written = written_day(text, order) if text else None
        month = written and (written.month or period.month)
        if written and month and (day := written._replace(year=None, month=month)).is_possible():
            # A heading that also names the month leaves no room for a turn.
            own_year = written.year or (period.year if period.month == month else None)
            yield Day(table, list(rows), day.or_in(LEAP_YEAR, month), own_year, period.year, period.season)
