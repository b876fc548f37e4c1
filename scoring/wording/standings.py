from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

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
