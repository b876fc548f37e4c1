"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

PROVISIONAL_PARTIES = 10
_SCALE = 40  # A newcomer's mu of 25 shows as 1000.
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """Scaled mu. The library's `ordinal` would rise with mere attendance."""
        return round(self.mu * _SCALE)


def rate(sides: Sequence[Sequence[Skill]], records: Sequence[int]) -> list[list[Skill]]:
    places = [float(sum(other < record for other in records)) for record in records]
    return [
        [Skill(each.mu, each.sigma) for each in side] for side in _MODEL.rate(_teams(sides), ranks=places)
    ]


def chance_of_first(sides: Sequence[Sequence[Skill]]) -> float:
    return _MODEL.predict_win(_teams(sides))[0]


def _teams(sides: Sequence[Sequence[Skill]]) -> list[list[PlackettLuceRating]]:
    return [[_MODEL.rating(*skill) for skill in side] for side in sides]
