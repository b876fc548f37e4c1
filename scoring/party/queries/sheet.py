"""One party with everything that was entered and everything that follows from it."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from scoring.core.names import name_key
from scoring.core.queries.lookup import find_party
from scoring.models import League, Party, Player, Side
from scoring.models.party import Status
from scoring.party.queries.rounds import Entered, rounds_of
from scoring.party.queries.sequels import predecessor_of, sequel_of
from scoring.party.queue import Queue
from scoring.party.signals import fixture_facts
from scoring.rules.replay import Tally
from scoring.rules.settings import Rules
from scoring.rules.step import Score

_SHEETS_AT_ONCE = 100  # Few enough to die young: survivors make the garbage collector walk everything.


@dataclass(frozen=True)
class Sheet:
    party: Party
    sides: list[Side]
    entered: list[Entered]

    @cached_property
    def rounds(self) -> list[Entered]:
        return [each for each in self.entered if not each.hidden]

    @cached_property
    def tally(self) -> Tally:
        return self.party.tally(self.sides, (each.played for each in self.rounds))

    @cached_property
    def rules(self) -> Rules:
        return self.party.rules

    @cached_property
    def seats(self) -> tuple[tuple[str, ...], ...]:
        """Each is empty where nobody is named."""
        return tuple(side.names for side in self.sides)

    @property
    def is_nameless(self) -> bool:
        return self.sides[0].first_id is None

    @property
    def chairs(self) -> list[list[int | None]]:
        """Who sits in each chair, by id."""
        return [[side.first_id, side.second_id][: self.party.table.side_size] for side in self.sides]

    @cached_property
    def previous(self) -> Party | None:
        return predecessor_of(self.party)

    @cached_property
    def sequel(self) -> Party | None:
        return sequel_of(self.party)

    @cached_property
    def fixture(self) -> dict[str, Any] | None:
        return fixture_facts(self.party)

    @property
    def seated(self) -> list[str]:
        return [name for side in self.seats for name in side]

    @property
    def queue(self) -> Queue:
        return Queue.from_json(self.party.queue).beside(self.seated, name_key)

    @property
    def result(self) -> tuple[int, ...] | None:
        return self.party.result(self.sides)

    @property
    def goat(self) -> int | None:
        """The side that the table named."""
        return self.party.goat

    @property
    def last_id(self) -> UUID | None:
        return self.rounds[-1].uid if self.rounds else None

    @property
    def next_position(self) -> int:
        return self.entered[-1].position + 1 if self.entered else 0

    @property
    def in_play(self) -> bool:
        return self.party.status == Status.PLAYING and not self.party.deleted

    @property
    def is_from_paper(self) -> bool:
        return self.party.start(self.sides) != Score.blank(self.party.side_count)

    @property
    def is_blank(self) -> bool:
        """It holds no score of any kind, so nothing is lost with it."""
        return not (self.rounds or self.result or self.is_from_paper or self.goat is not None)

    @property
    def is_result_alone(self) -> bool:
        """It was entered as finished, so only its result can be corrected."""
        return self.result is not None and not self.rounds

    def find(self, uid: UUID | None) -> Entered | None:
        return next((each for each in self.entered if each.uid == uid), None)

    def find_first_copy(self, uid: UUID | None) -> Entered | None:
        """The round that this id stands for, if it is a second copy's."""
        entered = self.find(uid)
        return self.find(entered.twin_of) if entered and entered.twin_of else entered

    def number_of(self, entered: Entered) -> int:
        """The round's number on the sheet, or the one it would have if it were restored."""
        return 1 + sum(each.position < entered.position for each in self.rounds)


def load_sheet(party: Party) -> Sheet:
    sides = list(Side.objects.filter(party=party).select_related("first", "second"))
    return Sheet(party, sides, rounds_of({party.pk: party.side_count})[party.pk])


def sheets_in_order(parties: QuerySet[Party], league: League, *, with_rounds: bool = True) -> Iterator[Sheet]:
    """Any number of a league's parties in the order played, a few in memory at a time."""
    ids = list(parties.order_by("started", "id").values_list("pk", flat=True))
    players = Player.objects.filter(league=league).in_bulk()
    for first in range(0, len(ids), _SHEETS_AT_ONCE):
        chunk = list(
            Party.objects.filter(pk__in=ids[first : first + _SHEETS_AT_ONCE]).order_by("started", "id")
        )
        sides: dict[int, list[Side]] = {party.pk: [] for party in chunk}
        for side in _seat(list(Side.objects.filter(party__in=sides)), players):
            sides[side.party_id].append(side)
        rounds = rounds_of({party.pk: party.side_count for party in chunk}) if with_rounds else {}
        for party in chunk:
            party.league = league
            yield Sheet(party, sides[party.pk], rounds.get(party.pk, []))


class _Reading:
    """One reading of a party for all the phones that ask at once, whatever their roles and languages."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.sheet: Sheet | None = None
        self.at = 0


def shared_sheet(league: League, uid: UUID, at: int) -> tuple[Sheet | None, int]:
    """With the `at` of the caller who did the reading. Other threads hold the sheet too, so only read it."""
    # Every write changes the league's revision. The second is there so that `at` stays fresh.
    reading = _reading_of(league.slug, league.revision, league.page_epoch, uid, int(time.monotonic()))
    with reading.lock:
        if reading.sheet is None and (party := find_party(league, uid)):
            reading.sheet, reading.at = load_sheet(party), at
        return reading.sheet, reading.at


@lru_cache(maxsize=16)
def _reading_of(*key: object) -> _Reading:
    return _Reading()


def _seat(sides: list[Side], players: dict[int, Player]) -> list[Side]:
    for side in sides:
        if players.keys() >= set(side.player_ids):  # Otherwise the seats have just changed.
            side.first, side.second = players.get(side.first_id or 0), players.get(side.second_id or 0)
    return sides
