"""What luck alone would do. The best of many always looks good, so each test allows for their number."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import exp, lgamma, prod, sqrt
from statistics import NormalDist

from scoring.standings.queries.ratings import STEP

UNLIKELY = 0.05
_NORMAL = NormalDist()
_ROUNDING = 1 + 1e-9  # Equal chances that were summed in different orders.

Score = tuple[int, int]  # Hits, and out of how many tries.


def standout(scores: Sequence[Score], whole: Score) -> int | None:
    """The index of the score that is furthest above the whole that they are parts of, unless by luck.

    This is Fisher's exact test, so a player who wins with everyone has no partner who stands out.
    """
    hits, tries = whole

    def ways(drawn: int, count: int) -> float:
        return _log_choose(hits, count) + _log_choose(tries - hits, drawn - count)

    tails = {drawn: _tail(drawn, ways) for drawn in {drawn for _count, drawn in scores}}
    chances = [tails[drawn][count] for count, drawn in scores]
    if chances and _is_unlikely(min(chances), (tails[drawn] for _count, drawn in scores)):
        return chances.index(min(chances))
    return None


def beats_a_coin(best: Score, scores: Sequence[Score]) -> bool:
    """Whether coins, tossed as often as each of `scores`, would seldom do as well as the best of them."""
    tails = {tries: _tail(tries, _log_choose) for tries in {tries for _hits, tries in scores}}
    return _is_unlikely(tails[best[1]][best[0]], (tails[tries] for _hits, tries in scores))


def is_real_rise(rise: int, drifts: Sequence[float]) -> bool:
    """Whether ratings that only drift would seldom have such a rise among them."""
    shared = sqrt(1 - 1 / max(len(drifts), 2))  # What lifts everyone lifts nobody's rating.
    least = rise - STEP  # Ratings move in steps, which the normal curve knows nothing of.
    return 1 - _chance_all_under(least / shared, drifts) <= UNLIKELY


def usual_gap(drifts: Sequence[float]) -> float:
    """The mean distance from the lowest to the highest of ratings that only drift."""
    step = max(drifts) / 10
    heights = ((index + 0.5) * step for index in range(50))
    highest = step * sum(1 - _chance_all_under(x, drifts) - _chance_all_under(-x, drifts) for x in heights)
    return 2 * highest


def _chance_all_under(height: float, drifts: Sequence[float]) -> float:
    return prod(_NORMAL.cdf(height / drift) for drift in drifts)


def _is_unlikely(chance: float, tails: Iterable[list[float]]) -> bool:
    """Sidak's correction for counts: whoever has too few tries to look as good costs the others nothing."""
    as_good = (tail[bisect_left(tail, -chance * _ROUNDING, key=lambda each: -each)] for tail in tails)
    return 1 - prod(1 - each for each in as_good) <= UNLIKELY


def _tail(tries: int, log_ways: Callable[[int, int], float]) -> list[float]:
    """The chance of at least 0 hits, at least 1 and so on, down to a last that is zero."""
    logs = [log_ways(tries, hits) for hits in range(tries, -1, -1)]
    most = max(logs)
    sums = list(accumulate((exp(each - most) for each in logs), initial=0.0))
    return [each / sums[-1] for each in reversed(sums)]


def _log_choose(total: int, chosen: int) -> float:
    if not 0 <= chosen <= total:
        return float("-inf")
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)
