"""Finds the perfect mixers (whist tournaments) and writes them where the draw reads them.

    python -m tools.perfect_mixers

The players are the elements of a group, with one more who stays put where four divides their number. A first
stage is annealed until every difference occurs once between partners and twice between opponents; adding
each element to it then gives all the stages. The seeds are fixed, so every run writes the same file.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from string import ascii_lowercase

from scoring.tournament.engine.draws.mixer.seating import Seating, opponents_in, partners_in
from scoring.tournament.engine.formats import LARGEST_FULL_MIXER, Format, most_stages

DATA = Path(__file__).parent.parent / "scoring/tournament/engine/draws/mixer/perfect_data.py"
HEADING = '''"""Written by tools/perfect_mixers.py.

A string is a stage, a word a table, and a letter a player. A word's first two play against its last two.
"""

PERFECT_MIXERS: dict[int, tuple[str, ...]] = {'''

SIZES = [size for size in range(4, LARGEST_FULL_MIXER + 1) if size % 4 < 2]
TEMPERATURE = 0.45

Shifts = list[list[int]]  # For each element of the group, where adding it takes each player.


def perfect_mixer(size: int) -> list[Seating]:
    shifts = _shifts(size)
    first = _first_stage(size, shifts, Random(size))
    return _new_opponents_first([[shift[player] for player in first] for shift in shifts])


def _shifts(size: int) -> Shifts:
    if size == 9:  # No cyclic one exists, so add in two digits of base three.
        return [[(a + b) % 3 + (a // 3 + b // 3) % 3 * 3 for a in range(9)] for b in range(9)]
    order = most_stages(Format.MIXER, size)
    return [[(a + b) % order if a < order else a for a in range(size)] for b in range(order)]


def _first_stage(size: int, shifts: Shifts, random: Random) -> Seating:
    # Two pairs have the same difference when a shift takes one to the other. The least of them names it.
    differences = [
        [min(sorted((shift[one], shift[other])) for shift in shifts)[1] for other in range(size)]
        for one in range(size)
    ]

    def surplus(seating: Seating) -> int:
        partners, opponents = [0] * size, [0] * size
        for one, other in partners_in(seating):
            partners[differences[one][other]] += 1
        for one, other in opponents_in(seating):
            opponents[differences[one][other]] += 1
        return sum(n - 1 for n in partners if n > 1) + sum(n - 2 for n in opponents if n > 2)

    seating = random.sample(range(size), size - size % 4)
    cost = surplus(seating)
    while cost:
        changed = _with_a_swap(seating, random)
        changed_cost = surplus(changed)
        if changed_cost <= cost or random.random() < math.exp((cost - changed_cost) / TEMPERATURE):
            seating, cost = changed, changed_cost
    return seating


def _with_a_swap(seating: Seating, random: Random) -> Seating:
    one, other = random.sample(range(len(seating)), 2)
    changed = list(seating)
    changed[one], changed[other] = seating[other], seating[one]
    if random.random() < 0.3:  # Their partners go with them.
        changed[one ^ 1], changed[other ^ 1] = seating[other ^ 1], seating[one ^ 1]
    return changed


def _new_opponents_first(stages: Sequence[Seating]) -> list[Seating]:
    """A shorter mixer plays only the first stages, so those that share opponents are put far apart."""
    opponents = [{frozenset(pair) for pair in opponents_in(seating)} for seating in stages]
    shared = [[len(one & other) for other in opponents] for one in opponents]
    order = [0]
    while left := [stage for stage in range(len(stages)) if stage not in order]:
        order.append(min(left, key=lambda stage: sum(shared[stage][taken] for taken in order)))
    return [stages[stage] for stage in order]


def in_letters(seating: Seating) -> str:
    letters = "".join(ascii_lowercase[player] for player in seating)
    return " ".join(letters[seat : seat + 4] for seat in range(0, len(letters), 4))


def main() -> None:
    lines = [HEADING]
    for size in SIZES:
        print(f"{size} players", flush=True)
        stages = [f'        "{in_letters(seating)}",' for seating in perfect_mixer(size)]
        lines += [f"    {size}: (", *stages, "    ),"]
    DATA.write_text("\n".join([*lines, "}\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
