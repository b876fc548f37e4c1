"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

PROVISIONAL_PARTIES = 10
_SCALE = 40  # A newcomer's mu of 25 shows as 1000.
_MODEL = PlackettLuce()

Skill = PlackettLuceRating


def new_skill(mu: float | None = None, sigma: float | None = None) -> Skill:
    """A newcomer's, unless given."""
    return _MODEL.rating(mu, sigma)


def rating(mu: float) -> int:
    """Scaled mu. The library's `ordinal` would rise with mere attendance."""
    return round(mu * _SCALE)


def rate(sides: list[list[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    return _MODEL.rate(sides, ranks=[float(place) for place in places])


def chance_of_first(sides: list[list[Skill]]) -> float:
    return _MODEL.predict_win(sides)[0]
