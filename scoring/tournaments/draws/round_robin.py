"""Each meets each, by the circle method: one entrant stays put and the rest move round."""

from collections.abc import Sequence

from scoring.tournaments.formats import Draw


def round_robin_stages(entrants: Sequence[int], cycles: int = 1) -> list[Draw]:
    """Sit-outs are not listed. Every second cycle swaps the sides."""
    cycle = _one_cycle(entrants)
    return [
        [meeting[::-1] if number % 2 else meeting for meeting in stage]
        for number in range(cycles)
        for stage in cycle
    ]


def _one_cycle(entrants: Sequence[int]) -> list[Draw]:
    # With an odd number the fixed seat is empty, and whoever faces it sits out.
    fixed = None if len(entrants) % 2 else entrants[0]
    circle = list(entrants if fixed is None else entrants[1:])
    stages = []
    for number in range(len(circle)):
        *others, facing = circle
        stage: Draw = [((others[seat],), (others[-1 - seat],)) for seat in range(len(others) // 2)]
        if fixed is not None:
            # Moving round puts the others on each side equally often; this one has to take turns.
            stage.insert(0, ((facing,), (fixed,)) if number % 2 else ((fixed,), (facing,)))
        stages.append(stage)
        # Nearly half a turn, so that sides alternate from stage to stage.
        half = len(circle) // 2
        circle = circle[half:] + circle[:half]
    return stages
