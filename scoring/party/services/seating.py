"""Turning names into players, and partners into pairs. Call these inside `writing`."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import SeatedTwice, Seats, name_key
from scoring.core.queries.players import players_by_key
from scoring.models import League, Pair, Player, Side
from scoring.rules.rounds import Table


def seat_players(league: League, seats: Seats) -> list[list[int]]:
    """The ids of these players, with newcomers added to the league."""
    names = [name for side in seats for name in side]
    known = players_by_key(league, names)
    ids: dict[str, int] = {}
    for name in names:
        key = name_key(name)
        if key not in known:
            check_room_for_players(league.players.count() + 1)
            # An import that is under way may have staged the same name.
            values = {"name": name, "staged": False, "source": None}
            known[key] = Player.with_staged.update_or_create(values, league=league, key=key)[0]
        if known[key].pk in ids.values():
            raise SeatedTwice(name)
        ids[name] = known[key].pk
    return [[ids[name] for name in side] for side in seats]


def known_players(league: League, seats: Seats) -> list[list[int | None]]:
    """The ids of these players, with None for a newcomer, who is not added."""
    known = players_by_key(league, [name for side in seats for name in side])
    seated: set[int | str] = set()
    for name in (name for side in seats for name in side):
        key = name_key(name)
        person = known[key].pk if key in known else key
        if person in seated:
            raise SeatedTwice(name)
        seated.add(person)
    ids = {key: player.pk for key, player in known.items()}
    return [[ids.get(name_key(name)) for name in side] for side in seats]


def bring_back(players: Iterable[int]) -> None:
    """Whoever is seated by name is no longer retired."""
    Player.objects.filter(pk__in=players, retired=True).update(retired=False)


def seat(league: League, side: Side, players: Iterable[int | None]) -> None:
    named = [pk for pk in players if pk]
    side.first_id, side.second_id = [*named, None, None][:2]
    side.pair = pair_of(league, named) if len(named) == 2 else None


def chairs_for(league: League, seats: Seats, table: Table) -> list[list[int | None]]:
    """As a correction names them. Newcomers are added to the league."""
    return [[*side] or [None] * table.side_size for side in seat_players(league, seats)]


def pair_of(league: League, players: list[int]) -> Pair:
    return Pair.objects.get_or_create(league=league, first_id=min(players), second_id=max(players))[0]


def check_room_for_players(count: int) -> None:
    if count > limits.PLAYERS_IN_LEAGUE:
        raise Refusal(_("Too many players: the most in a league is %d.") % limits.PLAYERS_IN_LEAGUE)
