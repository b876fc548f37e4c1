"""The search for a mixer's stages: many short attempts, of which the best is kept.

Effort is counted in seats compared, never in time, so that a seed gives the same draw on any machine.
"""

from collections.abc import Sequence
from random import Random

from scoring.tournaments.draws.mixer.flaws import flaws_of
from scoring.tournaments.draws.mixer.opponents import spread_opponents
from scoring.tournaments.draws.mixer.partners import part_old_partners
from scoring.tournaments.draws.mixer.seating import Seating
from scoring.tournaments.draws.mixer.sit_outs import choose_who_plays

SWEEPS_FOR_PARTNERS = 60
SWEEPS_FOR_OPPONENTS = 20

EFFORT_FOR_VARIETY = 100_000
EFFORT_FOR_FEWER_REPEATS = 700_000  # The promises may be beyond keeping, so this is often spent in full.
EFFORT_FOR_PROMISES = 2_500_000


def search_stages(
    size: int, count: int, earlier: Sequence[Seating], random: Random, *, promised: bool, spare: int
) -> list[Seating]:
    """`promised` says that the promises should hold, and so should they for `spare` stages added later."""
    effort_of_attempt = _effort(size, count + spare)
    most_effort = EFFORT_FOR_PROMISES if promised else EFFORT_FOR_FEWER_REPEATS
    already_broken = flaws_of(size, earlier).broken_promises

    attempts = []
    kept = False
    for number in range(max(1, most_effort // effort_of_attempt)):
        # With few players, a promise may hang on somebody sitting out twice running.
        may_sit_out_again = not kept and number % 3 == 2
        stages = _attempt(size, count, earlier, random, may_sit_out_again)
        flaws = flaws_of(size, [*earlier, *stages])
        later = _attempt(size, spare, [*earlier, *stages], random, may_sit_out_again) if spare else []
        broken_later = flaws_of(size, [*earlier, *stages, *later]).broken_promises
        attempts.append((flaws.broken_promises, broken_later, flaws, stages))

        kept = kept or broken_later == already_broken
        if kept and (not any(flaws) or (number + 1) * effort_of_attempt >= EFFORT_FOR_VARIETY):
            break
    return min(attempts, key=lambda attempt: attempt[:-1])[-1]


def _attempt(
    size: int, count: int, earlier: Sequence[Seating], random: Random, may_sit_out_again: bool
) -> list[Seating]:
    stages = choose_who_plays(size, count, earlier, random, may_sit_out_again=may_sit_out_again)
    part_old_partners(size, earlier, stages, SWEEPS_FOR_PARTNERS, random)
    spread_opponents(size, earlier, stages, SWEEPS_FOR_OPPONENTS, random)
    return stages


def _effort(size: int, count: int) -> int:
    # A sweep compares each seat with each. What is added stands for the bookkeeping around that.
    return SWEEPS_FOR_OPPONENTS * (count + 1) * (size + 8) ** 2
