"""Forms that correct a party's facts."""

from dataclasses import replace
from datetime import date, datetime

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.core.forms.fields import DayField, Form, GoatField, NameField, NoteField, NumberField
from scoring.core.names import Seats, name_key
from scoring.core.queries.players import players_by_key
from scoring.models import Party
from scoring.models.change import Facts, RoundFacts
from scoring.party.forms.entry import read_hand
from scoring.party.queries.facts import round_facts, rounds_with, started_fact
from scoring.party.queries.sheet import Sheet
from scoring.party.wording.paper import notes_on_day, notes_on_result, notes_on_start
from scoring.party.wording.rounds import holder_label, labelled, side_label
from scoring.rules.paper import remembers
from scoring.rules.replay import check_result
from scoring.rules.rounds import check_round
from scoring.rules.settings import Rules
from scoring.rules.step import Score


class SeatsForm(Form):
    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        super().__init__(data)
        self.table, self.league = sheet.party.table, sheet.party.league
        holders = (
            side[seat % len(side)] for side in labelled(sheet.seats) for seat in range(self.table.side_size)
        )
        for chair, holder in enumerate(holders, 1):
            name = "" if sheet.is_nameless else holder
            self.fields[f"name{chair}"] = NameField(label=_("In the seat of: %s") % holder, initial=name)
            self.fields[f"name{chair}"].widget.attrs["list"] = "known-players"

    def clean(self) -> None:
        self.check_seated_once(self.fields)

    @property
    def typed(self) -> dict[str, str]:
        """Each name as the league spells it."""
        known = players_by_key(self.league, self.cleaned_data.values())
        return {seat: str(known.get(name_key(name), name)) for seat, name in self.cleaned_data.items()}

    @property
    def seats(self) -> Seats:
        names, size = tuple(self.cleaned_data.values()), self.table.side_size
        return tuple(names[first : first + size] for first in range(0, len(names), size))


class FactsForm(Form):
    """Gives some of a party's facts."""

    @property
    def facts(self) -> Facts:
        raise NotImplementedError

    @property
    def notes(self) -> list[str]:
        """What looks like a slip in them."""
        return []


class DateForm(FactsForm):
    day = DayField(label=gettext_lazy("Date"))
    time = forms.TimeField(
        label=gettext_lazy("Time, if known"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    note = NoteField(label=gettext_lazy("Note"), required=False)

    def __init__(self, data: QueryDict | None, party: Party) -> None:
        when = party.when
        time = when.time().replace(second=0, microsecond=0, fold=0) if isinstance(when, datetime) else None
        super().__init__(data, initial={"day": party.day, "time": time, "note": party.note})
        self.party = party

    @property
    def facts(self) -> Facts:
        day, time = self.cleaned_data["day"], self.cleaned_data["time"]
        when: date | datetime = day if time is None else datetime.combine(day, time, self.party.league.zone)
        if (day, time) == (self.initial["day"], self.initial["time"]):
            when = self.party.when  # Keeps the seconds, which the form does not show.
        return {"started": started_fact(when), "note": self.cleaned_data["note"]}

    @property
    def notes(self) -> list[str]:
        day = self.cleaned_data["day"]
        return [] if day == self.party.day else notes_on_day(day, self.party.league.today)


class StartForm(FactsForm):
    """The numbers that a party continued from paper began with."""

    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        super().__init__(data)
        start = sheet.tally.start.as_shown(sheet.rules)
        self.rules, self.sides = sheet.rules, [side_label(names) for names in labelled(sheet.seats)]
        for side, label in enumerate(self.sides):
            written, remembered = start.written[side], start.remembered[side]
            self.fields[f"written{side}"] = NumberField(label=f"{_('Record')}: {label}", initial=written)
            if remembers(self.rules) or any(start.remembered):
                self.fields[f"remembered{side}"] = NumberField(
                    label=f"{_('Remembered')}: {label}", initial=remembered
                )
        self.fields["carried"] = NumberField(label=_("Carried (“eggs”), if any"), initial=start.carried)

    @property
    def facts(self) -> Facts:
        return {"start": self._start().to_json()}

    @property
    def notes(self) -> list[str]:
        return notes_on_start(self.rules, self._start(), self.sides)

    def _start(self) -> Score:
        data, sides = self.cleaned_data, range(len(self.sides))
        written, remembered = (
            tuple(data.get(f"{name}{side}", 0) for side in sides) for name in ("written", "remembered")
        )
        return Score(written, remembered, data["carried"]).as_shown(self.rules)


class ResultForm(FactsForm):
    """Final records that stand in place of the replay's. All blank gives the say back to the rounds."""

    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        super().__init__(data)
        self.sheet = sheet
        self.may_be_blank = sheet.goat is None and not sheet.is_result_alone
        self.sides = [side_label(names) for names in labelled(sheet.seats)]
        shown = sheet.rules.as_shown([side.result for side in sheet.sides])
        for side, label in enumerate(self.sides):
            self.fields[f"result{side}"] = NumberField(
                label=f"{_('Record')}: {label}", initial=shown[side], required=False
            )

    def clean(self) -> None:
        blank = [field for field, record in self.cleaned_data.items() if record is None]
        if self.errors or (len(blank) == len(self.fields) and self.may_be_blank):
            return
        for field in blank:
            self.add_error(field, _("Enter the record, even if it is 0."))
        if not blank:
            with self.blaming(None):
                check_result(tuple(self.cleaned_data.values()))

    @property
    def facts(self) -> Facts:
        records = list(self._records)
        return {"result": None if None in records else records}

    @property
    def notes(self) -> list[str]:
        records = self._records
        if None in records or records == self.sheet.result:
            return []
        return notes_on_result(self.sheet.rules, records, self.sides)

    @property
    def _records(self) -> tuple[int, ...]:
        return self.sheet.rules.as_shown(list(self.cleaned_data.values()))


class GoatForm(FactsForm):
    """The side that lost, whatever the sheet says."""

    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        super().__init__(data)
        self.fields["goat"] = GoatField(
            enumerate(map(side_label, labelled(sheet.seats))),
            label=_("Who was the goat?"),
            initial=sheet.goat,
        )

    @property
    def facts(self) -> Facts:
        return {"goat": self.cleaned_data["goat"]}


class PartnerHandsForm(Form):
    """Asks for the hands that the rules would need after a correction, and that were never entered."""

    def __init__(self, data: QueryDict, sheet: Sheet, wanted: Facts) -> None:
        self.table = sheet.party.table
        self.rules = Rules.from_json(wanted["rules"]) if "rules" in wanted else sheet.rules
        self.lacking = {
            f"partner-{each.uid}": each
            for each in rounds_with(sheet, wanted)
            if each.played.lacks_partner_hand(self.table, self.rules)
        }
        is_answered = not self.lacking or any(name in data for name in self.lacking)
        super().__init__(data if is_answered else None)
        self.rounds: dict[str, RoundFacts | None] = {}
        for name, each in self.lacking.items():
            holder = holder_label(each.played, each.played.out or 0, labelled(sheet.seats))
            label = f"{_('Round %d') % sheet.number_of(each)}: {holder}"
            self.fields[name] = forms.Field(label=label, required=False, widget=NumberField.widget)

    def clean(self) -> None:
        for name, each in self.lacking.items():
            with self.blaming(name):
                leftover = (read_hand(self.cleaned_data[name] or ""),)
                hands = tuple(entry or leftover for entry in each.played.hands)
                played = replace(each.played, hands=hands)
                check_round(played, self.table, self.rules)
                self.rounds[str(each.uid)] = round_facts(played)
