"""When each row was played, where its date is partial or missing, or its time is in a column of its own."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import quoted
from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.cells import is_blank
from scoring.transfer.tables.dates import (
    LEAP_YEAR,
    DateOrder,
    no_such_date,
    orders_of,
    time_or_none,
    with_written_time,
    written_day,
)
from scoring.transfer.tables.layouts.entries import Cell, PartyRow
from scoring.transfer.tables.missing_years import Years
from scoring.transfer.tables.table import ResultsTable

DAY_FORM = "YYYY-MM-DD"

_EVENING, _SMALL_HOURS = time(16), time(6)


class When(NamedTuple):
    dated: date | datetime
    started: date | datetime
    warning: str = ""


class RowDates:
    def __init__(self, tables: Sequence[ResultsTable], hints: Hints) -> None:
        self.zone = hints.zone
        self.order = _decide_order(tables, hints)
        self.years = Years(tables, self.order, hints)
        self._days = {table: _day_of(table, hints) for table in tables if table.rows and not table.has_dates}
        self._evening_of: Cell | None = None

    def read(self, table: ResultsTable, row: PartyRow) -> When:
        """Call it for each row in turn. Its refusal is the fault of the date's cell."""
        time_column = table.layout.details.time
        if table in self._days:
            return self._with_time(row, self._days[table], time_column)
        if row.date is None:
            raise Refusal(_("The date is blank, and there is none above it."))
        text = row.date.text
        written = written_day(text, self.order)
        if written is None or (written.month or row.period.month) is None:
            raise no_such_date()
        if table.sheet and re.fullmatch(r"\d\d?\.1", text):
            raise Refusal(
                _("The spreadsheet took it for a number, so it may be January or October. Add the year.")
            )
        try:
            day = written.or_in(self.years.of(table, row), row.period.month or 1)
            dated = with_written_time(day, text, self.zone)
        except ValueError:
            raise no_such_date() from None
        if row.date.row != row.number:
            dated = day  # The time beside a date is only that of its own row.
        return self._with_time(row, dated, time_column)

    def _with_time(self, row: PartyRow, dated: date | datetime, column: int | None) -> When:
        text = row.text(column)
        if is_blank(text) or isinstance(dated, datetime):
            return When(dated, dated)
        at = time_or_none(text)
        if at is None:
            return When(dated, dated, _("%s is not a time, so only the day is kept.") % quoted(text))
        written_at = row.date or Cell(0, None, "")
        if at >= _EVENING:
            self._evening_of = written_at
        # An evening's date, written once, also stands over its parties after midnight.
        is_next_day = at < _SMALL_HOURS and self._evening_of == written_at
        return When(dated, datetime.combine(dated + timedelta(days=is_next_day), at, self.zone))


def read_day(text: str) -> date:
    """A phone with no date picker sends whatever was typed."""
    written = written_day(text, DateOrder.DAY_FIRST)
    if written is None or written.year is None or written != written_day(text, DateOrder.MONTH_FIRST):
        raise no_such_date()
    return written.or_in(written.year, 1)


def _day_of(table: ResultsTable, hints: Hints) -> date:
    """Until the day is given any will do, so that faults are found."""
    rows = table.shown(table.rows)
    text = _("The table has no dates. On which day were its parties played?")
    question = Question(
        Topic.DAY,
        text,
        rows,
        subject=table.sheet,
        form=DAY_FORM,
        check=read_day,
        about="\n".join(rows.values()),
    )
    answer = hints.questions.ask(question)
    return read_day(answer) if answer else date(LEAP_YEAR, 1, 1)


def _decide_order(tables: Sequence[ResultsTable], hints: Hints) -> DateOrder:
    """The order that most of the telling rows show. Rows against it then fail as impossible dates."""
    votes, unclear = Counter[DateOrder](), []
    for table in tables:
        for row in table.rows:
            readings = orders_of(row.date.text) if row.date else {}
            if len(readings) == 1:
                votes.update(readings.keys())
            elif len(set(readings.values())) == 2:
                unclear.append((table, row, readings))
    if votes or not unclear:
        given = hints.questions.given.get(Topic.DATES)
        return max(DateOrder, key=lambda order: (order == given, votes[order]))
    rows = {table.row_name(row.number): table.row_text(row) for table, row, _readings in unclear}
    choices = {
        str(order): date_format(day.or_in(LEAP_YEAR, 1), "j E Y" if day.year else "j E")
        for order, day in unclear[0][2].items()
    }
    text = _("No row shows whether the day or the month comes first. Which day is the first of these?")
    answer = hints.questions.ask(Question(Topic.DATES, text, rows, choices, marks=list(rows.values())))
    return DateOrder(answer or DateOrder.DAY_FIRST)
