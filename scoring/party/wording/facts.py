"""A party's facts as the change log and an import's differences name them."""

from django.utils.translation import gettext_lazy as _

FACT_LABELS = {
    "seats": _("Players"),
    "started": _("Date"),
    "rules": _("Rules"),
    "rounds": _("Rounds"),
    "note": _("Note"),
    "start": _("From paper"),
    "result": _("Fixed result"),
    "goat": _("Goat with no records"),
    "abandoned": _("Abandoned"),
    "finished": _("Finished early"),
    "deleted": _("Deleted"),
}
