"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from math import exp, sqrt

from openskill.models import PlackettLuce, PlackettLuceRating

PROVISIONAL_PARTIES = 10
_SCALE = 40  # A newcomer's mu of 25 shows as 1000.
# The library's defaults suit games of skill, and here foretell a party worse than a coin does.
# This tau gives back what a party takes from sigma, so that all parties weigh about the same.
MODEL = PlackettLuce(sigma=0.9, tau=0.03)
_WIDTH = sqrt(2 * MODEL.beta**2 + 4 * MODEL.sigma**2)  # The lead in mu that makes a pair's odds e to 1.
STEP = _SCALE * MODEL.sigma**2 / _WIDTH / 2  # The points that an even party gives or takes.
# The part of a lucky lead that one more party takes back. It hardly depends on the number of sides.
_PULL = (MODEL.sigma / _WIDTH) ** 2 / 4

Skill = PlackettLuceRating


def new_skill(mu: float | None = None, sigma: float | None = None) -> Skill:
    """A newcomer's, unless given."""
    return MODEL.rating(mu, sigma)


def rating(mu: float) -> int:
    """Scaled mu. The library's `ordinal` would rise with mere attendance."""
    return round(mu * _SCALE)


def rate(sides: list[list[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    return MODEL.rate(sides, ranks=[float(place) for place in places])


def chance_of_first(sides: list[list[Skill]]) -> float:
    """By the curve that `rate` learns on. The library's `predict_win` has a steeper one, and overstates."""
    # This understates a real difference until the players have a few hundred parties each.
    width = sqrt(sum(MODEL.beta**2 + sum(skill.sigma**2 for skill in side) for side in sides))
    strengths = [exp(sum(skill.mu for skill in side) / width) for side in sides]
    return strengths[0] / sum(strengths)


def drift(before: int, after: int, players: int) -> float:
    """The standard deviation, in points, of what luck adds to a rating between two counts of parties played.

    Among equals a rating is a random walk that is pulled back to the start (Ornstein-Uhlenbeck). One player's
    gain is the others' loss, which `players` allows for, so that their drifts can be taken as independent.
    """
    kept = 1 - _PULL * players / max(players - 1, 1)
    at_start, at_end = (MODEL.sigma**2 / 2 * (1 - kept ** (2 * played)) for played in (before, after))
    return _SCALE * sqrt(at_start + at_end - 2 * at_start * kept ** (after - before))
