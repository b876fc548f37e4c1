"""A league's finished parties in the order played, laid out so that any period is a slice.

It lives in memory and is derived from the stored results alone. A change rewinds it to the
first party affected and plays on from there, so a party that has just ended costs one step.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from scoring.rules.ranking import Ranking
from scoring.standings.queries.ratings import Skill, drift, new_skill, rate, rating

WON, DRY, GOAT, NEITHER = b"WDGN"
_WINS = (WON, DRY)
_HEAVIEST_HAND, _COMEBACK = attrgetter("heaviest_hand"), attrgetter("comeback")
_PARTY = attrgetter("party")


class Days(NamedTuple):
    first: date = date.min
    last: date = date.max

    def among(self, days: list[int]) -> slice:
        return slice(bisect_left(days, self.first.toordinal()), bisect_right(days, self.last.toordinal()))


ALL_TIME = Days()


class Stake(NamedTuple):
    """One side's part in a finished party. Its place and outcome are as the rules ranked it."""

    place: int
    outcome: int
    record: int | None  # None where only the goat is known.
    first: int
    second: int | None
    pair: int | None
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
    def won(self) -> bool:
        return self.outcome in _WINS


def outcome_of(ranking: Ranking, side: int) -> int:
    """The letter that stands for this side's party in a career."""
    if side in ranking.winners:
        return DRY if side in ranking.dry else WON
    return GOAT if side in ranking.goats else NEITHER


class Finished(NamedTuple):
    """Sorts in the order played."""

    day: int
    started: float
    pk: int
    rounds: int
    stakes: tuple[Stake, ...]

    @property
    def records(self) -> list[int]:
        """The best placed first. Empty where only the goat is known."""
        by_place = sorted(self.stakes, key=attrgetter("place"))
        return [stake.record for stake in by_place if stake.record is not None]


class RecordSet(NamedTuple):
    """A party that went beyond all before it."""

    party: Finished
    value: int


@dataclass(slots=True)
class Career:
    """A player's or a pair's parties, as columns."""

    days: list[int] = field(default_factory=list)
    parties: list[Finished] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)
    outcomes: bytearray = field(default_factory=bytearray)
    record_sums: list[int] = field(default_factory=lambda: [0])  # Of all the parties before each.
    record_counts: list[int] = field(default_factory=lambda: [0])  # How many of those have records.
    mus: list[float] = field(default_factory=list)  # After each party.
    sigmas: list[float] = field(default_factory=list)
    skill: Skill = field(default_factory=new_skill)  # A player's, now.
    streak: int = 0  # Wins in a row, now.
    # Where each outcome stands in `outcomes`, so that counts and streaks at any moment take a bisection.
    positions: dict[int, "array[int]"] = field(default_factory=lambda: defaultdict(partial(array, "I")))

    def add(self, party: Finished, stake: Stake, mu: float, sigma: float) -> None:
        self.positions[stake.outcome].append(len(self.days))
        self.streak = self.streak + 1 if stake.outcome in _WINS else 0
        self.days.append(party.day)
        self.parties.append(party)
        self.stakes.append(stake)
        self.outcomes.append(stake.outcome)
        self.record_sums.append(self.record_sums[-1] + (stake.record or 0))
        self.record_counts.append(self.record_counts[-1] + (stake.record is not None))
        self.mus.append(mu)
        self.sigmas.append(sigma)

    def rewind(self, to: Finished) -> None:
        kept = bisect_left(self.parties, to)
        for column in (self.days, self.parties, self.stakes, self.outcomes, self.mus, self.sigmas):
            del column[kept:]
        del self.record_sums[kept + 1 :], self.record_counts[kept + 1 :]
        self.skill = new_skill(self.mus[-1], self.sigmas[-1]) if kept else new_skill()
        for positions in self.positions.values():
            del positions[bisect_left(positions, kept) :]
        self.streak = self.streak_after(kept)

    def count(self, outcome: int, played: int) -> int:
        """How many of the first `played` parties came out so."""
        return bisect_left(self.positions.get(outcome, ()), played)

    def average(self, start: int, stop: int) -> float | None:
        """The mean record in these parties, of those that have records."""
        count = self.record_counts[stop] - self.record_counts[start]
        return (self.record_sums[stop] - self.record_sums[start]) / count if count else None

    def streak_after(self, played: int) -> int:
        """The wins in a row that end the first `played` parties."""
        began = 0
        for outcome in (GOAT, NEITHER):
            if count := self.count(outcome, played):
                began = max(began, self.positions[outcome][count - 1] + 1)
        return played - began

    def rating_after(self, played: int) -> int:
        return rating(self.mus[played - 1] if played else new_skill().mu)

    def during(self, days: Days) -> "Career":
        """A copy with only the parties of those days. Its ratings are those that they really led to."""
        part, span = Career(), days.among(self.days)
        for row in zip(self.parties[span], self.stakes[span], self.mus[span], self.sigmas[span], strict=True):
            part.add(*row)
        return part


class Timeline:
    def __init__(self) -> None:
        self.parties: list[Finished] = []
        self.days: list[int] = []
        self.feats: dict[str, list[int]] = {"rounds": [], "heaviest_hand": [], "comeback": []}
        # Each record's history, oldest first.
        self.records_set: dict[str, list[RecordSet]] = {kind: [] for kind in ("streak", *self.feats)}
        self.with_rounds: list[Finished] = []  # The others are bare results, which have no feats.
        self.players: dict[int, Career] = defaultdict(Career)
        self.pairs: dict[int, Career] = defaultdict(Career)
        self._by_pk: dict[int, Finished] = {}

    def find(self, pk: int) -> Finished | None:
        return self._by_pk.get(pk)

    def drifts(self, days: Days, *, from_start: bool = False) -> list[float]:
        """What luck does to the rating of each who played in those days: in them, or up to their end."""
        spans = (days.among(career.days) for career in self.players.values())
        played = [span for span in spans if span.start < span.stop]
        return [drift(0 if from_start else span.start, span.stop, len(played)) for span in played]

    def record_set_by(self, party: Finished, kind: str) -> int | None:
        """The value, if this party beat all before it."""
        history = self.records_set[kind]
        at = bisect_left(history, party, key=_PARTY)
        return history[at].value if at < len(history) and history[at].party == party else None

    def update(self, changed: dict[int, Finished | None]) -> None:
        """Takes parties by id, as they are now: None for one that does not count."""
        changed = {pk: party for pk, party in changed.items() if party != self._by_pk.get(pk)}
        if not changed:
            return
        fresh = [party for party in changed.values() if party]
        outdated = [self._by_pk.pop(pk) for pk in changed if pk in self._by_pk]
        # To just before the first, so that no two versions of a party are compared by their records.
        later = self._rewind(min(party._replace(rounds=-1, stakes=()) for party in fresh + outdated))
        for party in sorted(fresh + [party for party in later if party.pk not in changed]):
            self._add(party)

    def _rewind(self, to: Finished) -> list[Finished]:
        kept = bisect_left(self.parties, to)
        later = self.parties[kept:]
        for career in (*self.players.values(), *self.pairs.values()):
            if career.parties and career.parties[-1] >= to:
                career.rewind(to)
        del self.parties[kept:]
        for column in (self.days, *self.feats.values()):
            del column[kept:]
        del self.with_rounds[bisect_left(self.with_rounds, to) :]
        for history in self.records_set.values():
            del history[bisect_left(history, to, key=_PARTY) :]
        return later

    def _add(self, party: Finished) -> None:
        stakes = party.stakes
        self._by_pk[party.pk] = party
        self.parties.append(party)
        self.days.append(party.day)
        self.feats["rounds"].append(party.rounds)
        self.feats["heaviest_hand"].append(max(map(_HEAVIEST_HAND, stakes)))
        self.feats["comeback"].append(max(map(_COMEBACK, stakes)))
        if party.rounds:
            self.with_rounds.append(party)
            for feat, values in self.feats.items():
                self._try_for_record(party, feat, values[-1])

        sides = [[self.players[player] for player in stake.players] for stake in stakes]
        rated = rate([[career.skill for career in side] for side in sides], [stake.place for stake in stakes])
        for stake, careers, skills in zip(stakes, sides, rated, strict=True):
            for career, skill in zip(careers, skills, strict=True):
                career.skill = skill
                career.add(party, stake, skill.mu, skill.sigma)
                if career.streak > 1:
                    self._try_for_record(party, "streak", career.streak)
            if stake.pair:
                self.pairs[stake.pair].add(party, stake, (skills[0].mu + skills[1].mu) / 2, 0)

    def _try_for_record(self, party: Finished, kind: str, value: int) -> None:
        history = self.records_set[kind]
        if value > (history[-1].value if history else 0):
            history.append(RecordSet(party, value))
