"""Seeded leagues whose players' true skill is known, as timelines with no database."""

from datetime import date
from math import log
from random import Random

from scoring.rules.ranking import rank
from scoring.standings.queries.tables import Names
from scoring.standings.queries.timeline import Finished, Stake, Timeline, outcome_of

EQUALS = [0.0] * 12
# Skills add up to a side's log odds. The best of these, with an average partner, wins about 69% of parties.
UNEQUALS = [(player - 5.5) / 7 for player in range(12)]
PAIRS, DUELS, THREE, FOUR = (2, 2), (1, 1), (1, 1, 1), (1, 1, 1, 1)
FIRST_DAY = date(2020, 1, 1)


class Numbers(Names):
    """A player's name is their number."""

    def __init__(self):
        self.retired = set()

    def __missing__(self, pk):
        return str(pk)


def results(seed, skills, parties, table=PAIRS, bonus=lambda side, sides: 0, attendance=None):
    """Each party's sides and their places. Gumbel noise makes the order follow Plackett-Luce."""
    random = Random(seed)
    keenness = attendance or [1] * len(skills)
    for _ in range(parties):
        queue = sorted(range(len(skills)), key=lambda player: random.expovariate(keenness[player]))
        sides = [tuple(sorted(queue.pop(0) for _ in range(size))) for size in table]
        records = [
            log(random.expovariate(1)) - sum(skills[player] for player in side) - bonus(side, sides)
            for side in sides
        ]
        yield sides, rank(records)


def timeline_of(played):
    """One party a day."""
    timeline = Timeline()
    timeline.update(
        {
            pk: Finished(FIRST_DAY.toordinal() + pk, 0, pk, 0, tuple(_stakes(sides, ranking)))
            for pk, (sides, ranking) in enumerate(played)
        }
    )
    return timeline


def _stakes(sides, ranking):
    for index, side in enumerate(sides):
        second, pair = (side[1], 100 * side[0] + side[1]) if len(side) == 2 else (None, None)
        yield Stake(ranking.places[index], outcome_of(ranking, index), None, side[0], second, pair, *[0] * 7)
