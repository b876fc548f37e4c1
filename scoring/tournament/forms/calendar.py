"""Dating the stages, all by a rule or each by itself, and moving one fixture."""

from collections.abc import Sequence
from datetime import date

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring import limits
from scoring.core.forms.fields import DayField, Form, NumberField
from scoring.tournament.engine.calendar import stage_days

Days = dict[int, date | None]  # By stage.


class TimetableForm(Form):
    """Such as “Thursdays from 14 January, two stages an evening”."""

    first_day = DayField(label=gettext_lazy("The first evening"))
    weekdays = forms.TypedMultipleChoiceField(
        label=gettext_lazy("Days of the week"),
        choices=list(WEEKDAYS_ABBR.items()),
        coerce=int,
        required=False,
    )
    per_evening = NumberField(
        range(1, limits.STAGES_IN_TOURNAMENT + 1), label=gettext_lazy("Stages in an evening"), initial=1
    )

    def __init__(self, data: QueryDict | None, stages: Sequence[str], first_stage: int) -> None:
        super().__init__(data, initial={"first_stage": first_stage})
        self.stage_count = len(stages)
        self.fields["first_stage"] = forms.TypedChoiceField(
            label=_("Beginning with"), choices=list(enumerate(stages)), coerce=int
        )

    @property
    def weekday_ticks(self) -> list[tuple[int, object, bool]]:
        ticked = self["weekdays"].value() or ()
        return [(number, name, str(number) in ticked) for number, name in WEEKDAYS_ABBR.items()]

    @property
    def days(self) -> Days:
        data = self.cleaned_data
        days = stage_days(data["first_day"], data["weekdays"], data["per_evening"])
        return dict(zip(range(data["first_stage"], self.stage_count), days, strict=False))

    def clean(self) -> None:
        if not self.errors and any(day and day.year not in limits.YEARS for day in self.days.values()):
            self.add_error("first_day", _("The last stages would fall after the year %d.") % limits.YEARS[-1])


class StageDaysForm(Form):
    """Each field carries what it showed, so one that was not touched overwrites nothing."""

    def __init__(self, data: QueryDict | None, stages: Sequence[str], stored: Days) -> None:
        super().__init__(data, initial={f"day{stage}": day for stage, day in stored.items()})
        for stage, name in enumerate(stages):
            self.fields[f"day{stage}"] = DayField(label=name, required=False, show_hidden_initial=True)

    @property
    def days(self) -> Days:
        return {int(name.removeprefix("day")): self.cleaned_data[name] for name in self.changed_data}

    def clean(self) -> None:
        for name in [each for each in self.changed_data if each in self.cleaned_data]:
            stored, shown_as = self.initial.get(name), self[name].html_initial_name
            if self.data.get(shown_as) != str(stored or "") and self.cleaned_data[name] != stored:
                now = f"{stored:%d.%m.%Y}" if stored else _("left blank")
                self.add_error(
                    name, _("Meanwhile this became “%s”. Save again to put yours in its place.") % now
                )
                self.refill({shown_as: str(stored or "")})


class MoveForm(Form):
    moved_to = DayField(label=gettext_lazy("The new day"))

    def __init__(self, data: QueryDict | None, day: date | None, today: date) -> None:
        super().__init__(data, initial={"moved_to": max(day or today, today)})
        self.today = today

    def clean(self) -> None:
        if (self.cleaned_data.get("moved_to") or self.today) < self.today:
            message = _("That day has gone by. If it was played then, enter the result with its date.")
            self.add_error("moved_to", message)
