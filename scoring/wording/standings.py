from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

COLUMNS = {
    "name": _("Name"),
    "won": _("Won"),
    "played": _("Played"),
    "rating": _("Rating"),
    "share": _("Win share"),
    "goats": pgettext_lazy("how many times", "Goats"),
    "dry": _("Dry wins"),
    "average": _("Average record"),
    "form": _("Recent form"),
}
