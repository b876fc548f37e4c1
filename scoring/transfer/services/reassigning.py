"""Passing what an undone import brought to the imports that still need it, so that it goes with the last."""

from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from scoring.core.services.transactions import pause_for_writers, writing_unseen
from scoring.models import (
    FormerName,
    Import,
    Party,
    Player,
    PlayerAlias,
    Season,
    Side,
    Tournament,
    TournamentPlayer,
)
from scoring.transfer.services.overlaps import Overlap

_IDS_AT_ONCE = 900
_PLAYERS_AT_ONCE = 20

# Plain SQL, since a file that holds every other party has as many runs.
_PASS_PARTIES = "UPDATE scoring_party SET source_id = %s WHERE source_id = %s AND id BETWEEN %s AND %s"


class UndoEffect(NamedTuple):
    """What undoing an import would do to its parties. Deleted ones are not counted."""

    erased: int
    held_later: int
    # These stay for a later import that an earlier release recorded, with nothing of what it held.
    perhaps_held_later: int


def effect_of_undoing(job: Import) -> UndoEffect:
    ids = list(Party.objects.filter(source=job.pk, deleted=False).order_by("pk").values_list("pk", flat=True))
    held: set[int] = set()
    is_unknown = False
    for overlap in _later_imports(job).values_list("held", flat=True).iterator(1):
        is_unknown |= overlap is None
        for first, last in overlap["parties"] if overlap else ():
            held.update(ids[bisect_left(ids, first) : bisect_right(ids, last)])
        if len(held) == len(ids):
            break
    rest = len(ids) - len(held)
    return UndoEffect(0, len(held), rest) if is_unknown else UndoEffect(rest, len(held), 0)


def hand_over_held(job: Import) -> None:
    """Each row goes to the first later import that held it. Call it inside `writing`."""
    rows: list[tuple[QuerySet[Any], str, str]] = [
        (Player.objects.filter(source=job.pk), "pk", "players"),
        (PlayerAlias.objects.filter(source=job.pk), "former_id", "players"),
        (FormerName.objects.filter(source=job.pk), "pk", "former_names"),
        (Season.objects.filter(source=job.pk), "pk", "seasons"),
        (Tournament.objects.filter(source=job.pk), "pk", "tournaments"),
    ]
    left = [set(own.values_list(column, flat=True)) for own, column, _kind in rows]
    for heir, held in _later_imports(job).values_list("pk", "held"):
        if passed := _pass_parties(job, heir, held):
            Import.objects.filter(pk=heir).update(inherited=F("inherited") + passed)
        for (own, column, kind), ids in zip(rows, left, strict=True):
            passing = list(ids if held is None else ids.intersection(held[kind]))
            ids.difference_update(passing)
            for first in range(0, len(passing), _IDS_AT_ONCE):
                own.filter(**{f"{column}__in": passing[first : first + _IDS_AT_ONCE]}).update(source=heir)


def players_only_from(job: Import) -> QuerySet[Player]:
    """Less those into whom someone was merged who was made by hand, or by an import that stands."""
    is_from_elsewhere = Q(source=None) | Q(source__state=Import.State.DONE)
    merged_in = PlayerAlias.objects.filter(is_from_elsewhere, player=OuterRef("pk"))
    return Player.with_staged.filter(~Exists(merged_in), source=job.pk)


def hand_over_remaining_players(job: Import) -> None:
    """One who could not be erased passes to an import that is the cause of that, if any is."""
    player = OuterRef("pk")
    causes: list[tuple[QuerySet[Any], str]] = [
        (PlayerAlias.objects.filter(player=player), "source"),
        (Side.objects.filter(first=player), "party__source"),
        (Side.objects.filter(second=player), "party__source"),
        (TournamentPlayer.objects.filter(player=player), "tournament__source"),
    ]
    heirs = (
        Subquery(
            rows.filter(Q(**{f"{path}__lt": job.pk}) | Q(**{f"{path}__gt": job.pk}))
            .order_by()
            .values(path)[:1]
        )
        for rows, path in causes
    )
    heir = Coalesce(*heirs)
    players = Player.with_staged.filter(source=job.pk)
    ids = list(players.values_list("pk", flat=True))
    for first in range(0, len(ids), _PLAYERS_AT_ONCE):
        with writing_unseen(job.league):
            players.filter(pk__in=ids[first : first + _PLAYERS_AT_ONCE]).update(source=heir)
        pause_for_writers()
    # With no source, those who were merged away would pass for players made by hand.
    with writing_unseen(job.league):
        kept = Player.with_staged.filter(pk=OuterRef("player"))
        PlayerAlias.objects.filter(source=job.pk).update(source=Subquery(kept.values("source")))


def _later_imports(job: Import) -> QuerySet[Import]:
    return Import.objects.filter(league=job.league_id, state=Import.State.DONE, pk__gt=job.pk).order_by("pk")


def _pass_parties(job: Import, heir: int, held: Overlap | None) -> int:
    if held is None:
        return Party.objects.filter(source=job.pk).update(source=heir)
    if not held["parties"]:
        return 0
    with connection.cursor() as cursor:
        cursor.executemany(_PASS_PARTIES, [(heir, job.pk, *run) for run in held["parties"]])
        return int(cursor.rowcount)
