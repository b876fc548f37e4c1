from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import uuid4, uuid5

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.core.forms.fields import (
    DayField,
    Form,
    GoatField,
    NameField,
    NoteField,
    NumberField,
    SwitchField,
)
from scoring.core.names import SeatedTwice, Seats
from scoring.core.wording.errors import explain_error
from scoring.party.forms.rules import RulesForm
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now
from scoring.party.wording.paper import notes_on_day, notes_on_result, notes_on_start
from scoring.party.wording.rounds import labelled, side_label
from scoring.rules.errors import GoatNeedsTwoSides
from scoring.rules.ranking import rank
from scoring.rules.replay import check_result, reached_limit
from scoring.rules.settings import Rules
from scoring.rules.step import Score

CHAIRS = (1, 2, 3, 4)  # In pairs, 1 and 2 are partners, and so are 3 and 4.


class PartyKind(StrEnum):
    NEW = "new"
    PAPER = "paper"
    FINISHED = "finished"


_TITLES = {
    PartyKind.NEW: gettext_lazy("New party"),
    PartyKind.PAPER: gettext_lazy("Continue from paper"),
    PartyKind.FINISHED: gettext_lazy("Enter a finished party"),
}


class KnownResult(StrEnum):
    """Of a finished party."""

    RECORDS = "records"
    GOAT = "goat"


class Chair(NamedTuple):
    number: int
    name: forms.BoundField
    numbers: list[forms.BoundField]  # A pair's numbers stand under its second name.


class NewPartyForm(Form):
    id = forms.UUIDField(widget=forms.HiddenInput)
    time_zone = forms.Field(widget=forms.HiddenInput, required=False)
    mode = forms.ChoiceField(
        choices=[("pairs", gettext_lazy("Two pairs")), ("alone", gettext_lazy("Each for themselves"))]
    )

    def __init__(
        self,
        data: QueryDict | None,
        kind: PartyKind,
        rules: Rules,
        initial: dict[str, Any],
        named: Sequence[Rules] = (),
    ) -> None:
        super().__init__(data, initial={"id": uuid4(), "mode": "pairs"} | initial)
        self.kind = kind
        self.rules_form = RulesForm(data, rules, named)
        for chair in CHAIRS:
            self.fields[f"name{chair}"] = NameField(label=_("Player %d") % chair, required=False)
            self.fields[f"name{chair}"].widget.attrs |= {
                "list": "known-players",
                "placeholder": _("Player %d") % chair,
            }
            if kind is not PartyKind.NEW:
                self.fields[f"written{chair}"] = NumberField(label=_("Record"), required=False)
            if kind is PartyKind.PAPER:
                self.fields[f"remembered{chair}"] = NumberField(label=_("Remembered"), required=False)
        if kind is PartyKind.PAPER:
            self.fields["carried"] = NumberField(label=_("Carried (“eggs”), if any"), required=False)
        if kind is PartyKind.FINISHED:
            self._add_goat_fields()
            self.fields["day"] = DayField(label=_("Date"))
            self.fields["note"] = NoteField(label=_("Note"), required=False)

    @property
    def columns(self) -> list[list[Chair]]:
        chairs = [
            Chair(
                chair,
                self[f"name{chair}"],
                [self[name] for name in self.fields if name in _numbers_of(chair)],
            )
            for chair in CHAIRS
        ]
        return [chairs[:2], chairs[2:]]

    @property
    def title(self) -> str:
        return str(_TITLES[self.kind])

    @property
    def other_kinds(self) -> list[tuple[PartyKind, str]]:
        return [(kind, str(title)) for kind, title in _TITLES.items() if kind is not self.kind]

    @property
    def extras(self) -> list[forms.BoundField]:
        return [self[name] for name in ("carried", "day", "note", "code") if name in self.fields]

    def clean(self) -> None:
        rules_are_valid = self.rules_form.is_valid()
        if self.errors.keys() & {"id", "mode", "known"}:
            self.add_error(None, _("The form arrived incomplete. Check it and send it again."))
            self.data = {**dict(self.data.items()), "id": uuid4()}
            return
        if not self._is_nameless:
            self._check_names()
        if self._knows_only_goat:
            self._check_goat()
        elif self.kind is not PartyKind.NEW and not self.errors:
            self._check_records(self.rules_form.rules if rules_are_valid else None)
        if not rules_are_valid:
            self.add_error(None, _("Check the rules."))
        if not self.errors:
            way_on = _("If it is right, tap Start again.") if self.kind is PartyKind.PAPER else ""
            self.ask_to_check(self._notes(), way_on)

    def carry_over(self, data: QueryDict) -> None:
        """Opens with what was typed on the form for another kind of party."""
        self.initial.update({name: data[name] for name in self.fields if name in data and name != "id"})
        self.rules_form.carry_over(data)

    @property
    def names(self) -> list[str]:
        return [name for side in self._seats() for name in side]

    def draft(self, today: date) -> PartyDraft:
        data, seats, rules = self.cleaned_data, self._seats(), self.rules_form.rules
        goat = self._goat() if self._knows_only_goat else None
        result = self._records() if self.kind is PartyKind.FINISHED and goat is None else None
        start = self._start() if self.kind is PartyKind.PAPER else None
        day = data.get("day", today)
        # Sent twice, the form makes one party; sent again with other names after going Back, another.
        pairs = self._is_nameless and data["mode"] == "pairs"
        uid = uuid5(data["id"], repr((seats, pairs, rules, start, result or goat, data.get("day"))))
        started = now() if day == today else day
        note = data.get("note", "")
        return PartyDraft(
            seats, rules, started, uid, start=start, result=result, note=note, goat=goat, nameless_pairs=pairs
        )

    def blame_seated_twice(self, refusal: SeatedTwice) -> None:
        chair = max(chair for chair in CHAIRS if self.cleaned_data.get(f"name{chair}") == refusal.name)
        self.add_error(f"name{chair}", str(refusal))

    def _add_goat_fields(self) -> None:
        self.fields["known"] = SwitchField(
            label=_("What is known of it?"),
            choices=[(KnownResult.RECORDS, _("The records")), (KnownResult.GOAT, _("Only the goat"))],
            initial=KnownResult.RECORDS,
        )
        self.fields["goat"] = GoatField([(chair, str(chair)) for chair in CHAIRS], required=False)
        if self._knows_only_goat:
            # They are out of sight, so a slip in one could not be mended.
            for chair in CHAIRS:
                self.fields[f"written{chair}"] = forms.Field(
                    label=_("Record"), required=False, widget=NumberField.widget
                )

    @property
    def _knows_only_goat(self) -> bool:
        return self.kind is PartyKind.FINISHED and self.data.get("known") == KnownResult.GOAT

    def _goat(self) -> int | None:
        """A pair's choice stands under its second name. The one under its first is out of sight."""
        chair = self.cleaned_data.get("goat")
        return next((index for index, side in enumerate(self._sides()) if chair == side[-1]), None)

    @property
    def _is_nameless(self) -> bool:
        """A finished party with no names would count for nothing."""
        is_blank = all(self.cleaned_data.get(f"name{chair}") == "" for chair in CHAIRS)
        return is_blank and self.kind is not PartyKind.FINISHED

    def _sides(self) -> list[tuple[int, ...]]:
        if self.cleaned_data["mode"] == "pairs":
            return [CHAIRS[:2], CHAIRS[2:]]
        if self._is_nameless:
            scored: list[tuple[int, ...]] = [(chair,) for chair in CHAIRS if self._has_numbers(chair)]
            return scored if len(scored) > 1 else [CHAIRS[:1], CHAIRS[1:2]]
        return [(chair,) for chair in CHAIRS if self.cleaned_data.get(f"name{chair}") != ""]

    def _seats(self) -> Seats:
        if self._is_nameless:
            return ((),) * len(self._sides())
        return tuple(tuple(self.cleaned_data[f"name{chair}"] for chair in side) for side in self._sides())

    def _numbers(self, name: str) -> tuple[int, ...]:
        return tuple(self.cleaned_data[f"{name}{side[-1]}"] or 0 for side in self._sides())

    def _records(self) -> tuple[int, ...]:
        return self.rules_form.rules.as_shown(self._numbers("written"))

    def _start(self) -> Score:
        typed = Score(
            self._numbers("written"), self._numbers("remembered"), self.cleaned_data["carried"] or 0
        )
        return typed.as_shown(self.rules_form.rules)

    def _notes(self) -> list[str]:
        rules, sides = self.rules_form.rules, [side_label(names) for names in labelled(self._seats())]
        notes = []
        if self.kind is PartyKind.PAPER:
            notes += notes_on_start(rules, self._start(), sides)
        if self.kind is PartyKind.FINISHED:
            notes += notes_on_day(self.cleaned_data["day"], self.initial["day"])
            if not self._knows_only_goat:
                notes += notes_on_result(rules, self._records(), sides)
        return notes

    def _check_names(self) -> None:
        blank = [chair for chair in CHAIRS if self.cleaned_data.get(f"name{chair}") == ""]
        if self.cleaned_data["mode"] == "pairs" and blank:
            self.add_error(
                f"name{blank[0]}", _("Pairs need four names. With fewer, choose “Each for themselves”.")
            )
        elif scored := [chair for chair in blank if self._has_numbers(chair)]:
            for chair in scored:
                self.add_error(f"name{chair}", _("Enter a name, or erase the numbers under it."))
        elif len(blank) > 2:
            self.add_error(f"name{blank[0]}", _("Enter at least two names."))
        self.check_seated_once(f"name{chair}" for chair in CHAIRS)

    def _has_numbers(self, chair: int) -> bool:
        numbers = (self.cleaned_data.get(name) for name in _numbers_of(chair))
        return not self._knows_only_goat and any(number is not None for number in numbers)

    def _check_goat(self) -> None:
        if self.errors:
            return
        if len(self._sides()) != 2:
            self.add_error("known", explain_error(GoatNeedsTwoSides()))
        elif self._goat() is None:
            self.add_error("goat", _("Choose who was the goat."))

    def _check_records(self, rules: Rules | None) -> None:
        fields = [f"written{side[-1]}" for side in self._sides()]
        for field in fields:
            if self.cleaned_data[field] is None:
                self.add_error(field, _("Enter the record, even if it is 0."))
        if self.errors:
            return
        records = self._numbers("written")
        goats_field = fields[rank(records).goats[0]]
        if self.kind is PartyKind.FINISHED:
            with self.blaming(goats_field):
                check_result(records)
        elif rules and reached_limit(rules, self._start()):
            self.add_error(
                goats_field,
                _("This has reached the limit of %d. Enter it as a finished party.") % rules.limit,
            )


def _numbers_of(chair: int) -> tuple[str, str]:
    return f"written{chair}", f"remembered{chair}"
