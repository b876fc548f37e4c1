"""The bracket of a knock-out. Its later stages follow from the results."""

from collections.abc import Sequence

from scoring.tournament.engine.formats import Draw, Side


def first_knockout_stage(seeds: Sequence[int]) -> Draw:
    """`seeds` has the best first. A bye is a meeting of one side, in its place in the bracket."""
    bracket = [(0, 1)]
    while 2 * len(bracket) < len(seeds):
        # Going a stage back, each rank gets the weakest opponent that no better rank has got.
        last = 4 * len(bracket) - 1
        bracket = [(rank, last - rank) for ranks in bracket for rank in ranks]
    return [tuple((seeds[rank],) for rank in ranks if rank < len(seeds)) for ranks in bracket]


def with_groups_apart(draw: Draw, seeds: Sequence[int], groups: Sequence[Sequence[int]]) -> Draw:
    """Where two of one group would meet, the lower seed changes places with the nearest who can.

    If nobody can, that group is in every fixture, and so cannot be kept apart.
    """
    group_of: dict[Side, int] = {
        (entrant,): number for number, group in enumerate(groups) for entrant in group
    }
    rank_of: dict[Side, int] = {(entrant,): rank for rank, entrant in enumerate(seeds)}
    meetings = [list(meeting) for meeting in draw]
    played = sorted(
        (each for each in meetings if groups and len(each) == 2), key=lambda each: rank_of[each[1]]
    )
    for meeting in played:
        group, lower = group_of[meeting[0]], meeting[1]
        others = [each for each in played if group not in map(group_of.get, each)]
        if group_of[lower] == group and others:
            _gap, nearest = min((abs(rank_of[each[1]] - rank_of[lower]), each) for each in others)
            meeting[1], nearest[1] = nearest[1], lower
    return list(map(tuple, meetings))
