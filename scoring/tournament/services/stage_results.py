"""A stage's results from paper, saved together. One that is refused keeps none of the others back."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.receipts import UndoneSince, is_repeat, was_saved
from scoring.core.services.shown_values import Seen
from scoring.core.services.transactions import writing
from scoring.models import Tournament
from scoring.party.services.corrections import Corrector
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.plan import Spot
from scoring.tournament.queries.state import State
from scoring.tournament.services.changing import reload_state
from scoring.tournament.services.paper import (
    PaperEntry,
    check_entry,
    entered_already,
    store_entries,
    with_stage_started,
)
from scoring.tournament.services.playing import spot_of


class FixtureChanged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("This fixture has changed meanwhile, so your result was not saved. Look at it again.")
        )


@dataclass
class Report:
    """By the fixtures' keys."""

    saved: list[str] = field(default_factory=list)
    there_already: list[str] = field(default_factory=list)
    refused: dict[str, Refusal] = field(default_factory=dict)


def fixture_mark(state: State, spot: Spot) -> str:
    """Changes with whatever must be seen before a result is entered. A further round is no such thing."""
    fixture = state.plan.at(spot)
    parties = [(each.uid, each.status, each.records, each.winner) for each in state.parties_of(fixture)]
    ruled = (fixture.walkover, fixture.dropped, fixture.day, state.contest.line_up(fixture))
    shown = (fixture.parties, parties, ruled, state.tournament.rules.shows_points(2))
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]


def enter_stage_results(
    tournament: Tournament, entries: Sequence[PaperEntry], marks: Mapping[str, str], seen: Seen, by: Corrector
) -> Report:
    """`marks` are those that the form showed. A stage that has not been started starts with its results."""
    league, report, typed = tournament.league, Report(), {"entries": entries}
    with writing(league):
        state, names = reload_state(tournament), Names(league)
        is_sent_again = was_saved(league, seen, typed)
        for entry in entries:
            try:
                if entered_already(state, entry):
                    report.there_already.append(entry.key)
                    continue
                _check(state, entry, marks[entry.key], names)
                if is_sent_again:  # A party in play whose result was taken back has its old mark again.
                    raise UndoneSince
                report.saved.append(entry.key)
            except Refusal as refusal:
                report.refused[entry.key] = refusal
        if report.saved and not is_repeat(league, seen, typed):
            store_entries(state, [entry for entry in entries if entry.key in report.saved], names, by)
        else:
            transaction.set_rollback(True)  # No phone needs to look again.
    return report


def _check(state: State, entry: PaperEntry, mark: str, names: Names) -> None:
    spot = spot_of(state.plan, entry.key)
    if mark != fixture_mark(state, spot):
        raise FixtureChanged
    check_entry(replace(state, contest=with_stage_started(state.contest, spot)), entry, names)
