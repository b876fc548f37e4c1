"""How the people who really sat at a party stand to its fixture, since seats can be corrected."""

from collections.abc import Collection, Sequence

from scoring.tournament.engine.formats import Meeting
from scoring.tournament.engine.plan import Fixture, LineUp, Person, Plan


def is_reversed(seated: LineUp, line_up: LineUp) -> bool:
    """Whether the party has the fixture's sides the other way round."""

    def in_place(sides: LineUp) -> int:
        return sum(len(set(real) & set(drawn)) for real, drawn in zip(sides, line_up, strict=False))

    return seated != line_up and in_place(seated[::-1]) > in_place(seated)


def mixes_sides(plan: Plan, fixture: Fixture, seated: Sequence[Collection[Person]]) -> bool:
    """Whether opponents sit together, or partners against each other."""
    drawn = zip(plan.drawn_line_up(fixture), plan.line_up(fixture), strict=True)
    side_of = {person: side for side, (own, present) in enumerate(drawn) for person in own + present}
    is_in_place = {
        side_of[person] == side
        for side, people in enumerate(seated)
        for person in people
        if person in side_of
    }
    return len(is_in_place) > 1


def entrants_seated(plan: Plan, fixture: Fixture, seated: LineUp) -> Meeting:
    """Of a mixer. A substitute, or one from outside the tournament, plays for whoever is absent."""
    if seated == plan.line_up(fixture) or any(len(side) != 2 for side in seated):
        return fixture.sides
    present = {person for side in seated for person in side}
    entrant_of = {people[0]: entrant for entrant, people in enumerate(plan.entrants)}
    entrant_of |= {
        person: entrant_of[absent] for absent, person in fixture.substitutes if absent not in present
    }
    sides = [[entrant_of[person] for person in side if person in entrant_of] for side in seated]
    absent = [entrant for side in fixture.sides for entrant in side if entrant not in sides[0] + sides[1]]
    # First those whose own side has a chair left.
    for candidates in (fixture.sides, (absent, absent)):
        for side, drawn in zip(sides, candidates, strict=True):
            side += [entrant for entrant in drawn if entrant in absent and entrant not in sides[0] + sides[1]]
            del side[2:]
    return tuple(
        drawn if set(side) == set(drawn) else tuple(sorted(side))
        for side, drawn in zip(sides, fixture.sides, strict=True)
    )
