"""All that was decided about a tournament: who plays, who meets whom, and what the owner ruled."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple, Self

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
    day: date | None = None  # If it is put off, or played early.
    in_playoff: bool = False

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
class PlayOff:
    """Once it is drawn, its stages are the last of the plan's."""

    size: int
    best_of: int = 1
    # Who had earned a place when its draw was last settled. None until it is drawn, and for a file's.
    seeds: tuple[int, ...] | None = None
    level: tuple[int, ...] = ()  # Those who were level at the cut when the owner chose.
    chosen: tuple[int, ...] = ()
    leavers: tuple[int, ...] = ()  # They withdrew once it was drawn, and so are not struck out.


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
    groups: tuple[tuple[int, ...], ...] = ()
    playoff: PlayOff | None = None
    days: tuple[date | None, ...] = ()  # By stage, drawn or not. The play-off's come after the others.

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

    @property
    def knockout_from(self) -> int:
        """The first stage of a knock-out or a play-off. With neither drawn, the number of stages."""
        if self.format is Format.KNOCKOUT:
            return 0
        stages = enumerate(self.stages if self.playoff else ())
        return next((number for number, stage in stages if stage and stage[0].in_playoff), len(self.stages))

    @property
    def is_playoff_drawn(self) -> bool:
        return bool(self.playoff) and self.knockout_from < len(self.stages)

    @property
    def knockout(self) -> Self:
        """Those stages as a knock-out of their own, in which they count from 0."""
        return replace(self, format=Format.KNOCKOUT, stages=self.stages[self.knockout_from :])

    def with_knockout(self, stages: Iterable[Stage]) -> Self:
        in_playoff = self.format is not Format.KNOCKOUT
        marked = (tuple(replace(fixture, in_playoff=in_playoff) for fixture in stage) for stage in stages)
        return replace(self, stages=(*self.stages[: self.knockout_from], *marked))

    def with_playoff_changed(self, **changes: Any) -> Self:
        return replace(self, playoff=self.playoff and replace(self.playoff, **changes))

    def without_playoff_draw(self) -> Self:
        return self.with_knockout([]).with_playoff_changed(seeds=None) if self.playoff else self

    def is_called(self, stage: int) -> bool:
        """By the owner. A stage that has a day goes by that instead."""
        return self.called > stage or (self.called > 0 and stage >= self.knockout_from)

    @property
    def has_days(self) -> bool:
        return bool(self.days) or any(fixture.day for stage in self.stages for fixture in stage)

    def day_of(self, stage: int) -> date | None:
        return self.days[stage] if 0 <= stage < len(self.days) else None

    def day_at(self, spot: Spot) -> date | None:
        return self.at(spot).day or self.day_of(spot.stage)

    def best_of_at(self, fixture: Fixture) -> int:
        return self.playoff.best_of if self.playoff and fixture.in_playoff else self.best_of

    def wins_needed_at(self, fixture: Fixture) -> int:
        return self.best_of_at(fixture) // 2 + 1

    def group_of(self, entrant: int) -> int | None:
        return next((number for number, group in enumerate(self.groups) if entrant in group), None)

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

        groups = tuple(tuple(swapped.get(entrant, entrant) for entrant in group) for group in self.groups)
        return replace(self.without_playoff_draw().with_each_fixture(change), groups=groups)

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
