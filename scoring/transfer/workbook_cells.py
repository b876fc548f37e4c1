"""What calamine gives for a cell, as text."""

import re
from datetime import date, datetime, time, timedelta

from python_calamine import CellError

# calamine leaves a duration of a day or more as an .ods writes it: PT104H57M00S.
_ISO_DURATION = re.compile(r"(-?)P(?:(\d{1,5})D)?T(\d{1,7})H(\d\d?)M(?:(\d\d?(?:\.\d+)?)S)?", re.ASCII)
# In a cell formatted as h:mm, 104 hours come as a day in the first month of one of Excel's two calendars.
_DAY_ZERO_BY_MONTH = {(1900, 1): date(1899, 12, 31), (1904, 1): date(1904, 1, 1)}


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return _iso_duration_text(parts) if (parts := _ISO_DURATION.fullmatch(value)) else value
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime):
        return _moment_text(value.date(), value.time())
    if isinstance(value, date):
        return _moment_text(value, time())
    if isinstance(value, time):
        return _duration_text(_since_midnight(value))
    if isinstance(value, timedelta):
        return _duration_text(value)
    return value.value if isinstance(value, CellError) else str(value)


def _moment_text(day: date, clock: time) -> str:
    if day_zero := _DAY_ZERO_BY_MONTH.get((day.year, day.month)):
        return _duration_text(day - day_zero + _since_midnight(clock))
    return f"{day} {clock:%H:%M:%S}".removesuffix(" 00:00:00")


def _since_midnight(clock: time) -> timedelta:
    return timedelta(0, clock.second, clock.microsecond, minutes=clock.minute, hours=clock.hour)


def _iso_duration_text(parts: re.Match[str]) -> str:
    days, hours, minutes, seconds = (float(part or 0) for part in parts.groups()[1:])
    duration = timedelta(days, seconds, minutes=minutes, hours=hours)
    return _duration_text(-duration if parts[1] else duration)


def _duration_text(duration: timedelta) -> str:
    """Hours go past 24, since a spreadsheet takes a score typed as 104:57 for a duration."""
    seconds = int(abs(duration).total_seconds() + 0.5)
    sign = "-" if seconds and duration.days < 0 else ""
    return f"{sign}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
