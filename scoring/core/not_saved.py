"""Why a write did not begin. None is a `Refusal`: the same request may well be right a moment later."""

from django.utils.translation import gettext as _


class NotSaved(Exception):
    """Nothing was written, and the sender should try again. The message is in the user's language."""


class DatabaseBusy(NotSaved):
    def __init__(self) -> None:
        super().__init__(_("The server is busy with other work. Try again in a moment."))


class DatabaseReplaced(NotSaved):
    """Every id that was read before may now belong to something else."""

    def __init__(self) -> None:
        super().__init__(_("The server’s data has just been restored from a backup. Try again."))


class LeagueGone(NotSaved):
    """Deleted, or not in the backup that was just restored. A second try is turned away at the door."""

    def __init__(self) -> None:
        super().__init__(_("This league has been deleted."))
