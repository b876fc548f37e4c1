import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from scoring.core.forms.fields import Form, NameField, NoteField, NumberField
from scoring.party.wording.settings import CHOICE_WORDS, PRESET_WORDS, SETTING_WORDS, Words
from scoring.rules.settings import FOR_TWO_SIDES, KEYS, NUMBERS, PRESETS, Rules

OWN = "own"
_CHOSEN_BESIDE = ("fish_tie", "agreed")  # Only a table's own preset fills these in.


@dataclass(frozen=True)
class Preset:
    key: str
    words: Words
    values: dict[str, str]  # What it fills in.

    @property
    def as_json(self) -> str:
        return json.dumps(self.values, ensure_ascii=False, separators=(",", ":"))


class RulesForm(Form):
    """Every setting. One that is not sent keeps its present value. `named` rules stand among the presets."""

    def __init__(
        self, data: Mapping[str, Any] | None, rules: Rules, named: Sequence[Rules] = (), *, sides: int = 2
    ) -> None:
        self.presets = _presets(named)
        initial = self._as_shown(rules)
        super().__init__(None if data is None else self._with_preset(initial, data), initial=initial)
        self.before, self.sides = rules, sides
        for key in SETTING_WORDS:
            self.fields[key] = _field(key)

    def carry_over(self, data: Mapping[str, Any]) -> None:
        """Opens with what was typed on another form."""
        self.initial = self._with_preset(dict(self.initial), data)

    @property
    def stored(self) -> dict[str, Any]:
        return self.before.to_json()

    def refill(self, values: dict[str, Any]) -> None:
        rules = Rules.from_json(self.typed | values)
        super().refill(self._as_shown(rules))

    @property
    def rules(self) -> Rules:
        return Rules.from_json({key: self.cleaned_data[key] for key in KEYS})

    @property
    def preset(self) -> Preset:
        return self._preset_for(self.data or self.initial)

    @property
    def line(self) -> dict[str, str]:
        """What stands for the folded form. `static/js/presets.js` keeps it in step."""
        shown = self.data or self.initial
        tie = CHOICE_WORDS["fish_tie"].get(shown["fish_tie"])
        return {
            "name": str(shown["name"] or self.preset.words.label),
            "numbers": f"{shown['threshold']}/{shown['limit']}",
            "tie": str(tie.label) if tie else "",
        }

    @property
    def departures(self) -> list[str]:
        """What is set otherwise than in Classic, where no preset of ours says so in its own words."""
        shown = self.data or self.initial
        if self.preset.key in PRESETS:
            return []
        return [
            f"{self[key].label} {_shown_as(key, shown[key])}"
            for key, usual in _usual_values(Rules()).items()
            if key != "name" and str(shown[key]).strip() != usual
        ]

    @property
    def fish_ties(self) -> list[tuple[object, Words]]:
        return list(CHOICE_WORDS["fish_tie"].items())

    @property
    def folded(self) -> list[tuple[forms.BoundField, bool]]:
        """Each with whether it needs two sides."""
        return [(self[key], key in FOR_TWO_SIDES) for key in self.fields if key != "fish_tie"]

    def _preset_for(self, shown: Mapping[str, Any]) -> Preset:
        """The one whose settings these are. House rules fill in nothing, and so fit any."""
        return next(
            preset
            for preset in self.presets
            if all(str(shown[key]).strip() == value for key, value in preset.values.items() if key != "deal")
        )

    def _as_shown(self, rules: Rules) -> dict[str, str]:
        typed = _as_typed(rules)
        return typed | dict.fromkeys(("preset", "filled_from"), self._preset_for(typed).key)

    def _with_preset(self, initial: dict[str, str], data: Mapping[str, Any]) -> dict[str, str]:
        """Without JavaScript a newly chosen preset has not filled in its settings, so that happens here."""
        typed = {key: data.get(key, value) for key, value in initial.items()}
        values = {preset.key: preset.values for preset in self.presets}
        if typed["preset"] != typed["filled_from"]:
            earlier = values.get(typed["filled_from"], {})
            for key, value in values.get(typed["preset"], {}).items():
                if typed[key] in (initial[key], earlier.get(key)):
                    typed[key] = value
        return typed


def _presets(named: Sequence[Rules]) -> list[Preset]:
    own = [Preset(f"named-{rules.name}", Words(rules.name), _as_typed(rules)) for rules in named]
    usual = [Preset(name, PRESET_WORDS[name], _usual_values(rules)) for name, rules in PRESETS.items()]
    return [*usual, *own, Preset(OWN, Words(_("House rules")), {})]


def _field(key: str) -> forms.Field:
    words = SETTING_WORDS[key]
    labels: dict[str, Any] = {"label": words.question, "help_text": words.example}
    if key in CHOICE_WORDS:
        choices = [(value or "", each.label) for value, each in CHOICE_WORDS[key].items()]
        if key == "deal":
            return forms.TypedChoiceField(
                choices=choices, coerce=int, empty_value=None, required=False, **labels
            )
        return forms.ChoiceField(choices=choices, **labels)
    if key in NUMBERS:
        return NumberField(NUMBERS[key], **labels)
    return (NameField if key == "name" else NoteField)(required=False, **labels)


def _as_typed(rules: Rules) -> dict[str, str]:
    return {key: "" if value is None else str(value) for key, value in rules.to_json().items()}


def _usual_values(preset: Rules) -> dict[str, str]:
    typed = _as_typed(preset)
    return {key: typed[key] for key in SETTING_WORDS if key not in _CHOSEN_BESIDE}


def _shown_as(key: str, typed: str) -> str:
    labels = {str(value or ""): str(words.label) for value, words in CHOICE_WORDS.get(key, {}).items()}
    return labels.get(typed, typed)
