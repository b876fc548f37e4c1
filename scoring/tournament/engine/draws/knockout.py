"""The bracket of a knock-out. Its later stages follow from the results."""

from collections.abc import Sequence

from scoring.tournament.engine.formats import Draw


def first_knockout_stage(seeds: Sequence[int]) -> Draw:
    """`seeds` has the best first. A bye is a meeting of one side, in its place in the bracket."""
    bracket = [(0, 1)]
    while 2 * len(bracket) < len(seeds):
        # Going a stage back, each rank gets the weakest opponent that no better rank has got.
        last = 4 * len(bracket) - 1
        bracket = [(rank, last - rank) for ranks in bracket for rank in ranks]
    return [tuple((seeds[rank],) for rank in ranks if rank < len(seeds)) for ranks in bracket]
