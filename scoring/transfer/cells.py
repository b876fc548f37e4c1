"""Scores and names as people and spreadsheets write them."""

import re
from collections.abc import Container
from decimal import Decimal

from django.utils.translation import gettext as _

from scoring import limits
from scoring.names import checked_name, name_key
from scoring.refusal import Refusal

_FORMULA = re.compile(r"'*[=+\-@]")
_GUARDED = re.compile(r"'+[=+\-@]")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|Н/Д|[A-ZА-ЯІ/0]+[!?])")
_SCORE = re.compile(r"\+?([0-9]{1,9})(?:[.,]([0-9]{0,20}))?([eE][+-]?[0-9]{1,2})?")
# The surest first, so that a name which holds one of the later signs stays whole.
_BETWEEN_PARTNERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r" \+ ", r" [/&] ", r" (?:і|i|й|та|и|and) ", r"[+/&,]", "\n")
]


def guard_formula(text: str) -> str:
    """Keeps a spreadsheet from running text as a formula. `unguarded` takes the apostrophe off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def guard_guard(text: str) -> str:
    """For a workbook, which marks text as text: only what would lose its own apostrophe needs another."""
    return f"'{text}" if _GUARDED.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def bare(text: str) -> str:
    """A number or a date without the marks that make a spreadsheet keep it as text."""
    quoted = re.fullmatch(r'="(.*)"', text)
    return quoted[1] if quoted else text.removeprefix("'")


def read_score(text: str) -> int:
    if not text:
        raise Refusal(_("The score is blank. A blank is never taken for 0."))
    if parts := _SCORE.fullmatch(bare(text)):
        number = Decimal(f"{parts[1]}.{parts[2] or 0}{parts[3] or ''}")
        may_be_thousands = parts[2] == "000" and not parts[3] and 0 < number * 1000 <= limits.RECORD
        if number == int(number) and number <= limits.RECORD and not may_be_thousands:
            return int(number)
    raise Refusal(_("Enter a whole number from %(least)d to %(most)d.") % {"least": 0, "most": limits.RECORD})


def read_name(text: str) -> str:
    return checked_name(unguarded(text))


def split_pair(text: str, known: Container[str]) -> list[str]:
    """One cell as one name or two. `known` has the keys of names that the league already has."""
    if name_key(unguarded(text)) in known:
        return [text]
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise Refusal(_("The cell holds a spreadsheet’s error, not a name."))
    for between in _BETWEEN_PARTNERS:
        if len(parts := between.split(text)) > 1:
            if len(parts) > 2:
                raise Refusal(_("A side is one player or two."))
            return [part.strip() for part in parts]
    return [text]
