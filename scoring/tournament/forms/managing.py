"""The small forms of a tournament that is under way."""

from collections.abc import Container, Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.forms.fields import Form, NameField
from scoring.tournament.forms.name_lists import read_entries


class _SuggestedName(NameField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label)
        self.widget.attrs["list"] = "known-players"


class LatecomerForm(Form):
    def __init__(self, data: QueryDict | None, known: Container[str], *, pairs: bool) -> None:
        super().__init__(data)
        self.known = known
        self.fields["name"] = _SuggestedName(_("Name"))
        if pairs:
            self.fields["partner"] = _SuggestedName(_("Partner"))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data[name] for name in self.fields)

    def clean(self) -> None:
        for field, name in list(self.cleaned_data.items()):
            with self.blaming(field):
                if sum(map(len, read_entries(name, self.known))) > 1:
                    raise Refusal(_("These look like several people. Add them one at a time."))


class SubstituteForm(Form):
    def __init__(self, data: QueryDict | None, drawn: dict[int, str], missing: Sequence[int]) -> None:
        super().__init__(data, initial={"absent": next(iter(missing), None)})
        choices = list(drawn.items())
        self.fields["absent"] = forms.TypedChoiceField(label=_("Who is missing"), choices=choices, coerce=int)
        self.fields["name"] = _SuggestedName(_("Who plays instead"))
