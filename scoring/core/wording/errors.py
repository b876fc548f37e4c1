import json
import re

from django.utils.translation import gettext as _

from scoring.rules import errors
from scoring.rules.hands import PIPS_IN_SET
from scoring.rules.settings import CHOICES, NUMBERS


def quoted(value: object) -> str:
    """A value of any size or kind, short and printable enough for a message."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    shown = "".join(letter if letter.isprintable() else "�" for letter in re.sub(r"\s+", " ", text[:200]))
    return _("“%s”") % (shown if len(shown) <= 40 else shown[:39] + "…")


def explain_error(error: errors.RuleError) -> str:
    match error:
        case errors.HandError():
            return _explain_hand(error)
        case errors.UnknownSetting(key):
            return _("There is no setting called %s.") % quoted(key)
        case errors.BadSetting(key, value):
            return _("The setting %(key)s cannot be %(value)s. It takes: %(allowed)s.") % {
                "key": key,
                "value": quoted(value),
                "allowed": _allowed(key),
            }
        case errors.BadTable():
            return _("A party is two pairs, or two to four players each for themselves.")
        case errors.BlankResult():
            return _("Every record is 0, so there is no goat.")
        case errors.GoatNeedsTwoSides():
            return _("Only a party of two sides can be known by its goat alone. This one needs records.")
        case errors.BadGoat():
            return _("The goat must be 0 for the first side, or 1 for the second.")
        case errors.GoatWithResult():
            return _("A party has either a named goat or a result, not both.")
        case errors.BadLastTile():
            return _("The last tile can only be 0-0 or 6-6, and only when someone went out.")
        case errors.WrongHandCount(expected):
            return _("There must be one entry in hands for each side: %d in all.") % expected
    return _("Choose who went out, or a fish.")


def _explain_hand(error: errors.HandError) -> str:
    match error:
        case errors.MissingPartnerHand():
            return _("These rules count the partner’s tiles too. Enter their pips.")
        case errors.ExtraHand():
            return _("There are more hands than players left holding tiles.")
        case errors.NegativeHand(text=text):
            return _("%s is below zero. Pips cannot be negative.") % quoted(text)
        case errors.UnreadableHand(text=text):
            return _("%s is not a whole number, nor tiles such as 6-4.") % quoted(text)
        case errors.UnknownTile(text=text):
            return _("The set has no tile %s.") % text
        case errors.RepeatedTile(text=text):
            return _("The tile %s appears twice in this round.") % text
        case errors.TooManyPips(total=total):
            values = {"total": total, "most": PIPS_IN_SET}
            return _("%(total)s is too many: the whole set has %(most)s pips.") % values
    return _("Enter the pips left in this hand.")


def _allowed(key: str) -> str:
    if key in CHOICES:
        return ", ".join(CHOICES[key])
    if key in NUMBERS:
        numbers = NUMBERS[key]
        return f"{numbers[0]}–{numbers[-1]}" if numbers.step == 1 else ", ".join(map(str, numbers))
    return _("text")


def cannot_write(path: object, error: OSError) -> str:
    return _("Cannot write %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror or error}
