"""The standings' figures in words."""

from decimal import ROUND_HALF_UP, Decimal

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
_GROWS = _("This rises as the league plays.")


def too_few_parties(least: int) -> str:
    return ngettext("No place: fewer than %d party", "No place: fewer than %d parties", least) % least


def luck_in_words(gap: int) -> str:
    words = ngettext(
        "Among equal players, luck alone would by now put the top and bottom ratings about %d point apart.",
        "Among equal players, luck alone would by now put the top and bottom ratings about %d points apart.",
        gap,
    )
    return words % gap


def minimum_in_words(asked: int | None, applied: int) -> str:
    """This table's minimum of parties, and its cause unless the owner asked for just that."""
    if asked in (None, applied):
        words = ngettext("A place takes at least %d party.", "A place takes at least %d parties.", applied)
        return words % applied + ("" if asked else f" {_GROWS}")
    words = ngettext(
        "Nobody here has %(asked)d party, so a place takes %(applied)d: half of the most played.",
        "Nobody here has %(asked)d parties, so a place takes %(applied)d: half of the most played.",
        asked,
    )
    return words % {"asked": asked, "applied": applied}


def rounded(number: float, decimals: int = 0) -> Decimal:
    return Decimal(repr(number)).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
