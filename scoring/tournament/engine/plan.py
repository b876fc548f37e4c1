"""All that was decided about a tournament: who plays, who meets whom, and what the owner ruled."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scoring.tournament.engine.formats import Draw, Format, Meeting

Person = int  # A player's id.
LineUp = tuple[tuple[Person, ...], ...]


class Substitute(NamedTuple):
    absent: Person
    person: Person


class Spot(NamedTuple):
    """Where a fixture stands in its plan. Both count from 0."""

    stage: int
    position: int


@dataclass(frozen=True, slots=True)
class Fixture:
    sides: Meeting
    parties: tuple[str, ...] = ()  # Their ids. A deleted one stays, since it may be restored.
    walkover: int | None = None
    forfeited: bool = False  # The walkover follows from a withdrawal, and goes when that does.
    third: bool = False
    dropped: bool = False
    overruled: bool = False  # In a knock-out: the owner keeps later play that its result contradicts.
    substitutes: tuple[Substitute, ...] = ()
    table: int | None = None

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1

    @property
    def is_given(self) -> bool:
        """Whether the owner gave a walkover."""
        return self.walkover is not None and not self.forfeited

    @property
    def entrants(self) -> set[int]:
        return {entrant for side in self.sides for entrant in side}

    def has_any_of(self, entrants: Collection[int]) -> bool:
        return bool(entrants) and not self.entrants.isdisjoint(entrants)


Stage = tuple[Fixture, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    format: Format
    entrants: tuple[tuple[Person, ...], ...]
    stages: tuple[Stage, ...] = ()
    best_of: int = 1
    tables: int | None = None  # None is a table for every fixture.
    stage_count: int = 0  # How many a Swiss or a mixer is to have.
    cycles: int = 1
    third_place: bool = True
    called: int = 0  # How many stages the owner has started. Once a knock-out starts, it runs by itself.
    withdrawn: tuple[int, ...] = ()  # In the order in which they left.
    latecomers: tuple[int, ...] = ()
    struck_out: tuple[int, ...] = ()  # Those whom a file named. counting.py adds whom the results do.
    # It was over while every withdrawal's walkovers counted, and keeps that table.
    walkovers_stand: bool = False
    ended_early: bool = False
    drawn_on: tuple[int, ...] = ()  # Each entrant's wins when the last Swiss stage was drawn.

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def active(self) -> list[int]:
        return [entrant for entrant in range(len(self.entrants)) if entrant not in self.withdrawn]

    @property
    def people(self) -> set[Person]:
        standing_in = {each.person for _spot, fixture in self.fixtures() for each in fixture.substitutes}
        return {person for entrant in self.entrants for person in entrant} | standing_in

    @property
    def party_ids(self) -> list[str]:
        return [party for _spot, fixture in self.fixtures() for party in fixture.parties]

    def fixtures(self) -> Iterator[tuple[Spot, Fixture]]:
        for number, stage in enumerate(self.stages):
            for position, fixture in enumerate(stage):
                yield Spot(number, position), fixture

    def at(self, spot: Spot) -> Fixture:
        return self.stages[spot.stage][spot.position]

    def is_called(self, stage: int) -> bool:
        return self.called > (0 if self.format is Format.KNOCKOUT else stage)

    def drawn_line_up(self, fixture: Fixture) -> LineUp:
        return tuple(
            tuple(person for entrant in side for person in self.entrants[entrant]) for side in fixture.sides
        )

    def line_up(self, fixture: Fixture) -> LineUp:
        """Who sits down, substitutes included."""
        instead = dict(fixture.substitutes)
        return tuple(
            tuple(instead.get(person, person) for person in side) for side in self.drawn_line_up(fixture)
        )

    def people_at(self, fixture: Fixture) -> set[Person]:
        return {person for side in self.line_up(fixture) for person in side}

    def with_fixture(self, spot: Spot, fixture: Fixture) -> Self:
        stage = self.stages[spot.stage]
        changed = (*stage[: spot.position], fixture, *stage[spot.position + 1 :])
        return replace(self, stages=(*self.stages[: spot.stage], changed, *self.stages[spot.stage + 1 :]))

    def with_each_fixture(self, change: Callable[[Fixture], Fixture]) -> Self:
        return replace(self, stages=tuple(tuple(map(change, stage)) for stage in self.stages))

    def with_entrants_swapped(self, one: int, other: int) -> Self:
        """In every stage, so that the draw keeps its promises. Neither goes on as a substitute."""
        swapped, moved = {one: other, other: one}, self.entrants[one] + self.entrants[other]

        def change(fixture: Fixture) -> Fixture:
            sides = tuple(tuple(swapped.get(entrant, entrant) for entrant in side) for side in fixture.sides)
            if sides != fixture.sides:
                return Fixture(sides, third=fixture.third, table=fixture.table)
            staying = tuple(each for each in fixture.substitutes if each.person not in moved)
            return replace(fixture, substitutes=staying)

        return self.with_each_fixture(change)

    def with_people(self, becomes: Callable[[Person], Person]) -> Self:
        def change(fixture: Fixture) -> Fixture:
            changed = (Substitute(*map(becomes, each)) for each in fixture.substitutes)
            return replace(fixture, substitutes=tuple(changed))

        entrants = tuple(tuple(map(becomes, entrant)) for entrant in self.entrants)
        return replace(self.with_each_fixture(change), entrants=entrants)


def stage_of(draw: Draw) -> Stage:
    return tuple(map(Fixture, draw))


def draw_of(fixtures: Iterable[Fixture]) -> Draw:
    """Who has met, or will."""
    return [fixture.sides for fixture in fixtures if not fixture.dropped]
