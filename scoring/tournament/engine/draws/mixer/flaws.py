"""What makes one mixer worse than another."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.tournament.engine.draws.mixer.pair_counts import PairCounts
from scoring.tournament.engine.draws.mixer.seating import Seating, opponents_in, partners_in
from scoring.tournament.engine.draws.mixer.sit_outs import sit_outs_twice_running

MOST_OPPOSITIONS = 3


class Flaws(NamedTuple):
    """The gravest comes first, so the lesser tuple is the better mixer."""

    repeated_partners: int
    excess_oppositions: int
    sit_outs_twice_running: int
    familiar_opponents: int  # Meeting a second time adds 1, a third time 2 more, and so on.

    @property
    def broken_promises(self) -> tuple[int, int]:
        return self.repeated_partners, self.excess_oppositions


def flaws_of(size: int, stages: Sequence[Seating]) -> Flaws:
    opposed = PairCounts(size, opponents_in, stages)
    return Flaws(
        repeated_partners=PairCounts(size, partners_in, stages).beyond(1),
        excess_oppositions=opposed.beyond(MOST_OPPOSITIONS),
        sit_outs_twice_running=sit_outs_twice_running(size, stages),
        familiar_opponents=sum(times * (times - 1) // 2 for times in opposed),
    )
