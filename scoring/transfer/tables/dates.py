"""Dates as people and spreadsheets write them. Where day and month could be either, we ask."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.name_grammar import looks_like_a_name
from scoring.transfer.tables.cells import bare

_MONTHS = (
    "jan|січ|янв", "feb|лют|фев", "mar|бер|мар", "apr|кві|апр", "may|тра|ма[йя]", "jun|чер|июн",
    "jul|лип|июл", "aug|сер[п.]|сер$|авг", "sep|вер|сен", "oct|жов|окт", "nov|лис|ноя", "dec|гру|дек",
)  # fmt: skip
_ROMAN_MONTHS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_AS_LATIN = str.maketrans("іх", "ix")
_WEEKDAY = re.compile(
    r"\(?\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|пн|вт|ср|чт|пт|сб|нд|вс|понед\w+|вівт\w+|втор\w+|середа|среда|"
    r"четв\w+|п['’ʼ]?ятн\w+|суб\w+|неділя|воскр\w+)\b[.,)]*"
)
_YEAR_WORD = re.compile(r"(?<=\d) ?(?:року|года|р|г)\b\.?")
_LABEL = re.compile(r"^(?:date|day|evening|дата|день|вечір|вечер)\b[: ]*|:$")
_TIME = re.compile(
    r"(?: (?:о|об|в|at) |[ t]|, )(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$",
    re.ASCII,
)
_YEAR_FIRST = re.compile(r"(\d{4})([-./])(\d\d?)\2(\d\d?)|(\d{4})()(\d\d)(\d\d)", re.ASCII)
_DOTTED = re.compile(r"(\d\d?)\. ?(\d\d?)(?:\. ?(\d{4}|\d\d))?\.?|(\d\d?),(\d\d?)()", re.ASCII)
# With dashes, a short year could stand first or last.
_EITHER_WAY = re.compile(r"(\d\d?)[/-](\d\d?)(?:/(\d\d)|[/-](\d{4}))?", re.ASCII)
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|-?го|-?е)?"
_DAY_AND_WORD = re.compile(rf"{_DAY}[ .-]*(?P<month>[^\W\d]+)(?:[ .,-]+(?P<year>[0-9]{{4}}|[0-9]{{2}})|\.?)")
_WORD_AND_DAY = re.compile(rf"(?P<month>[^\W\d]+)[ .-]+{_DAY}(?:[ ,-]+(?P<year>[0-9]{{4}}))?")
_DAY_ALONE = re.compile(rf"{_DAY}\.?")
_AMONG_WORDS = re.compile(
    r"(?<![\w.:])(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d(?:[./](?:\d{4}|\d\d))?|\d\d? [^\W\d]+(?: \d{4})?)(?![\w:])"
)
_SERIAL = re.compile(r"([3-6]\d{4})(?:[.,]0+)?", re.ASCII)  # A spreadsheet's day count, 1982 to 2091.
_SERIAL_EPOCH = date(1899, 12, 30)
_PERIOD = re.compile(r"(?:([^\W\d]+|[01]?[0-9](?=[./-]))[ .,/-]*)?((?:19|20)[0-9]{2})?(?: рік| год)?")
_CLOCK = re.compile(
    r"(?:\d{4}-\d\d-\d\d[ t]|(?:о|об|в|at) )?(\d\d?)[:.,-](\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)?", re.ASCII
)
_PART_OF_DAY = re.compile(r"0[.,]\d{3,}", re.ASCII)  # A time in a cell that has lost its format.
LEAP_YEAR = 2000  # Any day of any month is in it.


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


class WrittenDay(NamedTuple):
    """As much of a date as its cell gives."""

    year: int | None
    month: int | None
    day: int

    def is_possible(self) -> bool:
        with suppress(ValueError):
            return self.or_in(LEAP_YEAR, 1).year in limits.YEARS
        return False

    def or_in(self, year: int, month: int) -> date:
        """The date, with this year or month where it has none."""
        return date(
            year if self.year is None else self.year, month if self.month is None else self.month, self.day
        )


class DateHint(NamedTuple):
    """What a sheet's name or a sub-heading says of the dates under it."""

    year: int | None = None
    month: int | None = None
    season: int | None = None  # A year among other words, which may be that in which the season ends.

    def then(self, later: "DateHint") -> "DateHint":
        years = later if later.year or later.season else self
        return years._replace(month=later.month or self.month)


def orders_of(text: str) -> dict[DateOrder, WrittenDay]:
    """The possible readings of a date whose form does not say which of day and month is first."""
    if not _EITHER_WAY.fullmatch(_split(text)[0]):
        return {}
    return {order: found for order in DateOrder if (found := written_day(text, order))}


@lru_cache(maxsize=256)
def written_day(text: str, order: DateOrder) -> WrittenDay | None:
    found = _parts(_split(text)[0], order)
    return found if found and found.is_possible() else None


def no_such_date() -> Refusal:
    return Refusal(_("There is no such date. Write it as 09.05.2026 or 2026-05-09."))


def is_date(text: str) -> bool:
    """Whether it names a day and a month, in either order."""
    return any((found := written_day(text, order)) and found.month for order in DateOrder)


def date_within(text: str) -> str:
    """The one date among a sub-heading's words, as in “9 May, at the lake”, or else nothing."""
    found = [each for each in _AMONG_WORDS.findall(text[:200]) if _surely_names_a_day(each)]
    return found[0] if len(found) == 1 else ""


def _surely_names_a_day(text: str) -> bool:
    words = re.findall(r"[^\W\d]{2,}", text.lower())
    return is_date(text) and all(word in _month_numbers() for word in words)


def has_year(text: str) -> bool:
    return any((found := written_day(text, order)) and found.year for order in DateOrder)


def with_written_time(day: date, text: str, zone: tzinfo) -> date | datetime:
    """The day, at the time that its cell gives, if any. An impossible time is a ValueError."""
    clock = _split(text)[1]
    if clock is None or (at := _time_of(clock)) == time():  # Spreadsheets add midnight to a bare date.
        return day
    if clock[5]:
        zone = time.fromisoformat("00:00" + clock[5].replace("utc", "z").upper()).tzinfo or zone
    return datetime.combine(day, at, zone)


def time_or_none(text: str) -> time | None:
    """For a cell that holds only a time."""
    plain = bare(text[:80]).lower()
    with suppress(ValueError):
        if _PART_OF_DAY.fullmatch(plain):
            return time(*divmod(round(float(plain.replace(",", ".")) * 24 * 60), 60))
        if clock := _CLOCK.fullmatch(plain):
            return _time_of(clock)
    return None


def period_or_none(text: str) -> DateHint | None:
    """For “May”, “May 2026”, “05.2026” or “2026”."""
    parts = _PERIOD.fullmatch(_split(text)[0])
    if parts is None or not parts[0]:
        return None
    month = _month_numbers().get((parts[1] or "").lstrip("0"))
    return DateHint(int(parts[2]) if parts[2] else None, month) if month or not parts[1] else None


def period_within(text: str) -> DateHint:
    """For “Season 2025” or “June, at the lake”. Марта is a name before it is a month."""
    year, words = re.search(r"\b(?:19|20)[0-9]{2}\b", text), re.findall(r"[^\W\d]{4,}", text.lower())
    is_one_month = words and _month_numbers().keys() & words == {words[0]}
    month = _month_numbers()[words[0]] if is_one_month and not looks_like_a_name(text) else None
    return DateHint(month=month, season=int(year[0]) if year else None)


@cache
def _month_numbers() -> dict[str, int]:
    """Whole words only, since Марія and Вера begin as months do."""
    from babel.dates import get_month_names  # Loaded on demand, since few requests need its data.

    names = {
        name.lower().rstrip("."): number
        for language in ("uk", "ru", "en")
        for width in ("wide", "abbreviated")
        for use in ("format", "stand-alone")
        for number, name in get_month_names(width, use, language).items()
    }
    return names | {str(number): number for number in range(1, 13)}


@lru_cache(maxsize=256)
def _split(text: str) -> tuple[str, re.Match[str] | None]:
    plain = _LABEL.sub("", bare(text[:80]).lower())
    plain = _YEAR_WORD.sub("", _WEEKDAY.sub("", plain)).strip(" ,")
    clock = _TIME.search(plain)
    return (plain[: clock.start()] if clock else plain).strip(" ,"), clock


def _parts(text: str, order: DateOrder) -> WrittenDay | None:
    if serial := _SERIAL.fullmatch(text):
        found = _SERIAL_EPOCH + timedelta(int(serial[1]))
        return WrittenDay(found.year, found.month, found.day)
    if parts := _YEAR_FIRST.fullmatch(text):
        year, month, day = (part for part in parts.groups() if part and part.isdigit())
    elif parts := _DOTTED.fullmatch(text):
        day, month, year = parts.group(1, 2, 3) if parts[1] else parts.group(4, 5, 6)
    elif parts := _EITHER_WAY.fullmatch(text):
        day, month = parts.group(1, 2) if order is DateOrder.DAY_FIRST else parts.group(2, 1)
        year = parts[3] or parts[4]
    elif parts := _DAY_ALONE.fullmatch(text):
        return WrittenDay(None, None, int(parts["day"]))
    elif parts := _DAY_AND_WORD.fullmatch(text) or _WORD_AND_DAY.fullmatch(text):
        day, year = parts["day"], parts["year"]
        month = str(_month_called(parts["month"]))
    else:
        return None
    return WrittenDay(_full_year(year) if year else None, int(month), int(day))


def _month_called(word: str) -> int:
    """0 if no month is."""
    if (numeral := word.translate(_AS_LATIN)) in _ROMAN_MONTHS:
        return _ROMAN_MONTHS.index(numeral) + 1
    return next((number for number, stems in enumerate(_MONTHS, 1) if re.match(stems, word)), 0)


def _full_year(digits: str) -> int:
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 69 else 1900)


def _time_of(clock: re.Match[str]) -> time:
    hour, minute, second = (int(part or 0) for part in clock.group(1, 2, 3))
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] == "pm" else 0)
    return time(hour, minute, second)
