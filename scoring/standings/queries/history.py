"""The parties that History lists, and those of an evening at all its tables."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from functools import reduce
from itertools import groupby
from operator import attrgetter, or_
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet

from scoring.core.queries.players import sides_of, sides_of_any
from scoring.models import League, Party, Side
from scoring.models.party import Status
from scoring.party.queries.parties import in_evening, newest_first
from scoring.rules.ranking import rank_cached
from scoring.standings.evening_summary import Played
from scoring.standings.queries.timeline import ALL_TIME, Days
from scoring.zones import evening_at, in_milliseconds

MOST_IN_EVENING = 200
_PARTY_COLUMNS = ("uid", "started", "date_only", "day", "status", "may_be_dry")


class Evening(NamedTuple):
    parties: list[Played]  # In the order played.
    is_whole: bool  # False if it has too many parties to be summed up.


def evening_of(party: Party) -> Evening:
    """Of a crowded one, only what this party's players have played up to it."""
    league = party.league
    parties = league.parties.filter(in_evening(league, party.evening), deleted=False)
    is_whole = not parties[MOST_IN_EVENING:].exists()
    if not is_whole:
        players = [pk for side in party.sides.all() for pk in side.player_ids]
        theirs = parties.filter(pk__in=sides_of_any(players).values("party"), started__lte=party.started)
        theirs = theirs.exclude(started=party.started, pk__gt=party.pk).order_by("-started", "-id")
        parties = league.parties.filter(pk__in=list(theirs.values_list("pk", flat=True)[:MOST_IN_EVENING]))
    return Evening(_played(league, parties), is_whole)


def latest_evening(league: League) -> Evening | None:
    """That of the finished party which began last."""
    finished = league.parties.filter(status=Status.FINISHED, deleted=False)
    party = finished.order_by("-started", "-id").first()
    return evening_of(party) if party else None


def whole_evenings(league: League, evenings: Collection[date]) -> dict[date, list[Played]]:
    """Those that are not too crowded to be summed up. It takes two queries."""
    if not evenings:
        return {}
    counts = {str(each): Count("pk", filter=in_evening(league, each)) for each in evenings}
    counted = _parties_in(league, evenings).aggregate(**counts)
    whole = [each for each in evenings if counted[str(each)] <= MOST_IN_EVENING]
    found = defaultdict(list)
    for party in _played(league, _parties_in(league, whole)) if whole else []:
        found[date.fromisoformat(party["day"])].append(party)
    return dict(found)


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


def _parties_in(league: League, evenings: Collection[date]) -> QuerySet[Party]:
    # The league is named in each, or SQLite reads all its parties in place of a few ranges of the index.
    each = (Q(league=league) & in_evening(league, evening) for evening in evenings)
    return Party.objects.filter(reduce(or_, each), deleted=False)


def _played(league: League, parties: QuerySet[Party]) -> list[Played]:
    """From the cached records, in one query."""
    sides = Side.objects.filter(party__in=parties).order_by("party__started", "party", "position")
    columns = ("first__name", "second__name", "record", "shown", "goat", "comeback")
    rows = sides.values_list(*(f"party__{column}" for column in _PARTY_COLUMNS), *columns, named=True)
    return [_played_of(league, list(its)) for _uid, its in groupby(rows, attrgetter("party__uid"))]


def _played_of(league: League, sides: Sequence[Any]) -> Played:
    uid, started, date_only, day, status, may_be_dry = sides[0][: len(_PARTY_COLUMNS)]
    records = [side.record for side in sides if side.record is not None]
    seats = [list(filter(None, (side.first__name, side.second__name))) for side in sides]
    ranking = None
    if status == Status.FINISHED:
        ranking = rank_cached(records, [side.goat for side in sides], may_be_dry=may_be_dry)
    return Played(
        id=str(uid),
        began=in_milliseconds(started),
        day=evening_at(day if date_only else started, league.zone).isoformat(),
        sides=seats,
        records=records,
        shown=[side.shown for side in sides if side.shown is not None],
        state=status,
        goats=list(ranking.goats) if ranking else [],
        winners=list(ranking.winners) if ranking else [],
        dry=list(ranking.dry) if ranking else [],
        comebacks=[side.comeback for side in sides],
    )
