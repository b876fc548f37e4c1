"""The small forms of a tournament that is under way."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring import limits
from scoring.forms.fields import Form, NameField, NumberField
from scoring.rules.ranking import rank


def _name_field(label: str) -> NameField:
    field = NameField(label=label)
    field.widget.attrs["list"] = "known-players"
    return field


class LatecomerForm(Form):
    def __init__(self, data: QueryDict | None, *, pairs: bool) -> None:
        super().__init__(data)
        self.fields["name"] = _name_field(_("Name"))
        if pairs:
            self.fields["partner"] = _name_field(_("Partner"))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data[name] for name in self.fields)


class SubstituteForm(Form):
    def __init__(self, data: QueryDict | None, drawn: dict[int, str], missing: Sequence[int]) -> None:
        super().__init__(data, initial={"absent": next(iter(missing), None)})
        choices = list(drawn.items())
        self.fields["absent"] = forms.TypedChoiceField(label=_("Who is missing"), choices=choices, coerce=int)
        self.fields["name"] = _name_field(_("Who plays instead"))


class PaperForm(Form):
    # How many of the fixture's parties were over when the form was opened.
    ended = NumberField(range(limits.PARTIES_IN_FIXTURE + 1), widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, sides: Sequence[str], ended: int) -> None:
        super().__init__(data, initial={"ended": ended})
        for side, label in enumerate(sides):
            self.fields[f"record{side}"] = NumberField(label=label)

    @property
    def record_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name != "ended"]

    @property
    def records(self) -> tuple[int, ...]:
        return tuple(self.cleaned_data[field.name] for field in self.record_fields)

    def clean(self) -> None:
        if "ended" in self.errors:
            self.add_error(None, _("The form arrived incomplete. Check it and send it again."))
        elif not self.errors and not (self.records and rank(self.records).winners):
            self.add_error(None, _("Equal records decide nothing. Play another party."))
