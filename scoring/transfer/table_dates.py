"""When each row was played, where its date is partial or missing, or its time is in a column of its own."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.refusal import Refusal
from scoring.transfer.cells import is_blank
from scoring.transfer.dates import (
    LEAP_YEAR,
    DateOrder,
    WrittenDay,
    no_such_date,
    time_or_none,
    with_written_time,
    written_day,
)
from scoring.transfer.layouts.entries import Cell, PartyRow
from scoring.wording.errors import quoted

_AUTUMN, _SPRING = range(10, 13), range(1, 4)
_EVENING, _SMALL_HOURS = time(16), time(6)


class YearUnknown(Refusal):
    def __init__(self, example: str, likely: int | None) -> None:
        super().__init__(_("The date %s has no year.") % quoted(example))
        self.likely = likely


class DayUnknown(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The table has no dates."))


class When(NamedTuple):
    dated: date | datetime
    started: date | datetime
    doubts: tuple[str, ...] = ()


class RowDates:
    """Reads the rows in their order, since a date with no year goes on from the one before it."""

    def __init__(
        self, texts: Iterable[str], order: DateOrder, zone: tzinfo, year: int | None, day: date | None
    ) -> None:
        self.order, self.zone, self.given_year, self.given_day = order, zone, year, day
        self.without_year = ""  # The first date whose year nothing tells.
        self._is_newest_first = _mostly_falls(filter(None, (written_day(text, order) for text in texts)))
        self._previous: date | None = None
        self._previous_is_whole = False
        self._evening_of: Cell | None = None

    def read(self, row: PartyRow, time_column: int | None, *, in_workbook: bool) -> When:
        """Its refusal is the fault of the date's cell."""
        if row.date is None:
            raise Refusal(_("The date is blank, and there is none above it."))
        text = row.date.text
        written = written_day(text, self.order)
        if written is None or (written.month or row.period.month) is None:
            raise no_such_date()
        if in_workbook and re.fullmatch(r"\d\d?\.1", text):
            raise Refusal(
                _("The spreadsheet took it for a number, so it may be January or October. Add the year.")
            )
        month = written.month or row.period.month or 1
        year, doubt = self._year(written.year or row.period.year, month, text)
        try:
            day = written.or_in(year, month)
            dated = with_written_time(day, text, self.zone)
        except ValueError:
            raise no_such_date() from None
        is_whole = bool(written.year or row.period.year)
        if self.given_year is None or not is_whole:  # The user's year goes before that of a row above.
            self._previous, self._previous_is_whole = day, is_whole
        if row.date.row != row.number:
            dated = day  # The time beside a date is only that of its own row.
        when = self._with_time(row, dated, time_column)
        return when._replace(doubts=(doubt, *when.doubts)) if doubt else when

    def on_given_day(self, row: PartyRow, time_column: int | None) -> When:
        """For a table with no dates. Until the day is given any will do, so that faults are found."""
        return self._with_time(row, self.given_day or date(LEAP_YEAR, 1, 1), time_column)

    def _year(self, written: int | None, month: int, text: str) -> tuple[int, str]:
        if written:
            return written, ""
        if self._previous is None:
            if self.given_year is None:
                self.without_year = self.without_year or text
            return self.given_year or LEAP_YEAR, ""
        earlier, later = (
            (month, self._previous.month) if self._is_newest_first else (self._previous.month, month)
        )
        turn = (earlier in _AUTUMN and later in _SPRING) * (-1 if self._is_newest_first else 1)
        if self.without_year or not (turn or self._previous_is_whole):
            return self._previous.year, ""
        year = self._previous.year + turn
        doubt = _("The date has no year. Going by the rows above, it is taken for %d from here on.")
        return year, doubt % year

    def _with_time(self, row: PartyRow, dated: date | datetime, column: int | None) -> When:
        text = row.text(column)
        if is_blank(text) or isinstance(dated, datetime):
            return When(dated, dated)
        at = time_or_none(text)
        if at is None:
            return When(dated, dated, (_("%s is not a time, so only the day is kept.") % quoted(text),))
        written_at = row.date or Cell(0, None, "")
        if at >= _EVENING:
            self._evening_of = written_at
        # An evening's date, written once, also stands over its parties after midnight.
        is_next_day = at < _SMALL_HOURS and self._evening_of == written_at
        return When(dated, datetime.combine(dated + timedelta(days=is_next_day), at, self.zone))


def _mostly_falls(days: Iterable[WrittenDay]) -> bool:
    steps = [
        1 if one < other else -1
        for one, other in pairwise((day.month or 0, day.day) for day in days)
        if one != other
    ]
    return len(steps) > 1 and sum(steps) < 0
