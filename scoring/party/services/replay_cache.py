"""The stored cache of a party's replay. Call these inside `writing`."""

from django.db.models import F
from django.utils import timezone

from scoring.models import League, Party, Side
from scoring.models.party import Status
from scoring.models.tokens import new_revision
from scoring.party.queries.sheet import Sheet
from scoring.rules.feats import Feats, feats_of
from scoring.rules.replay import Tally

_NO_FEATS = dict.fromkeys(Feats._fields, 0)


def store_result(sheet: Sheet, *, counted_before: bool) -> None:
    party, tally = sheet.party, sheet.tally
    for side in sheet.sides:
        cached = side_cache(tally, side.position, pairs=party.pairs)
        stale = {name: value for name, value in cached.items() if getattr(side, name) != value}
        if stale:
            Side.objects.filter(pk=side.pk).update(**stale)
            vars(side).update(stale)

    fresh: dict[str, object] = {
        "rounds_counted": len(tally.steps),
        "last_played": party.last_played,
        "may_be_dry": tally.may_be_dry,
        "revision": new_revision(),
    }
    status = status_of(tally, abandoned=party.abandoned)
    if status != party.status:
        fresh |= {"status": status, "ended": None if status == Status.PLAYING else timezone.now()}
        # The next party's page says when this one is in play again.
        party.sequels.update(revision=new_revision())
    vars(party).update(fresh)
    if counted_before or party.counts:
        fresh["history_version"] = party.history_version = _next_history_version(party.league)
    Party.objects.filter(pk=party.pk).update(**fresh)


def status_of(tally: Tally, *, abandoned: bool) -> Status:
    if abandoned or (tally.is_early and not tally.over):
        return Status.ABANDONED
    return Status.FINISHED if tally.over else Status.PLAYING


def side_cache(tally: Tally, side: int, *, pairs: bool) -> dict[str, int | None]:
    feats = feats_of(tally, side, pairs=pairs)._asdict() if tally.over else _NO_FEATS
    return {
        "record": tally.records[side] if tally.records else None,
        "shown": tally.shown[side] if tally.shown else None,
        "won": side in tally.winners,
        "goat": side in tally.goats,
        **feats,
    }


def _next_history_version(league: League) -> int:
    League.objects.filter(pk=league.pk).update(history_version=F("history_version") + 1)
    league.refresh_from_db(fields=["history_version"])
    return league.history_version
