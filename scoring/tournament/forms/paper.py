"""A party's result from paper, and its date."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.forms.fields import DayField, Form, GoatField, NumberField
from scoring.party.wording.paper import notes_on_day, notes_on_result
from scoring.rules.ranking import rank
from scoring.rules.settings import Rules
from scoring.tournament.queries.state import State
from scoring.tournament.services.paper import Paper, usual_day


class PaperDayField(DayField):
    """Left out or blank, it is None, which stands for the usual day."""

    def __init__(self, state: State, planned: date | None, label: str = "", help_text: str = "") -> None:
        initial = usual_day(state.contest, planned)
        super().__init__(label=label or _("Date"), required=False, initial=initial, help_text=help_text)
        # Past midnight the calendar is a day ahead of the evening, and either date means tonight.
        self.today = state.tournament.league.today

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data or initial

    def validate(self, value: date | None) -> None:
        if value and value > self.today:
            cause = [*notes_on_day(value, self.today), _("Enter the day on which it was played.")]
            raise forms.ValidationError(" ".join(cause))


def records_hint(rules: Rules) -> str:
    if rules.shows_points(2):
        return _("Enter both sides’ points at the end of the party. The higher number wins.")
    return _("Enter both records at the end of the party. The lower one wins.")


class RecordsForm(Form):
    """Two numbers, in the columns where the table writes them."""

    way_on = ""  # After an odd result, if a second Save is not enough.

    def __init__(
        self, data: Mapping[str, Any] | None, sides: Sequence[str], rules: Rules, **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        self.rules, self.sides = rules, sides
        for side, label in enumerate(sides):
            self.fields[f"record{side}"] = NumberField(label=label)

    @property
    def record_fields(self) -> list[forms.BoundField]:
        return [self[f"record{side}"] for side in range(len(self.sides))]

    @property
    def records(self) -> tuple[int, ...]:
        return self.rules.as_shown([self.cleaned_data[field.name] for field in self.record_fields])

    @property
    def hint(self) -> str:
        return records_hint(self.rules)

    @property
    def paper(self) -> Paper:
        return Paper(self.records)

    def clean(self) -> None:
        if not self.errors and not (self.records and rank(self.records).winners):
            self.add_error(None, _("Equal records decide nothing. Play another party."))
        elif not self.errors:
            self.ask_to_check(notes_on_result(self.rules, self.records, self.sides), self.way_on)


class PaperForm(RecordsForm):
    """On the fixture's own page, where the goat alone will do."""

    # How many of the fixture's parties were over when the form was opened.
    ended = NumberField(range(limits.PARTIES_IN_FIXTURE + 1), widget=forms.HiddenInput)

    def __init__(
        self, data: QueryDict | None, sides: Sequence[str], ended: int, rules: Rules, day: PaperDayField
    ) -> None:
        super().__init__(data, sides, rules, initial={"ended": ended})
        self.has_only_goat = "goat" in self.data
        self.fields["day"] = day
        self.fields["goat"] = GoatField(
            enumerate(sides), required=self.has_only_goat, widget=forms.HiddenInput
        )
        for each in self.record_fields:
            each.field.required = not self.has_only_goat

    @property
    def paper(self) -> Paper:
        return Paper(goat=self.cleaned_data["goat"]) if self.has_only_goat else super().paper

    def clean(self) -> None:
        if "ended" in self.errors or "goat" in self.errors:
            self.add_error(None, _("The form arrived incomplete. Check it and send it again."))
        elif not self.has_only_goat:
            super().clean()
        elif any(record is not None for record in map(self.cleaned_data.get, ("record0", "record1"))):
            self.add_error(None, _("Enter both records or name only the goat, not both."))
