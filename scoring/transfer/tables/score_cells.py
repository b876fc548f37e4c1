"""Every side's record in one cell, as in 104:57, and what a spreadsheet makes of that."""

import re

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.rules.notes import IMPLAUSIBLE_PIPS
from scoring.rules.paper import is_far_past_limit
from scoring.rules.settings import Rules
from scoring.transfer.tables.cells import bare, read_score

Records = tuple[int, ...]

_BETWEEN_RECORDS = re.compile(r" ?(?:[-–—−:;/xх×]|на|to) ?| (?=0$|[1-9])")
_RECORD = re.compile("[0-9]{1,9}")
_DURATION = re.compile(r"(?:(\d{1,3}) days?, )?(\d{1,5}):(\d\d):00(?:[.,]0+)?", re.ASCII)
# Shown as a date, a duration of four days is 4 January 1900.
_IN_JANUARY_1900 = re.compile(
    r"(?:1900-01-(\d\d)|(\d\d?)\.01\.1900|0?1/(\d\d?)/1900) (\d\d?):(\d\d)(?::00)?", re.ASCII
)
_DAYS = re.compile(r"\d{1,2}[.,]\d{3,}", re.ASCII)


def holds_records(text: str) -> bool:
    return bool(_typed(bare(text))) or _minutes(bare(text)) is not None


def read_records(text: str, sides: int) -> Records:
    """As they stand in the cell, even if that is a time."""
    plain = bare(text)
    if len(parts := _typed(plain)) == sides:
        return tuple(map(read_score, parts))
    if sides == 2 and (minutes := _minutes(plain)) is not None:
        return divmod(minutes, 60)
    if not text:
        raise Refusal(_("The score is blank. A blank is never taken for 0."))
    raise Refusal(_("Write a record for each side, as in 104:57."))


def records_or_nothing(text: str, sides: int) -> Records:
    try:
        return read_records(text, sides)
    except Refusal:
        return ()


def is_time(text: str) -> bool:
    return len(_typed(bare(text))) != 2 and _minutes(bare(text)) is not None


def is_shown_as_date(text: str) -> bool:
    """Spreadsheets differ by a day on such a time."""
    return bool(_IN_JANUARY_1900.fullmatch(bare(text)))


def is_final(records: Records, rules: Rules) -> bool:
    """As parties nearly always end: with one side at the limit, and not far past it."""
    reached = [record for record in records if record >= rules.limit]
    return len(set(reached)) == 1 and not is_far_past_limit(rules, reached[0])


def possible_records(text: str, rules: Rules) -> list[Records]:
    """Of two sides. There may be several if the cell holds a time, and none if it holds no score."""
    records = records_or_nothing(text, 2)
    return _typed_as(records, rules) if records and is_time(text) else list(filter(None, [records]))


def _typed_as(time: Records, rules: Rules) -> list[Records]:
    """The scores that become this time. Sixty minutes are carried over, so 33:110 becomes 34:50."""
    hours, minutes = time
    most = min(hours, (rules.limit + IMPLAUSIBLE_PIPS) // 60)
    carried = [(hours - each, minutes + 60 * each) for each in range(most + 1)]
    readings: list[Records] = [each for each in carried if is_final(each, rules) and min(each) < rules.limit]
    if not readings:
        return list(carried[: 2 if max(time) < rules.limit else 1])
    # A party may also end early, but no record is ever below the threshold.
    may_stand = all(record == 0 or record >= rules.threshold for record in time)
    return [*readings, time] if may_stand and time not in readings else readings


def _typed(text: str) -> list[str]:
    parts = _BETWEEN_RECORDS.split(text)
    return parts if len(parts) > 1 and all(map(_RECORD.fullmatch, parts)) else []


def _minutes(text: str) -> int | None:
    if parts := _DURATION.fullmatch(text) or _IN_JANUARY_1900.fullmatch(text):
        *days, hours, minutes = (int(part or 0) for part in parts.groups())
        return (sum(days) * 24 + hours) * 60 + minutes
    if _DAYS.fullmatch(text):
        exact = float(text.replace(",", ".")) * 24 * 60
        if abs(exact - round(exact)) < 0.01 and round(exact) % (24 * 60):
            return round(exact)
    return None
