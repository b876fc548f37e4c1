from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

COLUMNS = {
    "name": _("Name"),
    "won": _("Won"),
    "goats": pgettext_lazy("how many times", "Goats"),
    "played": _("Played"),
    "rating": _("Rating"),
    "share": _("Win share"),
    "dry": _("Dry wins"),
    "average": _("Average record"),
    "form": _("Recent form"),
}
# By what places go by: the column that decides them, and how a table says so.
DECIDING_COLUMN = {"wins": "won", "share": "share", "rating": "rating"}
PLACES_BY = {
    "wins": _("Places by wins"),
    "share": _("Places by win share"),
    "rating": _("Places by rating"),
}


def too_few_parties(least: int) -> str:
    return ngettext("No place: fewer than %d party", "No place: fewer than %d parties", least) % least


def luck_in_words(gap: int) -> str:
    words = ngettext(
        "Among equal players, luck alone would by now put the top and bottom ratings about %d point apart.",
        "Among equal players, luck alone would by now put the top and bottom ratings about %d points apart.",
        gap,
    )
    return words % gap


def minimum_in_words(asked: int, applied: int) -> str:
    """The minimum of parties that the owner asked for, or why this table has a lower one."""
    if applied == asked:
        return (
            ngettext("A place takes at least %d party.", "A place takes at least %d parties.", asked) % asked
        )
    words = ngettext(
        "Nobody here has %(asked)d party, so a place takes %(applied)d: half of the most played.",
        "Nobody here has %(asked)d parties, so a place takes %(applied)d: half of the most played.",
        asked,
    )
    return words % {"asked": asked, "applied": applied}
