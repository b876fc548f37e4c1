"""Dates as people and spreadsheets write them. Where day and month could be either, we ask."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum

from django.utils.translation import gettext as _

from scoring import limits
from scoring.refusal import Refusal
from scoring.transfer.cells import bare

_MONTHS = (
    "jan|січ|янв", "feb|лют|фев", "mar|бер|мар", "apr|кві|апр", "may|тра|ма[йя]", "jun|чер|июн",
    "jul|лип|июл", "aug|сер[п.]|сер$|авг", "sep|вер|сен", "oct|жов|окт", "nov|лис|ноя", "dec|гру|дек",
)  # fmt: skip
_WEEKDAY = re.compile(
    r"\(?\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|пн|вт|ср|чт|пт|сб|нд|вс|понед\w+|вівт\w+|втор\w+|середа|среда|"
    r"четв\w+|п['’ʼ]?ятн\w+|суб\w+|неділя|воскр\w+)\b[.,)]*"
)
_YEAR_WORD = re.compile(r"(?<=\d) ?(?:року|года|р|г)\b\.?")
_TIME = re.compile(
    r"(?:[ t]|, )(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$", re.ASCII
)
_YEAR_FIRST = re.compile(r"(\d{4})([-./])(\d\d?)\2(\d\d?)|(\d{4})()(\d\d)(\d\d)", re.ASCII)
_DOTTED = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4}|\d\d)\.?", re.ASCII)
# With dashes, a short year could stand first or last.
_EITHER_WAY = re.compile(r"(\d\d?)[/-](\d\d?)(?:/(\d\d)|[/-](\d{4}))", re.ASCII)
_DAY_AND_WORD = re.compile(
    r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?[ .-]*(?P<month>[^\W\d]+)[ .,-]+(?P<year>[0-9]{4}|[0-9]{2})"
)
_WORD_AND_DAY = re.compile(
    r"(?P<month>[^\W\d]+)[ .-]+(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?[ ,-]+(?P<year>[0-9]{4})"
)
_SERIAL = re.compile(r"([3-6]\d{4})(?:[.,]0+)?", re.ASCII)  # A spreadsheet's day count, 1982 to 2091.
_SERIAL_EPOCH = date(1899, 12, 30)


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


class DateOrderUnclear(Refusal):
    def __init__(self, example: str) -> None:
        super().__init__(_("No row shows whether %s has the day or the month first.") % example)
        self.example = example


def settle_order(texts: Iterable[str]) -> DateOrder | DateOrderUnclear:
    """The order that most of the telling rows show. Rows against it then fail as impossible dates."""
    votes, doubtful = dict.fromkeys(DateOrder, 0), None
    for text in texts:
        if _EITHER_WAY.fullmatch(day := _split(text)[0]):
            readings = {order: found for order in DateOrder if (found := _day_or_none(day, order))}
            if len(readings) == 1:
                votes[next(iter(readings))] += 1
            elif len(set(readings.values())) == 2:
                doubtful = doubtful or day
    if doubtful and not any(votes.values()):
        return DateOrderUnclear(doubtful)
    return max(votes, key=votes.__getitem__)


def read_date(text: str, order: DateOrder, zone: tzinfo) -> date | datetime:
    if not text:
        raise Refusal(_("The date is blank. Every row needs its own."))
    day_text, clock = _split(text)
    if day := _day_or_none(day_text, order):
        with suppress(ValueError):
            return _with_time(day, clock, zone) if clock else day
    raise Refusal(_("There is no such date. Write it as 09.05.2026 or 2026-05-09."))


def _split(text: str) -> tuple[str, re.Match[str] | None]:
    plain = _YEAR_WORD.sub("", _WEEKDAY.sub("", bare(text[:80]).lower())).strip(" ,")
    clock = _TIME.search(plain)
    return (plain[: clock.start()] if clock else plain).strip(" ,"), clock


def _day_or_none(text: str, order: DateOrder) -> date | None:
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(int(serial[1]))
    if parts := _YEAR_FIRST.fullmatch(text):
        year, month, day = (part for part in parts.groups() if part and part.isdigit())
    elif parts := _DOTTED.fullmatch(text):
        day, month, year = parts.groups()
    elif parts := _EITHER_WAY.fullmatch(text):
        day, month = parts.group(1, 2) if order is DateOrder.DAY_FIRST else parts.group(2, 1)
        year = parts[3] or parts[4]
    elif parts := _DAY_AND_WORD.fullmatch(text) or _WORD_AND_DAY.fullmatch(text):
        day, year = parts["day"], parts["year"]
        month = str(
            next((number for number, stems in enumerate(_MONTHS, 1) if re.match(stems, parts["month"])), 0)
        )
    else:
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
    try:
        found = date(century + int(year), int(month), int(day))
    except ValueError:
        return None
    return found if found.year in limits.YEARS else None


def _with_time(day: date, clock: re.Match[str], zone: tzinfo) -> date | datetime:
    hour, minute, second = (int(part or 0) for part in clock.group(1, 2, 3))
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] == "pm" else 0)
    if not (hour or minute or second):
        return day  # Spreadsheets add midnight to a bare date.
    if clock[5]:
        zone = time.fromisoformat("00:00" + clock[5].replace("utc", "z").upper()).tzinfo or zone
    return datetime.combine(day, time(hour, minute, second), zone)
