"""A league whose order depends on what places go by."""

from scoring.league.services.leagues import update_league
from tests import cast


def wins(league, line, times=1, day=None):
    """The first side wins."""
    for _ in range(times):
        cast.start(league, line, when=day, result=(20, 101))


def play_contest(league, places_by="wins"):
    """Often wins 5 of 9, Rival 4 of 13, Sharp 3 of 3, and Guest 1 of 1. The minimum is 3."""
    update_league(league, places_by=places_by, least_parties=3)
    wins(league, "Often Rival", 5)
    wins(league, "Rival Often", 4)
    wins(league, "Sharp Rival", 3)
    wins(league, "Guest Rival")
