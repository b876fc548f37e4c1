"""Forms about a league and its players."""

from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.core.forms.fields import CodeField, DayField, Form, NameField, NumberField
from scoring.core.services.rate_limits import create_code
from scoring.models import League
from scoring.standings.queries.order import LEAST_PARTIES, PlacesBy
from scoring.zones import DEFAULT_TIME_ZONE, offered_zones


class LeagueForm(Form):
    name = NameField(label=gettext_lazy("League’s name"), required=False)
    closed = forms.BooleanField(
        label=gettext_lazy("Close the league to watchers"),
        help_text=gettext_lazy("Only phones that came by the score link or the owner link will see it."),
        required=False,
    )
    places_by = forms.ChoiceField(
        label=gettext_lazy("Places go by"),
        choices=[
            (PlacesBy.WINS.value, gettext_lazy("Number of wins")),
            (PlacesBy.SHARE.value, gettext_lazy("Win share")),
            (PlacesBy.RATING.value, gettext_lazy("Rating")),
        ],
        help_text=gettext_lazy(
            "Wins favour those who play often. The share does not. The rating also weighs the opponents."
        ),
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], gettext_lazy("Choose wins, win share or rating.")
        ),
    )
    least_parties = NumberField(
        LEAST_PARTIES,
        label=gettext_lazy("Parties needed for a place"),
        help_text=gettext_lazy(
            "Only for places by win share, so that one lucky party makes no champion. "
            "Leave it blank, and it follows how much you play."
        ),
        required=False,
    )

    def __init__(self, data: QueryDict | None, league: League) -> None:
        initial = {key: getattr(league, key) for key in (*self.base_fields, "time_zone")}
        super().__init__(data, initial=initial)
        likely = [league.time_zone, DEFAULT_TIME_ZONE]
        zones = dict.fromkeys([*likely, *sorted(offered_zones())])
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Time zone"),
            help_text=_("It decides which day a party belongs to."),
            choices=[(zone, zone) for zone in zones],
        )
        self.fields["least_parties"].widget.attrs["placeholder"] = _("Automatic")
        self.order_fields(["name", "time_zone", "places_by", "least_parties"])


class SeasonForm(Form):
    name = NameField(label=gettext_lazy("Season’s name"))
    first_day = DayField(label=gettext_lazy("First day"))
    last_day = DayField(label=gettext_lazy("Last day"))

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["first_day"] > self.cleaned_data["last_day"]:
            self.add_error("last_day", _("The period ends before it begins."))


class NameForm(Form):
    name = NameField(label=gettext_lazy("Name"))


class FoundingForm(Form):
    """A league with no party yet."""

    id = forms.UUIDField(widget=forms.HiddenInput)
    time_zone = forms.Field(widget=forms.HiddenInput, required=False)
    name = NameField(
        label=gettext_lazy("League’s name"),
        help_text=gettext_lazy("Your yard, club or firm. It can be left blank."),
        required=False,
    )

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, initial={"id": uuid4()})
        if create_code():
            self.fields["code"] = CodeField()

    def clean(self) -> None:
        if "id" in self.errors:
            self.add_error(None, _("The form arrived incomplete. Check it and send it again."))
            self.refill({"id": uuid4()})
