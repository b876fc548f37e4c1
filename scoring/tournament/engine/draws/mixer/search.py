"""The search for a mixer's stages: many short attempts, of which the best is kept.

Effort is counted in seats compared, never in time, so that a seed gives the same draw on any machine.
Its promises are tested, not proved. After a leaver or a latecomer it gives the fewest repeats that it finds.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from scoring.tournament.engine.draws.mixer.flaws import Flaws, flaws_of
from scoring.tournament.engine.draws.mixer.opponents import spread_opponents
from scoring.tournament.engine.draws.mixer.partners import part_old_partners
from scoring.tournament.engine.draws.mixer.seating import Seating, choose_who_plays
from scoring.tournament.engine.formats import LARGEST_FULL_MIXER, Format, most_stages

SWEEPS_FOR_PARTNERS = 60
SWEEPS_FOR_OPPONENTS = 20

EFFORT_FOR_VARIETY = 100_000
EFFORT_FOR_FEWER_REPEATS = 1_000_000  # Often spent in full, since the promises may be beyond keeping.
EFFORT_FOR_PROMISES = 2_500_000

# The owner may add stages later. With more than this many to spare, a draw is hardly ever a dead end.
STAGES_TO_LOOK_AHEAD = 6


class Candidate(NamedTuple):
    """The lesser tuple is the better."""

    broken_now: tuple[int, int]
    broken_later: tuple[int, int]  # Once the spare stages are added too.
    flaws: Flaws
    stages: Sequence[Seating]


def search_stages(
    size: int, count: int, earlier: Sequence[Seating], random: Random, to_beat: Sequence[Seating] = ()
) -> Sequence[Seating]:
    """`to_beat` is a known way to go on, of `count` stages or more."""
    spare = most_stages(Format.MIXER, size) - len(earlier) - count
    promised = spare >= 0 and _same_players_throughout(size, earlier)
    ahead = spare if promised and spare <= STAGES_TO_LOOK_AHEAD and size <= LARGEST_FULL_MIXER else 0
    before = flaws_of(size, earlier)

    def judge(stages: Sequence[Seating]) -> Candidate:
        flaws = flaws_of(size, [*earlier, *stages[:count]])
        broken_later = flaws_of(size, [*earlier, *stages]).broken_promises
        return Candidate(flaws.broken_promises, broken_later, flaws, stages[:count])

    def attempt(*, may_sit_out_again: bool = False) -> Candidate:
        stages = _stages(size, count, earlier, random, may_sit_out_again)
        if ahead:
            stages += _stages(size, ahead, [*earlier, *stages], random, may_sit_out_again)
        return judge(stages)

    def effort_worth_spending(best: Candidate) -> int:
        if best.broken_later != before.broken_promises:
            return EFFORT_FOR_PROMISES if promised else EFFORT_FOR_FEWER_REPEATS
        if promised and best.flaws.sit_outs_twice_running > before.sit_outs_twice_running:
            return EFFORT_FOR_FEWER_REPEATS
        return 0 if best.flaws == before else EFFORT_FOR_VARIETY

    best = min(attempt(), judge(to_beat)) if to_beat else attempt()
    attempts = 1
    while (attempts + 1) * _effort(size, count + ahead) <= effort_worth_spending(best):
        # With few players, a promise may hang on somebody sitting out twice running.
        broken = best.broken_later != before.broken_promises
        best = min(best, attempt(may_sit_out_again=broken and attempts % 3 == 2))
        attempts += 1
    return best.stages


def _same_players_throughout(size: int, earlier: Sequence[Seating]) -> bool:
    """One who came only a stage late passes for having sat out."""
    played = [sum(player in seating for seating in earlier) for player in range(size)]
    somebody_left = any(size in seating for seating in earlier)
    return not somebody_left and max(played) - min(played) <= 1


def _stages(
    size: int, count: int, earlier: Sequence[Seating], random: Random, may_sit_out_again: bool
) -> list[Seating]:
    stages = choose_who_plays(size, count, earlier, random, may_sit_out_again=may_sit_out_again)
    part_old_partners(size, earlier, stages, SWEEPS_FOR_PARTNERS, random)
    spread_opponents(size, earlier, stages, SWEEPS_FOR_OPPONENTS, random)
    return stages


def _effort(size: int, count: int) -> int:
    # A sweep compares each seat with each. What is added stands for the bookkeeping around that.
    return SWEEPS_FOR_OPPONENTS * (count + 1) * (size + 8) ** 2
