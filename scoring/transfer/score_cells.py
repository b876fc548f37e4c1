"""Every side's record in one cell, as in 104:57, and what a spreadsheet makes of that."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.refusal import Refusal
from scoring.transfer.cells import bare, read_score

_BETWEEN_RECORDS = re.compile(r" ?(?:[-–—−:;/xх×]|на|to) ?| (?=0$|[1-9])")
_RECORD = re.compile("[0-9]{1,9}")
_DURATION = re.compile(r"(?:(\d{1,3}) days?, )?(\d{1,5}):(\d\d):00(?:[.,]0+)?", re.ASCII)
# Shown as a date, a duration of four days is 4 January 1900.
_IN_JANUARY_1900 = re.compile(
    r"(?:1900-01-(\d\d)|(\d\d?)\.01\.1900|0?1/(\d\d?)/1900) (\d\d?):(\d\d)(?::00)?", re.ASCII
)
_DAYS = re.compile(r"\d{1,2}[.,]\d{3,}", re.ASCII)


class Records(NamedTuple):
    records: tuple[int, ...]
    doubt: str = ""


def holds_records(text: str) -> bool:
    return bool(_typed(bare(text))) or _minutes(bare(text)) is not None


def read_records(text: str, sides: int, limit: int) -> Records:
    plain = bare(text)
    if len(parts := _typed(plain)) == sides:
        return Records(tuple(map(read_score, parts)))
    if sides == 2 and (minutes := _minutes(plain)) is not None:
        return _from_a_time(*divmod(minutes, 60), limit, is_sure=not _IN_JANUARY_1900.fullmatch(plain))
    if not text:
        raise Refusal(_("The score is blank. A blank is never taken for 0."))
    raise Refusal(_("Write a record for each side, as in 104:57."))


def records_or_nothing(text: str, sides: int) -> tuple[int, ...]:
    try:
        return read_records(text, sides, limit=0).records
    except Refusal:
        return ()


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


def _from_a_time(hours: int, minutes: int, limit: int, *, is_sure: bool) -> Records:
    """A spreadsheet carries sixty minutes over, so 33:110 becomes 34:50, and 104:75 becomes 105:15."""
    carried = 1 if hours >= limit else -((minutes - limit) // 60)
    other = f"{hours - carried}:{minutes + 60 * carried}" if 0 < carried <= hours else ""
    shown = f"{hours}:{minutes:02}"
    taken_for_time = _("The spreadsheet took this score for a time, %s.") % shown
    may_have_been = _("It may have been typed as %s.") % other if other else ""
    if max(hours, minutes) < limit:
        retype = _("Type it again with a dash between the records.")
        raise Refusal(" ".join(filter(None, [taken_for_time, may_have_been, retype])))
    if hours > limit > minutes + 60:
        return Records((hours, minutes), f"{taken_for_time} {may_have_been}")
    return Records((hours, minutes), "" if is_sure else taken_for_time)
