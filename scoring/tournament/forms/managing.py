"""The small forms of a tournament that is under way."""

from collections.abc import Container, Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.forms.fields import Form, GoatField, NameField, NumberField
from scoring.party.wording.paper import notes_on_result
from scoring.rules.ranking import rank
from scoring.rules.settings import Rules
from scoring.tournament.forms.name_lists import read_entries
from scoring.tournament.services.playing import Paper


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


class PaperForm(Form):
    # How many of the fixture's parties were over when the form was opened.
    ended = NumberField(range(limits.PARTIES_IN_FIXTURE + 1), widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, sides: Sequence[str], ended: int, rules: Rules) -> None:
        super().__init__(data, initial={"ended": ended})
        self.rules, self.sides = rules, sides
        self.has_only_goat = "goat" in self.data
        self.fields["goat"] = GoatField(
            enumerate(sides), required=self.has_only_goat, widget=forms.HiddenInput
        )
        for side, label in enumerate(sides):
            self.fields[f"record{side}"] = NumberField(label=label, required=not self.has_only_goat)

    @property
    def record_fields(self) -> list[forms.BoundField]:
        return self.visible_fields()

    @property
    def records(self) -> tuple[int, ...]:
        return self.rules.as_shown([self.cleaned_data[field.name] for field in self.record_fields])

    @property
    def hint(self) -> str:
        if self.rules.shows_points(len(self.sides)):
            return _("Enter both sides’ points at the end of the party. The higher number wins.")
        return _("Enter both records at the end of the party. The lower one wins.")

    @property
    def paper(self) -> Paper:
        return Paper(goat=self.cleaned_data["goat"]) if self.has_only_goat else Paper(self.records)

    def clean(self) -> None:
        if "ended" in self.errors or "goat" in self.errors:
            self.add_error(None, _("The form arrived incomplete. Check it and send it again."))
        elif self.has_only_goat:
            if any(record is not None for record in map(self.cleaned_data.get, ("record0", "record1"))):
                self.add_error(None, _("Enter both records or name only the goat, not both."))
        elif not self.errors and not (self.records and rank(self.records).winners):
            self.add_error(None, _("Equal records decide nothing. Play another party."))
        elif not self.errors:
            self.ask_to_check(notes_on_result(self.rules, self.records, self.sides))
