"""Forms about a league and its players."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.forms.fields import DayField, Form, NameField
from scoring.models import League
from scoring.zones import offered_zones


class LeagueForm(Form):
    name = NameField(label=gettext_lazy("League’s name"), required=False)
    closed = forms.BooleanField(
        label=gettext_lazy("Close the league to watchers"),
        help_text=gettext_lazy("Only phones that came by the score link or the owner link will see it."),
        required=False,
    )

    def __init__(self, data: QueryDict | None, league: League) -> None:
        super().__init__(
            data, initial={"name": league.name, "time_zone": league.time_zone, "closed": league.closed}
        )
        zones = sorted({league.time_zone, *offered_zones()})
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Time zone"),
            help_text=_("It decides which day a party belongs to."),
            choices=[(zone, zone) for zone in zones],
        )
        self.order_fields(["name", "time_zone"])


class SeasonForm(Form):
    name = NameField(label=gettext_lazy("Season’s name"))
    first_day = DayField(label=gettext_lazy("First day"))
    last_day = DayField(label=gettext_lazy("Last day"))

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["first_day"] > self.cleaned_data["last_day"]:
            self.add_error("last_day", _("The period ends before it begins."))


class NameForm(Form):
    name = NameField(label=gettext_lazy("Name"))


class CodeField(forms.Field):
    """The code that a host may ask of whoever starts a league."""

    widget = forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none"})

    def __init__(self) -> None:
        super().__init__(
            required=False, label=_("Code for a new league"), help_text=_("Ask whoever runs this server.")
        )
