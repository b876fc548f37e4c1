"""Excel keeps a date, a time and a duration as a number of days. Only the cell's format tells which."""

import re
from datetime import datetime, time, timedelta
from functools import lru_cache

from openpyxl.styles.numbers import is_timedelta_format
from openpyxl.utils.datetime import from_excel

from scoring.transfer.workbook_cells import SOME_ERROR

# A larger number is a date whose cell shows only the time.
_MOST_DAYS_ON_A_CLOCK = 5_000
_LONGEST_FORMAT = 255  # Excel's own.
_LITERAL = re.compile(r'"[^"]*"|\[[^]]*]|\\.')


def from_serial(days: float, number_format: str, epoch: datetime) -> datetime | time | timedelta | str:
    number_format = number_format[:_LONGEST_FORMAT]
    is_duration = is_timedelta_format(number_format) or (
        days < _MOST_DAYS_ON_A_CLOCK and _shows_only_a_clock(number_format)
    )
    try:
        return timedelta(days) if is_duration else from_excel(days, epoch)
    except (OverflowError, ValueError):
        return SOME_ERROR


@lru_cache
def _shows_only_a_clock(number_format: str) -> bool:
    letters = set(_LITERAL.sub("", number_format).lower())
    return bool(letters & {"h", "s"}) and not letters & {"d", "y"}
