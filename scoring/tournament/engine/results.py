"""What the parties make of a plan's fixtures."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, LineUp, Person, Plan, Spot
from scoring.tournament.engine.seats import entrants_seated, mixes_sides


class Outcome(NamedTuple):
    """Of one party, with its sides in the fixture's order."""

    winner: int | None = None
    records: tuple[int, ...] | None = None  # None until it has a winner, or if it goes by its goat.
    in_play: bool = False
    seated: LineUp = ()  # Empty if it is not known, and for a party that ended with no winner.
    evening: date | None = None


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
    today: date = date.min  # The evening, which runs past midnight.

    def under(self, plan: Plan) -> Self:
        return replace(self, plan=plan)

    def before(self, stage: int) -> Self:
        return self.under(replace(self.plan, stages=self.plan.stages[:stage]))

    @property
    def knockout(self) -> Self:
        return self.under(self.plan.knockout)

    def is_started(self, stage: int) -> bool:
        """Once the tournament has started, a stage that has a day starts by itself on that day.

        One that has none waits for the owner, or for the day of a later stage.
        """
        plan = self.plan
        if day := plan.day_of(stage):
            return plan.called > 0 and day <= self.today
        later = filter(None, plan.days[stage + 1 : len(plan.stages)])
        return plan.is_called(stage) or (plan.called > 0 and any(day <= self.today for day in later))

    def is_due(self, spot: Spot) -> bool:
        """Whether its time has come, today or before. A party in play is never left for its stage's day."""
        fixture = self.plan.at(spot)
        if fixture.day:
            return self.plan.called > 0 and fixture.day <= self.today
        if self.is_started(spot.stage):
            return True
        return self.plan.called > 0 and bool(self.plan.day_of(spot.stage)) and self._is_on_now(fixture)

    def is_owed(self, spot: Spot) -> bool:
        """Whether its day has gone by, and its sides have not sat down to it today."""
        day, fixture = self.plan.day_at(spot), self.plan.at(spot)
        if not (self.plan.called and day and day < self.today and self.is_open(fixture)):
            return False
        return not self._parties_today(fixture)

    def _is_on_now(self, fixture: Fixture) -> bool:
        return any(outcome.in_play for outcome in self._parties_today(fixture))

    def _parties_today(self, fixture: Fixture) -> list[Outcome]:
        return [
            each for each in map(self.outcomes.get, fixture.parties) if each and each.evening == self.today
        ]

    def is_at_hand(self, spot: Spot) -> bool:
        """Whether it is one of those that share the tables now."""
        return self.is_due(spot) and not self.is_owed(spot)

    def takes_results(self, spot: Spot) -> bool:
        """One whose day is yet to come may have been played early."""
        return self.is_due(spot) or bool(self.plan.called and self.plan.day_at(spot))

    def verdict(self, fixture: Fixture) -> Verdict:
        if fixture.dropped:
            return Verdict(None)
        if fixture.walkover is not None:
            return Verdict(fixture.walkover)
        return self.verdict_by(fixture, fixture.parties)

    def verdict_by(self, fixture: Fixture, parties: Iterable[str]) -> Verdict:
        wins, difference, counted = [0, 0], 0, []
        for party in parties:
            winner, records, *_rest = self.outcomes.get(party) or Outcome()
            if winner is None or self.has_other_partners(fixture, party):
                continue
            wins[winner] += 1
            difference += records[1] - records[0] if records else 0
            counted.append(party)
            if wins[winner] == self.plan.wins_needed_at(fixture):
                return Verdict(winner, (wins[0], wins[1]), difference, tuple(counted))
        return Verdict(None, (wins[0], wins[1]), difference, tuple(counted))

    def as_played(self, fixture: Fixture) -> Fixture:
        """In a mixer, with the sides that its parties really had, if they all had the same."""
        if self.plan.format is not Format.MIXER or fixture.walkover is not None:
            return fixture
        found = {entrants_seated(self.plan, fixture, each) for each in self._seatings(fixture)}
        sides = found.pop() if len(found) == 1 else fixture.sides
        return fixture if sides == fixture.sides else replace(fixture, sides=sides)

    def line_up(self, fixture: Fixture) -> LineUp:
        """For its next party. Those who have changed partners stay as they sat."""
        played = self.as_played(fixture)
        return self.plan.line_up(played if played.entrants == fixture.entrants else fixture)

    def has_other_partners(self, fixture: Fixture, party: str) -> bool:
        """A mixer's best of 3 is between two sides, so a party that mixed them counts for nobody."""
        if self.plan.format is not Format.MIXER or len(fixture.parties) == 1:
            return False
        return mixes_sides(self.plan, self.as_played(fixture), self.outcomes[party].seated)

    def _seatings(self, fixture: Fixture) -> list[LineUp]:
        """Of the parties up to the one that would decide it."""
        seatings, wins = [], [0, 0]
        for outcome in filter(None, map(self.outcomes.get, fixture.parties)):
            if outcome.seated and max(wins) < self.plan.wins_needed_at(fixture):
                seatings.append(outcome.seated)
            if outcome.winner is not None:
                wins[outcome.winner] += 1
        return seatings

    def is_open(self, fixture: Fixture) -> bool:
        """Whether it has yet to be played or given to a side."""
        if fixture.is_bye or fixture.dropped or fixture.has_any_of(self.plan.struck_out):
            return False
        return self.verdict(fixture).winner is None

    def has_result(self, fixture: Fixture) -> bool:
        """Whether a party of it has a winner, even under a walkover."""
        return any(
            party in self.outcomes and self.outcomes[party].winner is not None for party in fixture.parties
        )

    def has_party(self, fixture: Fixture) -> bool:
        return any(party in self.outcomes for party in fixture.parties)

    def is_in_play(self, fixture: Fixture) -> bool:
        playing = (self.outcomes[party].in_play for party in fixture.parties if party in self.outcomes)
        return any(playing) and self.is_open(fixture)

    def has_begun(self, *fixtures: Fixture) -> bool:
        """A walkover that follows from a withdrawal begins nothing."""
        return any(fixture.is_given or self.has_party(fixture) for fixture in fixtures)

    @property
    def is_untouched(self) -> bool:
        return not any(self.has_begun(*stage) for stage in self.plan.stages)

    @property
    def fixed_stages(self) -> list[int]:
        """Those that have begun, and those that play has gone past, as when their one fixture was dropped."""
        begun = [number for number, stage in enumerate(self.plan.stages) if self.has_begun(*stage)]
        reached = max((number for number in begun if self.is_started(number)), default=0)
        return sorted({*range(reached), *begun})

    def missing_from(self, fixture: Fixture) -> list[Person]:
        """Those who have left a mixer, and for whom nobody plays in this open fixture."""
        plan = self.plan
        if plan.format is not Format.MIXER or not plan.withdrawn or not self.is_open(fixture):
            return []
        gone = [plan.entrants[entrant][0] for entrant in plan.withdrawn if entrant in fixture.entrants]
        return [person for person in gone if person not in dict(fixture.substitutes)]
