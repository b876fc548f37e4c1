import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from scoring.tournament.engine.draws.round_robin import round_robin_stages
from scoring.tournament.engine.draws.swiss import swiss_stage
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages
from tests.tournament.engine.draws.promises import beyond, byes, entrants_in, oppositions


class Swiss:
    """A tournament whose fixtures are decided by chance."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.wins = Counter()
        self.stages = []

    def placed(self, entrants):
        return sorted(entrants, key=lambda entrant: -self.wins[entrant])

    def draw(self, entrants):
        stage = swiss_stage(self.placed(entrants), self.wins, self.stages, self.random)
        assert sorted(entrants_in(stage)) == sorted(entrants)
        assert len(stage) == (len(entrants) + 1) // 2
        return stage

    def play(self, stage):
        self.stages.append(stage)
        self.wins.update(self.random.choice(meeting)[0] for meeting in stage)

    def has_missed_a_stage(self, entrant):
        return any(entrant not in entrants_in(stage) for stage in self.stages)

    def faults(self, placed, stage):
        """Repeats; the earlier byes, the lateness and the height of whoever has the bye; unequal wins."""
        met, had = oppositions(self.stages), byes(self.stages)
        pairs = [(meeting[0][0], meeting[1][0]) for meeting in stage if len(meeting) == 2]
        return (
            sum(met[frozenset(pair)] for pair in pairs),
            [
                (had[entrant], self.has_missed_a_stage(entrant), -placed.index(entrant))
                for entrant in byes([stage])
            ],
            sum((self.wins[one] - self.wins[other]) ** 2 for one, other in pairs),
        )


def every_draw(entrants):
    if not entrants:
        yield []
        return
    first, *others = entrants
    if len(entrants) % 2:
        yield from ([((first,),), *rest] for rest in every_draw(others))
    for opponent in others:
        left = [entrant for entrant in others if entrant != opponent]
        yield from ([((first,), (opponent,)), *rest] for rest in every_draw(left))


def check_no_repeats(count, stages):
    swiss = Swiss(seed=count)
    for _ in range(stages):
        swiss.play(swiss.draw(range(count)))
    assert beyond(1, oppositions(swiss.stages)) == 0
    assert beyond(1, byes(swiss.stages)) == 0


def test_at_first_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye():
    assert swiss_stage([9, 7, 5, 3, 1], {}, [], Random(0)) == [((9,), (5,)), ((7,), (3,)), ((1,),)]


def test_the_best_placed_come_first_and_the_bye_last():
    earlier = [[((0,), (2,)), ((1,), (3,)), ((4,),)], [((0,),)], [((1,),)], [((2,),)]]
    stage = swiss_stage([3, 2, 1, 4, 0], {3: 4, 2: 3, 1: 3, 4: 1, 0: 1}, earlier, Random(0))
    assert stage == [((2,), (1,)), ((4,), (0,)), ((3,),)]


@pytest.mark.slow
def test_every_size_is_drawn_without_a_repeat():
    for count in ENTRANTS[Format.SWISS]:
        check_no_repeats(count, stages=2)


@pytest.mark.parametrize("count", [*range(4, 26), 41])
def test_the_longest_swiss_has_no_repeat_and_no_second_bye(count):
    check_no_repeats(count, most_stages(Format.SWISS, count))


@pytest.mark.parametrize("count", [127, 128])
def test_the_last_stage_of_the_largest_swiss_has_no_repeat(count):
    swiss = Swiss(seed=count)
    for stage in round_robin_stages(range(count))[: most_stages(Format.SWISS, count) - 1]:
        swiss.play(stage)
    swiss.play(swiss.draw(range(count)))
    assert beyond(1, oppositions(swiss.stages)) == 0


@pytest.mark.parametrize("seed", range(12))
def test_no_draw_is_better_while_entrants_come_and_go_and_repeats_are_forced(seed):
    swiss = Swiss(seed)
    everybody = range(0, 2 * (4 + seed % 5), 2)
    swiss.play(swiss.draw(everybody[:-1]))
    for _ in range(10):
        present = swiss.random.sample(everybody, len(everybody) - swiss.random.randrange(3))
        placed, stage = swiss.placed(present), swiss.draw(present)
        assert swiss.faults(placed, stage) == min(swiss.faults(placed, draw) for draw in every_draw(placed))
        swiss.play(stage)


def test_the_seed_chooses_among_equally_good_draws():
    earlier = [swiss_stage(range(12), {}, [], Random(0))]

    def second_stage(seed):
        return swiss_stage(range(12), dict.fromkeys(range(6), 1), earlier, Random(seed))

    assert second_stage(1) == second_stage(1)
    assert second_stage(1) != second_stage(2)


def test_networkx_is_not_loaded_before_it_is_needed():
    script = "import sys, scoring.tournament.engine.draws.swiss; sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
