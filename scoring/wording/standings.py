from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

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


def merit_in_words(places_by: str, *, won: int, played: int, share: int, rating: int) -> str:
    """The figure that earned a place."""
    if places_by == "share":
        words = gettext("%(share)d%% won: %(won)d of %(played)d")
        return words % {"share": share, "won": won, "played": played}
    if places_by == "rating":
        return gettext("rating %d") % rating
    return ngettext("%d win", "%d wins", won) % won
