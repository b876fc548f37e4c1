from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from scoring.core.forms.fields import Form, NoteField, NumberField
from scoring.party.wording.settings import CHOICE_WORDS, PRESET_WORDS, SETTING_WORDS, Words
from scoring.rules.settings import KEYS, NUMBERS, PRESET_KEYS, PRESETS, Rules, preset_of

OWN = "own"
# What a preset has a say in. A tied fish is chosen beside it, and the agreements are free text.
_DEPARTING = tuple(key for key in KEYS if key not in ("fish_tie", "agreed"))


class RulesForm(Form):
    """Every setting. One that is not sent keeps its present value."""

    def __init__(self, data: Mapping[str, Any] | None, rules: Rules) -> None:
        initial = _as_shown(rules)
        super().__init__(None if data is None else _with_preset(initial, data), initial=initial)
        self.before = rules
        for key in KEYS:
            self.fields[key] = _field(key)
        classic = _as_typed(Rules())
        for key in _DEPARTING:
            self.fields[key].widget.attrs["data-classic"] = classic[key]

    def carry_over(self, data: Mapping[str, Any]) -> None:
        """Opens with what was typed on another form."""
        self.initial = _with_preset(dict(self.initial), data)

    @property
    def stored(self) -> dict[str, Any]:
        return self.before.to_json()

    def refill(self, values: dict[str, Any]) -> None:
        rules = Rules.from_json(self.typed | values)
        super().refill(_as_shown(rules))

    @property
    def rules(self) -> Rules:
        return Rules.from_json({key: self.cleaned_data[key] for key in KEYS})

    @property
    def preset(self) -> str:
        return str((self.data or self.initial)["preset"])

    @property
    def presets(self) -> list[tuple[str, Words, dict[str, str]]]:
        """Each with the values that it fills in."""
        named = [(name, PRESET_WORDS[name], _preset_values(name)) for name in PRESETS]
        return [*named, (OWN, Words(_("House rules"), _("As set under “More rules”.")), {})]

    @property
    def departures(self) -> list[str]:
        """How the settings as shown differ from the chosen preset. House rules are set against Classic."""
        shown, usual = self.data or self.initial, _departing_values(self.preset)
        return [
            f"{self[key].label}: {_shown_as(key, shown[key])}"
            for key in _DEPARTING
            if str(shown[key]).strip() != usual[key]
        ]

    @property
    def fish_ties(self) -> list[tuple[object, Words]]:
        return list(CHOICE_WORDS["fish_tie"].items())

    @property
    def folded(self) -> list[forms.BoundField]:
        return [self[key] for key in KEYS if key != "fish_tie"]


def _field(key: str) -> forms.Field:
    words = SETTING_WORDS[key]
    labels: dict[str, Any] = {"label": words.label, "help_text": words.example}
    if key in CHOICE_WORDS:
        choices = [(value or "", each.label) for value, each in CHOICE_WORDS[key].items()]
        if key == "deal":
            return forms.TypedChoiceField(
                choices=choices, coerce=int, empty_value=None, required=False, **labels
            )
        return forms.ChoiceField(choices=choices, **labels)
    return NumberField(NUMBERS[key], **labels) if key in NUMBERS else NoteField(required=False, **labels)


def _as_typed(rules: Rules) -> dict[str, str]:
    return {key: "" if value is None else str(value) for key, value in rules.to_json().items()}


def _as_shown(rules: Rules) -> dict[str, str]:
    return _as_typed(rules) | dict.fromkeys(("preset", "filled_from"), preset_of(rules) or OWN)


def _preset_values(name: str) -> dict[str, str]:
    return {key: value for key, value in _as_typed(PRESETS[name]).items() if key in PRESET_KEYS}


def _departing_values(preset: str) -> dict[str, str]:
    values = _as_typed(PRESETS.get(preset, Rules()))
    return {key: values[key] for key in _DEPARTING}


def _shown_as(key: str, typed: str) -> str:
    labels = {str(value or ""): str(words.label) for value, words in CHOICE_WORDS.get(key, {}).items()}
    return labels.get(typed, typed)


def _with_preset(initial: dict[str, str], data: Mapping[str, Any]) -> dict[str, str]:
    """Without JavaScript a newly chosen preset has not filled in its settings, so that happens here."""
    typed = {key: data.get(key, value) for key, value in initial.items()}
    chosen, filled_from = typed["preset"], typed["filled_from"]
    if "reset_rules" in data:
        return typed | _departing_values(chosen) | {"preset": chosen if chosen in PRESETS else "classic"}
    if chosen in PRESETS and chosen != filled_from:
        untouched = [initial, _preset_values(filled_from) if filled_from in PRESETS else initial]
        for key, value in _preset_values(chosen).items():
            if any(typed[key] == values[key] for values in untouched):
                typed[key] = value
    return typed
