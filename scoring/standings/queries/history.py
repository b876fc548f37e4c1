"""The parties that History lists."""

from django.db.models import QuerySet

from scoring.core.queries.players import sides_of
from scoring.models import League, Party, Side
from scoring.party.queries.parties import newest_first
from scoring.standings.queries.timeline import ALL_TIME, Days


def history(league: League, days: Days, players: list[int], *, deleted: bool) -> QuerySet[Party]:
    """Newest first. One player finds their parties, and two find those of their pair."""
    parties = league.parties.filter(deleted=deleted)
    if days != ALL_TIME:
        parties = parties.filter(day__range=days)
    if len(players) == 1:
        parties = parties.filter(pk__in=sides_of(players[0]).values("party"))
    elif players:
        pair = Side.objects.filter(pair__first=min(players), pair__second=max(players))
        parties = parties.filter(pk__in=pair.values("party"))
    return newest_first(parties)
