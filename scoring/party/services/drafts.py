from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import NamedTuple
from uuid import UUID

from scoring.core.names import Seats
from scoring.party.queries.sheet import Sheet
from scoring.rules.replay import Tally, is_early_result, replay
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Score


class SentPlayer(NamedTuple):
    """A player as a phone knows them. A newcomer has only a name."""

    id: int | None
    name: str
    other_than: int | None = None  # The player whose former name a newcomer takes over.


SentSeats = tuple[tuple[SentPlayer, ...], ...]


@dataclass(frozen=True, slots=True)
class PartyDraft:
    """A party that has been read and checked, from a form or a file, and is not stored yet."""

    seats: Seats  # Each is empty where nobody is named.
    rules: Rules
    started: date | datetime
    uid: UUID | None = None
    rounds: tuple[Round, ...] = ()
    start: Score | None = None
    result: tuple[int, ...] | None = None
    abandoned: bool = False
    note: str = ""
    follows: UUID | None = None  # What a file names as the party before it, which may be unknown.
    goat: int | None = None  # The side that the table named, in place of a result.
    finished: bool = False  # Early.
    nameless_pairs: bool = False  # With no names, the seats cannot say so.

    @property
    def has_outcome(self) -> bool:
        """It is entered as finished, by its records or by its goat."""
        return self.result is not None or self.goat is not None

    @property
    def has_early_result(self) -> bool:
        return self.result is not None and is_early_result(self.rules, self.tally(), self.result)

    @property
    def table(self) -> Table:
        return Table.of(self.seats) if any(self.seats) else Table(len(self.seats), self.nameless_pairs)

    def has_rules(self, rules: Rules) -> bool:
        return self.rules.dealt_for(self.table.players) == rules.dealt_for(self.table.players)

    def day_in(self, zone: tzinfo) -> date:
        return self.started.astimezone(zone).date() if isinstance(self.started, datetime) else self.started

    def tally(self) -> Tally:
        return replay(
            self.rules,
            self.table,
            self.rounds,
            start=self.start,
            result=self.result,
            abandoned=self.abandoned,
            goat=self.goat,
            finished=self.finished,
        )


def draft_of(sheet: Sheet) -> PartyDraft:
    party = sheet.party
    return PartyDraft(
        seats=sheet.seats,
        rules=sheet.rules,
        started=party.when,
        uid=party.uid,
        rounds=tuple(each.played for each in sheet.rounds),
        start=party.start(sheet.sides) if sheet.is_from_paper else None,
        result=sheet.result,
        goat=sheet.goat,
        abandoned=party.abandoned,
        finished=party.finished_early,
        note=party.note,
        nameless_pairs=sheet.is_nameless and party.pairs,
    )
