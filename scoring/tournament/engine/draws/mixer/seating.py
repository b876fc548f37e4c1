"""A mixer's stage as a row of seats, which is easier to search than its meetings.

The players are numbered from 0, and every four seats are a table: a side, then its opponents. So the partner
of a seat is at `seat ^ 1`, and its opponents are at `seat ^ 2` and `seat ^ 3`.
"""

from collections.abc import Iterator, Sequence

from scoring.tournament.engine.formats import Draw

Seating = list[int]


def partners_in(seating: Seating) -> Iterator[tuple[int, int]]:
    return zip(seating[::2], seating[1::2], strict=True)


def opponents_in(seating: Seating) -> Iterator[tuple[int, int]]:
    for seat in range(0, len(seating), 4):
        first, second, third, fourth = seating[seat : seat + 4]
        yield from ((first, third), (first, fourth), (second, third), (second, fourth))


def seating_of(stage: Draw, players: Sequence[int]) -> Seating:
    """Numbers everybody by their position in `players`. Those who have left share the next number."""
    numbers = {player: number for number, player in enumerate(players)}
    tables = [[player for side in meeting for player in side] for meeting in stage]
    return [numbers.get(player, len(players)) for table in tables if len(table) == 4 for player in table]


def draw_of(seating: Seating, players: Sequence[int]) -> Draw:
    sides = [(players[one], players[other]) for one, other in partners_in(seating)]
    return list(zip(sides[::2], sides[1::2], strict=True))
