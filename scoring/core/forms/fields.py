"""Fields that read what people type the same way on every form."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from http import HTTPStatus
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core import names
from scoring.core.errors import Refusal
from scoring.core.services.rate_limits import Throttled
from scoring.core.wording.errors import explain_error, quoted
from scoring.rules.errors import RuleError


class Renderer(TemplatesSetting):
    field_template_name = "forms/field.html"


class Form(forms.Form):
    use_required_attribute = False  # Our own messages are clearer than the browser's, and in our language.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        # For the page that shows the form.
        self.status = HTTPStatus.UNPROCESSABLE_ENTITY if self.is_bound else HTTPStatus.OK
        self.checked = ""  # Stands for the notes that the page shows, and comes back with the next Save.

    def refuse(self, refusal: Refusal, field: str | None = None) -> None:
        self.add_error(field, str(refusal))
        if isinstance(refusal, Throttled):
            self.status = HTTPStatus.TOO_MANY_REQUESTS

    def ask_to_check(self, notes: list[str], way_on: str = "") -> None:
        """Holds the form back until these very notes have been seen."""
        self.checked = hashlib.sha256(repr(notes).encode()).hexdigest()[:12] if notes else ""
        if notes and self.data.get("checked") != self.checked:
            self.add_error(None, "\n".join([*notes, way_on or _("If it is right, tap Save again.")]))

    @property
    def stored(self) -> dict[str, Any]:
        """For a form that changes something: each field's value before the change, as `typed` gives it."""
        return {name: self[name].initial for name in self.fields}

    @property
    def typed(self) -> dict[str, Any]:
        return dict(self.cleaned_data)

    def refill(self, values: dict[str, Any]) -> None:
        """Shows these values in place of those that were sent."""
        self.data = dict(self.data.items()) | values

    def check_seated_once(self, fields: Iterable[str]) -> None:
        seated: list[str] = []
        for field in fields:
            if name := self.cleaned_data.get(field):
                with self.blaming(field):
                    names.check_seated_once([seated, [name]])
                    seated.append(name)

    @contextmanager
    def blaming(self, field: str | None) -> Iterator[None]:
        """Shows a refusal beside this field, or above the form."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal, field)
        except RuleError as error:
            self.add_error(field, explain_error(error))


class _CheckedText(forms.Field):
    check: Callable[[str], str]

    def clean(self, value: Any) -> str:
        if not self.required and not names.tidy(value or ""):
            return ""
        try:
            return self.check(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class NameField(_CheckedText):
    widget = forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"})
    check = staticmethod(names.checked_name)


class NoteField(_CheckedText):
    widget = forms.Textarea(attrs={"rows": 2})
    check = staticmethod(names.checked_note)


class NumberField(forms.Field):
    """A whole number in ASCII digits. A blank is None, never 0."""

    widget = forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"})

    def __init__(self, allowed: range = range(limits.RECORD + 1), **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.allowed = allowed

    def clean(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        if not text and not self.required:
            return None
        if not re.fullmatch("[0-9]{1,9}", text) or int(text) not in self.allowed:
            bounds = {"least": self.allowed[0], "most": self.allowed[-1]}
            raise forms.ValidationError(_("Enter a whole number from %(least)d to %(most)d.") % bounds)
        return int(text)


class SwitchField(forms.TypedChoiceField):
    """A few choices side by side."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs["template_name"] = "forms/switch.html"
        super().__init__(**kwargs)


class GoatField(SwitchField):
    """One of these sides or chairs, by its number."""

    def __init__(self, choices: Iterable[tuple[int, str]], **kwargs: Any) -> None:
        errors = dict.fromkeys(("required", "invalid_choice"), _("Choose who was the goat."))
        super().__init__(choices=list(choices), coerce=int, empty_value=None, error_messages=errors, **kwargs)


class DayField(forms.DateField):
    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    input_formats = ["%Y-%m-%d", "%d.%m.%Y"]

    def to_python(self, value: Any) -> date | None:
        try:
            day = super().to_python(value)
            if day is None or day.year in limits.YEARS:
                return day
        except forms.ValidationError:
            pass
        raise forms.ValidationError(_("%s is not a date.") % quoted(value))


class CodeField(forms.Field):
    """The code that a host may ask of whoever starts a league."""

    widget = forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none"})

    def __init__(self, initial: str | None = None) -> None:
        super().__init__(
            required=False,
            initial=initial,
            label=_("Code for a new league"),
            help_text=_("Ask whoever runs this server."),
        )
