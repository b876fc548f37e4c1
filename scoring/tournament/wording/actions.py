"""What the owner is told after each kind of change to a tournament."""

from django.utils.translation import gettext_lazy as _

DONE = {
    "next": _("The stage has started."),
    "recall": _("The stage’s start is taken back."),
    "redraw": _("Drawn again."),
    "swap": _("The two have changed places."),
    "latecomer": _("The latecomer is entered."),
    "withdraw": _("The entrant has withdrawn."),
    "bring-back": _("The entrant is back."),
    "strike-off": _("The entrant is removed."),
    "walkover": _("The walkover is given."),
    "drop": _("The fixture is dropped."),
    "reopen": _("The fixture goes by its parties again."),
    "substitute": _("The substitute is named."),
    "end-substitution": _("The substitute is taken off."),
    "keep-play": _("The later fixtures stand as they are."),
    "replay": _("The later fixtures now follow the new result."),
    "tables": _("The number of tables is changed."),
    "stages": _("The number of stages is changed."),
    "third-place": _("The choice about third place is changed."),
    "end": _("The tournament is ended."),
    "resume": _("The tournament goes on."),
}
