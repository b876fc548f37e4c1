"""The seats that a phone has sent, as names of the league's players. Call these inside `writing`."""

from itertools import chain

from scoring.core.errors import Refusal
from scoring.core.names import Seats, checked_name
from scoring.models import League
from scoring.party.services.drafts import SentSeats
from scoring.party.services.former_names import free_name_for_newcomer


class NameClash(Refusal):
    """A name cannot be seated, so the scorer has to give another."""


def is_nameless(seats: SentSeats) -> bool:
    return not any(player.id or player.name for player in chain.from_iterable(seats))


def names_now(league: League, seats: SentSeats) -> Seats:
    """A newcomer takes over the former name that the scorer said was theirs."""
    if is_nameless(seats):
        return ((),) * len(seats)
    players = list(chain.from_iterable(seats))
    ids = [player.id for player in players if player.id]
    known: dict[int | None, str] = dict(league.players.filter(pk__in=ids).values_list("pk", "name"))
    try:
        names = tuple(tuple(known.get(each.id) or checked_name(each.name) for each in side) for side in seats)
    except Refusal as refusal:
        raise NameClash(str(refusal)) from refusal
    for player in players:
        if player.id is None and player.other_than:
            free_name_for_newcomer(league, player.name, player.other_than)
    return names
