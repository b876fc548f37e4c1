"""The form that sets a tournament up. It is drawn again as it is filled in, to say what formats mean."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.forms.fields import Form, NameField, NumberField
from scoring.models import Player
from scoring.party.forms.rules import RulesForm
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import FLEXIBLE, check_count, check_stage_count
from scoring.tournament.engine.errors import Impossible
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages, usual_stages
from scoring.tournament.engine.plan import Plan, PlayOff
from scoring.tournament.engine.size import FEWEST_FOR_THIRD_PLACE, size_of
from scoring.tournament.forms import groups_and_playoff as parts
from scoring.tournament.forms.name_lists import Entry
from scoring.tournament.forms.who_came import Company
from scoring.tournament.services.setting_up import Pairing, TournamentSetup
from scoring.tournament.wording import labels as words
from scoring.tournament.wording.errors import explain_impossible, in_words

_SEEDED = (Format.KNOCKOUT, Format.SWISS)
# The first of each is the default.
_CHOICES = {
    "format": (gettext_lazy("Format"), {format.value: name for format, name in words.FORMAT_NAMES.items()}),
    "entry": (
        gettext_lazy("Who meets"),
        {"pairs": gettext_lazy("Fixed pairs"), "alone": gettext_lazy("One against one")},
    ),
    "pairing": (
        gettext_lazy("Pairs are made"),
        {"lot": gettext_lazy("By lot"), "rating": gettext_lazy("By rating"), "hand": gettext_lazy("By hand")},
    ),
    "seeding": (
        gettext_lazy("Seeding"),
        {"rating": gettext_lazy("By rating"), "lot": gettext_lazy("By lot")},
    ),
    "cycles": (gettext_lazy("Each meets each"), {"1": gettext_lazy("Once"), "2": gettext_lazy("Twice")}),
    "third_place": (
        gettext_lazy("Fixture for third place"),
        {"yes": gettext_lazy("Play it"), "no": gettext_lazy("Do without")},
    ),
    "best_of": (gettext_lazy("A fixture is"), words.BEST_OF),
    "playoff_best_of": (gettext_lazy("A fixture of the play-off is"), words.BEST_OF),
}
_DEFAULTS = {name: next(iter(choices)) for name, (_label, choices) in _CHOICES.items()}


class FormatOffer(NamedTuple):
    format: Format
    name: str
    idea: str
    means: str  # For those who have come. If it does not suit them, why not.
    suits: bool


class TournamentForm(Form):
    title = NameField(label=gettext_lazy("The tournament’s name"))  # The rules beside it have a `name` too.
    names = forms.Field(
        label=gettext_lazy("Type or paste other names"),
        help_text=gettext_lazy(
            "One on each line, or all on one line with commas. "
            "Write a pair on one line, with a plus between the names."
        ),
        widget=forms.Textarea(attrs={"rows": 5, "autocapitalize": "words", "spellcheck": "false"}),
        required=False,
    )
    by_hand = forms.Field(
        label=gettext_lazy("Pairs, one on each line"),
        widget=forms.Textarea(attrs={"rows": 4, "spellcheck": "false"}),
        required=False,
    )
    stages = NumberField(range(1, 1000), required=False)
    groups = NumberField(range(1, 1000), label=gettext_lazy("Groups"), required=False)
    playoff = NumberField(range(1000), label=gettext_lazy("Play-off"), required=False)
    tables = NumberField(
        limits.TABLES,
        label=gettext_lazy("Number of tables"),
        help_text=gettext_lazy(
            "Leave it blank if there are enough for all. Otherwise some wait for a free one."
        ),
        required=False,
    )

    def __init__(
        self,
        sent: QueryDict | None,
        known: Mapping[str, Player],
        rules: Rules,
        named: Sequence[Rules],
        initial: dict[str, Any],
    ) -> None:
        """`known` has the league's players by the keys of their names."""
        super().__init__(sent and _DEFAULTS | sent.dict(), initial=_DEFAULTS | initial)
        self.rules_form = RulesForm(sent, rules, named)
        ticked = sent.getlist("here") if sent else initial.get("here", ())
        self.company = Company(known, set(ticked), self["names"].value() or "")
        for name, (label, choices) in _CHOICES.items():
            self.fields[name] = forms.ChoiceField(label=label, choices=list(choices.items()))

    @classmethod
    def preview(
        cls, sent: QueryDict, known: Mapping[str, Player], rules: Rules, named: Sequence[Rules]
    ) -> "TournamentForm":
        """What was typed so far, with no errors."""
        form = cls(None, known, rules, named, sent.dict() | {"here": sent.getlist("here")})
        form.rules_form = RulesForm(sent, rules, named)
        return form

    @property
    def switches(self) -> list[tuple[forms.BoundField, str, bool]]:
        """Each with its choice, and whether the chosen format asks for it."""
        playoff = self._playoff_size(self.chosen)
        is_asked = {
            "entry": self.chosen is not Format.MIXER,
            "pairing": self.has_pairs,
            "seeding": self._is_seeded,
            "cycles": self.chosen is Format.ROUND_ROBIN,
            "third_place": self.chosen is Format.KNOCKOUT or playoff >= FEWEST_FOR_THIRD_PLACE,
            "best_of": True,
            "playoff_best_of": bool(playoff),
        }
        return [(self[name], self._choice(name), is_shown) for name, is_shown in is_asked.items()]

    @property
    def chosen(self) -> Format:
        return Format(self._choice("format"))

    @property
    def has_pairs(self) -> bool:
        return self._has_pairs(self.chosen)

    @property
    def offers(self) -> list[FormatOffer]:
        return [self._offer(format) for format in words.FORMAT_NAMES]

    @property
    def stage_choices(self) -> parts.Choices:
        """The first has no value, and so follows the number of people."""
        format, count = self.chosen, self._count(self.chosen)
        if format not in FLEXIBLE or count not in ENTRANTS[format]:
            return {}
        sizes = {
            str(stages): words.describe_size(size_of(self._outline(format, stages), count))
            for stages in range(1, most_stages(format, count) + 1)
        }
        return {"": _("As usual: %s") % sizes[str(usual_stages(format, count))], **sizes}

    @property
    def part_choices(self) -> list[tuple[forms.BoundField, parts.Choices]]:
        """Of the groups and of the play-off, where there is a choice."""
        format, count = self.chosen, self._count(self.chosen)
        groups, sizes = parts.group_choices(format, count), parts.playoff_choices(format, count)
        if usual := parts.usual_playoff(count, self._group_count(format)):
            sizes = {"": _("As usual: %s") % sizes[str(usual)].lower(), **sizes}
        elif sizes and self["playoff"].value() != "0":  # Left blank, it follows the groups.
            sizes = {"": sizes.pop("0"), **sizes}
        offered = [(self["groups"], groups), (self["playoff"], sizes)]
        return [
            (field, choices) for field, choices in offered if len(choices) > 1 or (choices and field.value())
        ]

    @property
    def meaning(self) -> str:
        """Of the groups and the play-off that are chosen."""
        has_parts = self._group_count(self.chosen) > 1 or self._playoff_size(self.chosen)
        offer = self._offer(self.chosen)
        return offer.means if has_parts and offer.suits else ""

    def clean(self) -> None:
        if not self.rules_form.is_valid():
            self.add_error(None, _("Check the rules below."))
        with self.blaming("names"):
            self.company.entries()
        if "names" not in self.errors:
            with self.blaming("format"):
                self._check_count(self.chosen)
        if self.errors:
            return
        with self.blaming("by_hand"):
            self._entered()
        for field, choices in self.part_choices:
            if self.cleaned_data[field.name] is not None and field.value() not in choices:
                self.add_error(field.name, _("That does not suit this many entrants. Choose again."))
        if self.chosen in FLEXIBLE and self.cleaned_data["stages"]:
            with self.blaming("stages"), in_words({}):
                check_stage_count(self.chosen, self._count(self.chosen), self.cleaned_data["stages"])

    @property
    def setup(self) -> TournamentSetup:
        data, format = self.cleaned_data, self.chosen
        return TournamentSetup(
            data["title"],
            self.rules_form.rules,
            replace(self._outline(format, data["stages"]), tables=data["tables"]),
            tuple(self._entered()),
            Pairing(data["pairing"]) if self.has_pairs else None,
            seeds_by_rating=self._is_seeded and data["seeding"] == "rating",
        )

    def _choice(self, name: str) -> str:
        value = self[name].value()
        return str(value if value in _CHOICES[name][1] else _DEFAULTS[name])

    def _has_pairs(self, format: Format) -> bool:
        return format is not Format.MIXER and self._choice("entry") == "pairs"

    def _count(self, format: Format) -> int:
        return len(self.company.people) // (2 if self._has_pairs(format) else 1)

    @property
    def _is_seeded(self) -> bool:
        return self.chosen in _SEEDED or self._group_count(self.chosen) > 1

    def _group_count(self, format: Format) -> int:
        count, typed = self._count(format), self["groups"].value()
        if typed and typed in parts.group_choices(format, count):
            return int(typed)
        return parts.usual_groups(count) if format is Format.ROUND_ROBIN else 1

    def _playoff_size(self, format: Format) -> int:
        count, typed = self._count(format), self["playoff"].value()
        if typed in parts.playoff_choices(format, count):
            return int(typed)
        return parts.usual_playoff(count, self._group_count(format))

    def _outline(self, format: Format, stages: int | None) -> Plan:
        groups, playoff = self._group_count(format), self._playoff_size(format)
        has_final = format is Format.KNOCKOUT or playoff
        return Plan(
            format,
            (),
            best_of=int(self._choice("best_of")),
            stage_count=stages or usual_stages(format, self._count(format)) if format in FLEXIBLE else 0,
            cycles=int(self._choice("cycles")) if format is Format.ROUND_ROBIN else 1,
            third_place=not has_final or self._choice("third_place") == "yes",
            groups=((),) * groups if groups > 1 else (),
            playoff=PlayOff(playoff, int(self._choice("playoff_best_of"))) if playoff else None,
        )

    def _offer(self, format: Format) -> FormatOffer:
        name, idea = str(words.FORMAT_NAMES[format]), str(words.FORMAT_IDEAS[format])
        try:
            self._check_count(format)
        except Refusal as refusal:
            return FormatOffer(format, name, idea, str(refusal) if self.company.people else "", suits=False)
        count, typed = self._count(format), self["stages"].value()
        is_chosen = format is self.chosen and typed and typed in self.stage_choices
        outline = self._outline(format, int(typed) if is_chosen else None)
        means = words.describe_outline(outline, count, pairs=self._has_pairs(format))
        return FormatOffer(format, name, idea, means, suits=True)

    def _check_count(self, format: Format) -> None:
        if self._has_pairs(format) and len(self.company.people) % 2:
            raise Refusal(
                _("Pairs need an even number of players, and there are %d.") % len(self.company.people)
            )
        try:
            check_count(format, self._count(format), in_groups=format is Format.ROUND_ROBIN)
        except Impossible as error:
            unit = f" {_('A pair is one entrant.')}" if self._has_pairs(format) else ""
            raise Refusal(explain_impossible(error, {}) + unit) from error

    def _entered(self) -> list[Entry]:
        """Pairs written in the list of names stand, however the rest are made."""
        if not self.has_pairs:
            return [(name,) for name in self.company.people]
        if self._choice("pairing") == Pairing.HAND:
            return self.company.paired(self["by_hand"].value() or "")
        return self.company.entries()
