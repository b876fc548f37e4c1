"""A stage's results on one screen: a date, and for each fixture a line for each party.

A field's name has its fixture's key and its party's number, so that what was typed for one party is never
taken for another's, whatever has happened since.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.forms.fields import Form
from scoring.rules.settings import Rules
from scoring.tournament.engine.plan import Spot
from scoring.tournament.forms.paper import PaperDayField, RecordsForm
from scoring.tournament.queries.state import FIXTURE_KEY, State, fixture_key
from scoring.tournament.services.paper import PaperEntry, ended_parties, has_room_for_paper
from scoring.tournament.services.stage_results import fixture_mark

_RECORD_FIELD = re.compile(f"({FIXTURE_KEY})-([1-9][0-9]?)-record[01]")


class Typed(NamedTuple):
    """What was sent for one fixture."""

    sent: Mapping[str, str]  # The whole form.
    lines: dict[int, tuple[str, ...]]  # By the party's number, without the blank ones.


def typed_by_fixture(sent: Mapping[str, str]) -> dict[str, Typed]:
    lines: dict[str, dict[int, tuple[str, ...]]] = defaultdict(dict)
    for name, text in sent.items():
        if text.strip() and (found := _RECORD_FIELD.fullmatch(name)):
            key, number = found.groups()
            lines[key][int(number)] = tuple(sent.get(f"{key}-{number}-record{side}", "") for side in (0, 1))
    return {key: Typed(sent, dict(sorted(each.items()))) for key, each in lines.items()}


class StageDayForm(Form):
    def __init__(self, data: Mapping[str, str] | None, state: State, stage: int) -> None:
        super().__init__(data)
        self.fields["day"] = PaperDayField(state, state.plan.day_of(stage))


class PartyLine(RecordsForm):
    def __init__(
        self, typed: Typed | None, key: str, number: int, sides: Sequence[str], rules: Rules
    ) -> None:
        prefix, data = f"{key}-{number}", None
        if typed and number in typed.lines:
            data = {f"{prefix}-record{side}": text for side, text in enumerate(typed.lines[number])}
            data["checked"] = typed.sent.get(f"{prefix}-checked", "")  # Each line is confirmed by itself.
        super().__init__(data, sides, rules, prefix=prefix)
        self.number = number
        # A second Save would also confirm a slip that is out of sight.
        self.way_on = _("Correct it, or tick that it is right.")

    @property
    def slips(self) -> list[str]:
        blank = [field for field in self.record_fields if field.errors and not field.data.strip()]
        mistyped = (error for field in self.record_fields if field not in blank for error in field.errors)
        missing = [_("One number is missing. Enter both, even a 0.")] if blank else []
        return list(dict.fromkeys(map(str, [*mistyped, *missing, *self.non_field_errors()])))


class FixtureForm(Form):
    """Bound only if something was typed for it."""

    def __init__(self, typed: Typed | None, state: State, spot: Spot, sides: Sequence[str]) -> None:
        fixture = state.plan.at(spot)
        self.key = key = fixture_key(state.plan, spot.stage, fixture)
        super().__init__(typed.sent if typed else None, prefix=key)
        self.mark, self.mark_sent = fixture_mark(state, spot), self.data.get(f"{key}-mark", "")
        self.next_party = len(ended_parties(state, fixture)) + 1
        self.offered = range(self.next_party, self.next_party + _parties_possible(state, spot))
        self.texts = typed.lines if typed else {}
        self._lines = {
            number: PartyLine(typed, key, number, sides, state.tournament.rules)
            for number in {*self.offered, *self.texts}
        }
        if fixture.day:
            self.fields["day"] = PaperDayField(state, fixture.day, _("Date of this fixture"))

    @property
    def lines(self) -> list[PartyLine]:
        return [self._lines[number] for number in self.offered]

    @property
    def strays(self) -> list[tuple[str, ...]]:
        """What was typed for parties that have no line any more."""
        return [texts for number, texts in self.texts.items() if number not in self.offered]

    @property
    def is_stale(self) -> bool:
        return self.is_bound and self.mark_sent != self.mark

    @property
    def is_sound(self) -> bool:
        return self.is_valid() and all(self._lines[number].is_valid() for number in self.texts)

    @property
    def has_own_day(self) -> bool:
        return "day" in self.fields

    def entry(self, stage_day: date | None) -> PaperEntry:
        papers = tuple(self._lines[number].paper for number in self.texts)
        return PaperEntry(self.key, papers, min(self.texts) - 1, self.cleaned_data.get("day", stage_day))

    def clean(self) -> None:
        first = min(*self.texts, self.next_party)
        if skipped := set(range(first, max(self.texts))).difference(self.texts):
            self.add_error(None, _("Party %d is blank. Enter the parties in their order.") % min(skipped))


def _parties_possible(state: State, spot: Spot) -> int:
    contest, fixture = state.contest, state.plan.at(spot)
    if not has_room_for_paper(contest, spot):
        return 0
    if state.plan.ended_early:  # Only the one in play.
        return 1
    return state.plan.best_of_at(fixture) - sum(contest.verdict(fixture).wins)
