"""Why a link lets a phone do less than it did, and the way back.

`link` is the link that was replaced, "score" or "owner". It is `AFTER_BACKUP` for a key that may be newer
than a restored backup, and None for any other that the server has no record of.
"""

from django.utils.translation import gettext as _

AFTER_BACKUP = "after backup"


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
    if link == AFTER_BACKUP:
        return _("The league was restored from a backup that is older than this phone’s link.")
    return _("The link that this phone came by no longer works.")


def _way_back(link: str | None) -> str:
    if link == "owner":
        return _("Ask whoever replaced it, or whoever runs the server, for the new link.")
    if link == AFTER_BACKUP:
        return _(
            "Ask the owner for a new link. If you are the owner, open your earlier link or ask whoever runs "
            "the server, and then replace the links."
        )
    return _("Ask the owner for a new link.")
