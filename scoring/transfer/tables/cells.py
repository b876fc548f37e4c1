"""Scores and names as people and spreadsheets write them."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import checked_name
from scoring.core.spreadsheets import unguarded

_SCORE = re.compile(r"\+?([0-9]{1,9})(?:[.,]([0-9]{0,20}))?([eE][+-]?[0-9]{1,2})?")
_IN_QUOTES = re.compile(r"=?[\"'`«“„‘]+([^\"'`«»“”„‘’].*?)[\"'`»”“’]+")
_DITTO = re.compile(
    r"[-–— ]*(?:[\"″〃»„“”]|''|,,|//|\|\||\\\\)[-–— \"“”]*|[↑^=]|"
    r"(?:те|ті|то|так|там|вони|они) (?:же?|сам[еіо])|тоже|реванш|rematch|ditto|(?:the )?same",
    re.IGNORECASE,
)
_DASHES = re.compile("[-–—]*")


def bare(text: str) -> str:
    """A number or a date without its quotes, or the marks that make a spreadsheet keep it as text."""
    quoted = _IN_QUOTES.fullmatch(text)
    return quoted[1].strip() if quoted else text.removeprefix("'")


def is_ditto(text: str) -> bool:
    return bool(_DITTO.fullmatch(text))


def is_blank(text: str) -> bool:
    """People put a dash where there is nothing to write."""
    return bool(_DASHES.fullmatch(text))


def score_or_none(text: str) -> int | None:
    if parts := _SCORE.fullmatch(bare(text)):
        number = Decimal(f"{parts[1]}.{parts[2] or 0}{parts[3] or ''}")
        may_be_thousands = parts[2] == "000" and not parts[3] and 0 < number * 1000 <= limits.RECORD
        if number == int(number) and number <= limits.RECORD and not may_be_thousands:
            return int(number)
    return None


def read_score(text: str) -> int:
    if not text:
        raise Refusal(_("The score is blank. A blank is never taken for 0."))
    if (score := score_or_none(text)) is not None:
        return score
    raise Refusal(_("Enter a whole number from %(least)d to %(most)d.") % {"least": 0, "most": limits.RECORD})


def read_name(text: str) -> str:
    return checked_name(unguarded(text))
