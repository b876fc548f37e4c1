"""What the parties make of a plan's fixtures."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scoring.tournaments.formats import Format
from scoring.tournaments.plan import Fixture, Person, Plan


class Outcome(NamedTuple):
    """Of one party, with its sides in the fixture's order."""

    winner: int | None = None
    records: tuple[int, ...] | None = None  # None until it has a winner, or if nobody kept them.
    in_play: bool = False


class Verdict(NamedTuple):
    winner: int | None  # None until the fixture is decided.
    wins: tuple[int, int] = (0, 0)
    difference: int = 0  # For the first side.
    counted: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Contest:
    """A plan with the outcomes of its parties, by id. Deleted parties have none."""

    plan: Plan
    outcomes: Mapping[str, Outcome]

    def under(self, plan: Plan) -> Self:
        return replace(self, plan=plan)

    def before(self, stage: int) -> Self:
        return self.under(replace(self.plan, stages=self.plan.stages[:stage]))

    def verdict(self, fixture: Fixture) -> Verdict:
        if fixture.dropped:
            return Verdict(None)
        if fixture.walkover is not None:
            return Verdict(fixture.walkover)
        return self.verdict_by(fixture.parties)

    def verdict_by(self, parties: Iterable[str]) -> Verdict:
        wins, difference, counted = [0, 0], 0, []
        for party in parties:
            winner, records, _in_play = self.outcomes.get(party) or Outcome()
            if winner is None:
                continue
            wins[winner] += 1
            difference += records[1] - records[0] if records else 0
            counted.append(party)
            if wins[winner] == self.plan.wins_needed:
                return Verdict(winner, (wins[0], wins[1]), difference, tuple(counted))
        return Verdict(None, (wins[0], wins[1]), difference, tuple(counted))

    def is_open(self, fixture: Fixture) -> bool:
        """Whether it has yet to be played or given to a side."""
        return not (fixture.is_bye or fixture.dropped) and self.verdict(fixture).winner is None

    def has_party(self, fixture: Fixture) -> bool:
        return any(party in self.outcomes for party in fixture.parties)

    def is_in_play(self, fixture: Fixture) -> bool:
        playing = (self.outcomes[party].in_play for party in fixture.parties if party in self.outcomes)
        return any(playing) and self.is_open(fixture)

    def has_begun(self, *fixtures: Fixture) -> bool:
        return any(fixture.walkover is not None or self.has_party(fixture) for fixture in fixtures)

    @property
    def is_untouched(self) -> bool:
        return not any(self.has_begun(*stage) for stage in self.plan.stages)

    @property
    def fixed_stages(self) -> list[int]:
        """Those that have begun, and those that play has gone past, as when their one fixture was dropped."""
        begun = [number for number, stage in enumerate(self.plan.stages) if self.has_begun(*stage)]
        reached = max((number for number in begun if number < self.plan.called), default=0)
        return sorted({*range(reached), *begun})

    def missing_from(self, fixture: Fixture) -> list[Person]:
        """Those who have left a mixer, and for whom nobody plays in this open fixture."""
        plan = self.plan
        if plan.format is not Format.MIXER or not plan.withdrawn or not self.is_open(fixture):
            return []
        gone = [plan.entrants[entrant][0] for entrant in plan.withdrawn if entrant in fixture.entrants]
        return [person for person in gone if person not in dict(fixture.substitutes)]
