"""What looks like a slip in numbers from paper, in words."""

from collections.abc import Sequence
from datetime import date

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import goats_line, records_text
from scoring.rules.paper import (
    are_both_past_limit,
    carries_too_much,
    is_far_past_limit,
    sides_remembering_too_much,
)
from scoring.rules.ranking import rank
from scoring.rules.replay import reached_limit
from scoring.rules.settings import Rules
from scoring.rules.step import Score

_HALF_A_CENTURY = 50  # Years. Notebooks are kept for decades, so a later date is no sign of a slip.


def notes_on_result(rules: Rules, records: tuple[int, ...], sides: Sequence[str]) -> list[str]:
    if not reached_limit(rules, Score(records, (), 0)):
        doubt = _("%(records)s: nobody has reached %(limit)d.")
    elif is_far_past_limit(rules, max(records)):
        doubt = _("%(records)s: that is far beyond %(limit)d.")
    elif are_both_past_limit(rules, records):
        doubt = _("%(records)s: both sides have reached %(limit)d.")
    else:
        return []
    goats = [sides[side] for side in rank(records).goats]
    return [
        doubt % {"records": records_text(rules.as_shown(records)), "limit": rules.limit},
        goats_line(goats),
    ]


def notes_on_start(rules: Rules, start: Score, sides: Sequence[str]) -> list[str]:
    doubt = _("%(side)s: these rules would not leave %(points)d remembered.")
    notes = [
        doubt % {"side": rules.as_shown(sides)[side], "points": start.remembered[side]}
        for side in sides_remembering_too_much(rules, start)
    ]
    if carries_too_much(start):
        notes.append(_("Eggs of %d are unusually many.") % start.carried)
    return notes


def notes_on_day(day: date, today: date) -> list[str]:
    if day > today:
        doubt = _("The date %s is in the future.")
    elif today.year - day.year > _HALF_A_CENTURY:
        doubt = _("The date %s is over half a century ago.")
    else:
        return []
    return [doubt % f"{day:%d.%m.%Y}"]
