"""Why something that the user asked for was not done."""

from django.utils.translation import gettext as _


class Refusal(Exception):
    """Something that the user asked for cannot be done. The message is already in their language."""


class NotSaved(Exception):
    """Nothing was written. It is no `Refusal`, since the same request may well be right a moment later."""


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
