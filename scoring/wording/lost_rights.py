"""Why a link lets a phone do less than it did, and the way back.

`link` is the link that was replaced, "score" or "owner". It is None for a key that the server has no record
of: one that 0.1.0 replaced, or one newer than a backup that was restored.
"""

from django.utils.translation import gettext as _


def only_watches(link: str | None) -> str:
    return " ".join([_what_happened(link), _("This phone can only watch now."), _way_back(link)])


def replaced_and_closed(link: str | None) -> str:
    return " ".join([_what_happened(link), _("The league is closed to watchers."), _way_back(link)])


def replaced(link: str) -> str:
    return " ".join([_what_happened(link), _way_back(link)])


def closed_to_watchers() -> str:
    way_back = _("Ask the owner to open it again, or for the score link.")
    return " ".join([_("The league is closed to watchers."), way_back])


def deleted() -> str:
    return _("This league has been deleted, with all its parties.")


def cause_withheld() -> str:
    """The one answer for a phone that cannot prove that it ever had a link."""
    return _(
        "The league may be closed or deleted, or the link replaced or mistyped. Ask the owner for a new link."
    )


def _what_happened(link: str | None) -> str:
    if link == "score":
        return _("The score link was replaced.")
    if link == "owner":
        return _("The owner link was replaced.")
    return _("The link that this phone came by no longer works.")


def _way_back(link: str | None) -> str:
    if link == "owner":
        return _("Ask whoever replaced it, or whoever runs the server, for the new link.")
    return _("Ask the owner for a new link.")
