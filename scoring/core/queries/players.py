from collections.abc import Collection, Iterable

from django.db.models import Q, QuerySet

from scoring.core.names import name_key, sort_key
from scoring.models import FormerName, League, Player, Side


def roster(league: League) -> list[Player]:
    """Everyone in the league, in Ukrainian order."""
    return sorted(league.players.all(), key=lambda player: sort_key(player.name))


def players_by_key(league: League, names: Iterable[str] | None = None) -> dict[str, Player]:
    """Finds players by the keys of their names, former ones included; all players if none is named."""
    players, former = league.players.all(), league.former_names.select_related("player")
    if names is not None:
        keys = [name_key(name) for name in names]
        players, former = players.filter(key__in=keys), former.filter(key__in=keys)
    return {name.key: name.player for name in former} | {player.key: player for player in players}


def name_keys_in_use(league: League) -> set[str]:
    """Of present and former names, and of the players that an import is bringing."""
    return {
        *league.players(manager="with_staged").values_list("key", flat=True),
        *league.former_names.values_list("key", flat=True),
    }


def former_names_among(league: League, names: Iterable[str]) -> list[FormerName]:
    """Those of these names that find a player who is now called otherwise."""
    found = league.former_names.filter(key__in=[name_key(name) for name in names])
    return list(found.exclude(key__in=league.players.values("key")).select_related("player").order_by("pk"))


def sides_of(player: Player | int) -> QuerySet[Side]:
    return Side.objects.filter(Q(first=player) | Q(second=player))


def sides_of_any(players: Collection[int]) -> QuerySet[Side]:
    return Side.objects.filter(Q(first__in=players) | Q(second__in=players))


def find_player(league: League, pk: int) -> Player | None:
    """By their own id, or else by that of a player who was merged into them."""
    return league.players.filter(pk=pk).first() or league.players.filter(aliases__former_id=pk).first()
