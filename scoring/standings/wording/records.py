"""A league's records in words, for the Records page and the year in review."""

from typing import Protocol

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class Champion(Protocol):
    @property
    def won(self) -> int: ...
    @property
    def played(self) -> int: ...
    @property
    def share(self) -> int: ...
    @property
    def rating(self) -> int: ...
    @property
    def provisional(self) -> bool: ...


def merit_in_words(places_by: str, row: Champion) -> str:
    """The figure that earned the first place."""
    if places_by == "share":
        words = _("%(share)d%% won: %(won)d of %(played)d")
        return words % {"share": row.share, "won": row.won, "played": row.played}
    if places_by == "rating":
        remark = _("provisional")
        return _("rating %d") % row.rating + (f" ({remark})" if row.provisional else "")
    return ngettext("%d win", "%d wins", row.won) % row.won


def record_in_words(kind: str, count: int) -> tuple[str, str]:
    """Its title and its amount."""
    title, amount = {
        "goat": (_("Goat of the period"), ngettext("%d time", "%d times", count)),
        "streak": (_("Longest streak"), ngettext("%d win in a row", "%d wins in a row", count)),
        "comeback": (
            _("Greatest comeback"),
            ngettext("from %d point behind", "from %d points behind", count),
        ),
        "heaviest_hand": (_("Heaviest hand"), ngettext("%d pip", "%d pips", count)),
        "rounds": (_("Longest party"), ngettext("%d round", "%d rounds", count)),
    }[kind]
    return title, amount % count
