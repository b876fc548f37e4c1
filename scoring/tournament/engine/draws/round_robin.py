"""Each meets each, by the circle method: one entrant stays put and the rest move round."""

from collections.abc import Sequence

from scoring.tournament.engine.formats import Draw, Meeting


def round_robin_stages(entrants: Sequence[int], cycles: int = 1) -> list[Draw]:
    """Sit-outs are not listed. Every second cycle swaps the sides."""
    stages: list[Draw] = []
    for number in range(cycles):
        cycle = [
            [meeting[::-1] if number % 2 else meeting for meeting in each] for each in _one_cycle(entrants)
        ]
        stages += _with_rests(cycle, stages[-1] if stages else []) or cycle
    return stages


def _with_rests(stages: list[Draw], previous: Draw) -> list[Draw] | None:
    """So that nobody plays twice running at one table. Three or four entrants have no such order."""
    if not stages:
        return []
    last_played = {side: position for position, meeting in enumerate(previous) for side in meeting}

    def tiredness(meeting: Meeting) -> int:
        return max(last_played.get(side, -1) for side in meeting)

    for index, stage in enumerate(stages):
        order = sorted(stage, key=tiredness)
        if not previous or tiredness(order[0]) < len(previous) - 1:
            rest = _with_rests(stages[:index] + stages[index + 1 :], order)
            if rest is not None:
                return [order, *rest]
    return None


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
