"""Copies of a league as the pocket edition saves them."""

from uuid import UUID

from tests.transfer.in_and_out import league_file

SIDES = [["Оля", "Ґанна"], ["Іван", "Євген"]]


def rounds(*penalties):
    """The first side goes out every time."""
    return [{"ending": "out", "side": 0, "hands": [None, pips]} for pips in penalties]


def party(*penalties, number=1, **facts):
    started = f"2026-05-09T18:{number:02}:00.250+03:00"
    usual = {"id": str(UUID(int=number)), "started": started, "rules": {}, "sides": SIDES}
    return usual | {"rounds": rounds(*penalties)} | facts


def copy_of(*parties):
    return league_file(*parties, name="Двір", time_zone="Europe/Kyiv")
