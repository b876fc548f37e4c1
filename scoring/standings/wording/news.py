"""The news in words. Names follow a colon, so that none is declined."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def headline_text(kind: str, count: int, people: int) -> str:
    """What happened, without the names of the `people` to whom it did."""
    text = {
        "league_milestone": _("The league’s %(count)dth party!"),
        "leader": _("New leader") if people == 1 else _("Now sharing first place"),
        "chief_goat": _("Now the goat most often"),
        "milestone": _("%(count)dth party"),
        "streak_record": ngettext(
            "A record %(count)d win in a row", "A record %(count)d wins in a row", count
        ),
        "comeback": ngettext(
            "A record comeback from %(count)d point behind",
            "A record comeback from %(count)d points behind",
            count,
        ),
        "heaviest_hand": ngettext("A record hand of %(count)d pip", "A record hand of %(count)d pips", count),
        "rounds": ngettext(
            "The longest party yet: %(count)d round", "The longest party yet: %(count)d rounds", count
        ),
        "first_dry": _("First dry win"),
        "streak": ngettext("%(count)d win in a row", "%(count)d wins in a row", count),
        "streak_ended": ngettext("A streak of %(count)d win ends", "A streak of %(count)d wins ends", count),
    }[kind]
    return text % {"count": count}


def signed(change: int) -> str:
    """With a true minus, which is as wide as the plus."""
    return f"{change:+d}".replace("-", "−") if change else "0"
