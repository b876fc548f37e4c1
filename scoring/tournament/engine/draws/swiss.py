"""A Swiss stage, as the cheapest way to match everybody. The bye is matched like one more entrant."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from scoring.tournament.engine.formats import Draw

Pair = tuple[int, int]  # Two positions in `placed`, the better first. The one past its end is the bye.


def swiss_stage(
    placed: Sequence[int], wins: Mapping[int, int], earlier: Sequence[Draw], random: Random
) -> Draw:
    """`placed` is those who take part now, best first. `random` chooses among equally good draws."""
    pairs = _best_pairs(placed, wins, earlier, random) if earlier else _top_half_against_bottom(len(placed))
    bye = len(placed)
    pairs.sort(key=lambda pair: (bye in pair, pair))
    return [tuple((placed[position],) for position in pair if position != bye) for pair in pairs]


def _top_half_against_bottom(count: int) -> list[Pair]:
    half = count // 2
    pairs = [(position, half + position) for position in range(half)]
    return [*pairs, (count - 1, count)] if count % 2 else pairs


def _best_pairs(
    placed: Sequence[int], wins: Mapping[int, int], earlier: Sequence[Draw], random: Random
) -> list[Pair]:
    """Worst is a repeat; then a second bye, a latecomer's, and one placed higher; then unequal wins."""
    met = Counter(frozenset(side[0] for side in meeting) for stage in earlier for meeting in stage)
    won = [wins.get(entrant, 0) for entrant in placed]
    count = len(placed)

    # Each of these outweighs all that a whole stage can gather of the lesser faults.
    bye_a_place_higher = count * (max(won) - min(won)) ** 2 + 1
    bye_to_latecomer = count * bye_a_place_higher
    further_bye = 2 * bye_to_latecomer
    repeat = (len(earlier) + 1) * further_bye

    costs = {}
    for better, worse in combinations(range(count), 2):
        # Squared, so that two gaps of one win are preferred to one gap of two.
        gap = (won[better] - won[worse]) ** 2
        costs[better, worse] = gap + repeat * met[frozenset((placed[better], placed[worse]))]
    if count % 2:
        attended = Counter(side[0] for stage in earlier for meeting in stage for side in meeting)
        for position, entrant in enumerate(placed):
            costs[position, count] = (
                bye_a_place_higher * (count - 1 - position)
                + bye_to_latecomer * (attended[entrant] < len(earlier))
                + further_bye * met[frozenset((entrant,))]
            )

    # Repeats are seldom needed, and late in a tournament leaving them out halves the work.
    pairs = _cheapest_matching({pair: cost for pair, cost in costs.items() if cost < repeat}, random)
    return pairs if 2 * len(pairs) >= count else _cheapest_matching(costs, random)


def _cheapest_matching(costs: Mapping[Pair, int], random: Random) -> list[Pair]:
    import networkx  # Slow to load, and most runs of the server never need it.

    # Of equally cheap matchings, the order of the edges decides which is found.
    edges = [(*pair, -cost) for pair, cost in costs.items()]
    random.shuffle(edges)
    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return [(min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True)]
