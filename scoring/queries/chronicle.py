"""A league's finished parties in the order played, laid out so that any period is a slice.

It lives in memory and is derived from the stored results alone. A change rewinds it to the
first party affected and plays on from there, so a party that has just ended costs one step.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from scoring.queries.ratings import Skill, rate

WON, DRY, GOAT, NEITHER = b"WDGN"


class Days(NamedTuple):
    first: date = date.min
    last: date = date.max

    def among(self, days: list[int]) -> slice:
        return slice(bisect_left(days, self.first.toordinal()), bisect_right(days, self.last.toordinal()))


ALL_TIME = Days()


class Stake(NamedTuple):
    """One side's part in a finished party."""

    first: int
    second: int | None
    pair: int | None
    record: int
    won: bool
    goat: bool
    outs: int
    first_outs: int
    second_outs: int
    fish_won: int
    fish_lost: int
    heaviest_hand: int
    comeback: int

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def outcome(self) -> int:
        return GOAT if self.goat else NEITHER if not self.won else WON if self.record else DRY


class Finished(NamedTuple):
    """Sorts in the order played."""

    day: int
    started: float
    pk: int
    rounds: int
    stakes: tuple[Stake, ...]


@dataclass(slots=True)
class Career:
    """A player's or a pair's parties, as columns."""

    days: list[int] = field(default_factory=list)
    parties: list[Finished] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)
    outcomes: bytearray = field(default_factory=bytearray)
    skills: list[Skill] = field(default_factory=list)  # After each party.
    record_sums: list[int] = field(default_factory=lambda: [0])  # Of all the parties before each.

    @property
    def skill(self) -> Skill:
        return self.skills[-1] if self.skills else Skill()

    def add(self, party: Finished, stake: Stake, skill: Skill) -> None:
        self.days.append(party.day)
        self.parties.append(party)
        self.stakes.append(stake)
        self.outcomes.append(stake.outcome)
        self.skills.append(skill)
        self.record_sums.append(self.record_sums[-1] + stake.record)

    def rewind(self, to: Finished) -> None:
        kept = bisect_left(self.parties, to)
        for column in (self.days, self.parties, self.stakes, self.outcomes, self.skills):
            del column[kept:]
        del self.record_sums[kept + 1 :]


class Chronicle:
    def __init__(self) -> None:
        self.parties: list[Finished] = []
        self.days: list[int] = []
        self.feats: dict[str, list[int]] = {"rounds": [], "heaviest_hand": [], "comeback": []}
        self.players: dict[int, Career] = defaultdict(Career)
        self.pairs: dict[int, Career] = defaultdict(Career)
        self._by_pk: dict[int, Finished] = {}

    def update(self, changed: dict[int, Finished | None]) -> None:
        """Takes parties by id, as they are now: None for one that does not count."""
        changed = {pk: party for pk, party in changed.items() if party != self._by_pk.get(pk)}
        if not changed:
            return
        fresh = [party for party in changed.values() if party]
        outdated = [self._by_pk.pop(pk) for pk in changed if pk in self._by_pk]
        later = self._rewind(min(fresh + outdated))
        for party in sorted(fresh + [party for party in later if party.pk not in changed]):
            self._add(party)

    def _rewind(self, to: Finished) -> list[Finished]:
        kept = bisect_left(self.parties, to)
        later = self.parties[kept:]
        for career in {id(career): career for career in self._careers(later)}.values():
            career.rewind(to)
        del self.parties[kept:]
        for column in (self.days, *self.feats.values()):
            del column[kept:]
        return later

    def _careers(self, parties: Iterable[Finished]) -> Iterator[Career]:
        for stake in (stake for party in parties for stake in party.stakes):
            yield from (self.players[player] for player in stake.players)
            if stake.pair:
                yield self.pairs[stake.pair]

    def _add(self, party: Finished) -> None:
        self._by_pk[party.pk] = party
        self.parties.append(party)
        self.days.append(party.day)
        self.feats["rounds"].append(party.rounds)
        self.feats["heaviest_hand"].append(max(stake.heaviest_hand for stake in party.stakes))
        self.feats["comeback"].append(max(stake.comeback for stake in party.stakes))

        sides = [[self.players[player] for player in stake.players] for stake in party.stakes]
        rated = rate(
            [[career.skill for career in side] for side in sides], [stake.record for stake in party.stakes]
        )
        for stake, careers, skills in zip(party.stakes, sides, rated, strict=True):
            for career, skill in zip(careers, skills, strict=True):
                career.add(party, stake, skill)
            if stake.pair:
                self.pairs[stake.pair].add(party, stake, Skill((skills[0].mu + skills[1].mu) / 2))
