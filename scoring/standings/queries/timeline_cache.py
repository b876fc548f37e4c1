"""Keeps the timelines of recently viewed leagues, each in step with the database.

They are only a cache: any process builds the same one, and none takes the write lock.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any

from scoring.core.heavy_work import Rank, Work, has_workers, leave_to_worker
from scoring.models import League, Side
from scoring.models.party import Status
from scoring.rules.ranking import rank_cached
from scoring.standings.queries.timeline import Finished, Stake, Timeline, outcome_of

LONG_HISTORY = 1000  # Parties. Replaying more would keep the serving process from its phones.
_MOST_LEAGUES = 200
_MOST_PARTIES = 20_000
_PARTY_COLUMNS = ("pk", "day", "started", "rounds_counted", "status", "deleted", "may_be_dry")
_SIDE_COLUMNS = [name for name in Stake._fields if name not in ("place", "outcome")]


class _Kept:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.timeline = Timeline()
        self.epoch = ""
        self.version = 0

    def catch_up(self, league: League) -> None:
        if (self.epoch, self.version) == (league.history_epoch, league.history_version):
            return
        if self.epoch != league.history_epoch or len(self.timeline.parties) >= LONG_HISTORY:
            self._leave_to_worker_if_long(league)
        # The caller's copy of the league may be older than what another thread has applied.
        league.refresh_from_db(fields=["history_epoch", "history_version"])
        if self.epoch != league.history_epoch or self.version > league.history_version:
            self.timeline, self.version = Timeline(), -1
        self.epoch = ""  # If the update fails half-way, the next one starts afresh.
        self.timeline.update(_changed_since(league, self.version))
        self.epoch, self.version = league.history_epoch, league.history_version

    def _leave_to_worker_if_long(self, league: League) -> None:
        if has_workers() and league.parties.values("pk")[LONG_HISTORY:].exists():
            self.timeline, self.epoch = Timeline(), ""
            leave_to_worker(league.slug, Work.STANDINGS, Rank.WATCHER)


_kept: OrderedDict[str, _Kept] = OrderedDict()
_kept_lock = threading.Lock()


@contextmanager
def timeline_of(league: League) -> Iterator[Timeline]:
    """The timeline holds still inside the block, and must not be kept past it."""
    with _kept_lock:
        kept = _kept.get(league.slug) or _kept.setdefault(league.slug, _Kept())
        _kept.move_to_end(league.slug)
        while len(_kept) > 1 and _is_over_budget():
            _kept.popitem(last=False)
    with kept.lock:
        kept.catch_up(league)
        yield kept.timeline


def _is_over_budget() -> bool:
    """The largest league is not counted, so that visits to small ones do not keep evicting it."""
    sizes = [len(each.timeline.parties) for each in _kept.values()]
    return len(sizes) > _MOST_LEAGUES or sum(sizes) - max(sizes) > _MOST_PARTIES


def _changed_since(league: League, version: int) -> dict[int, Finished | None]:
    rows = (
        Side.objects.filter(party__league=league, party__staged=False, party__history_version__gt=version)
        .order_by("party", "position")
        .values_list(*(f"party__{column}" for column in _PARTY_COLUMNS), "goat", *_SIDE_COLUMNS)
    )
    changed: dict[int, Finished | None] = {}
    split = len(_PARTY_COLUMNS)
    for (pk, day, started, rounds, status, deleted, may_be_dry), sides in groupby(
        rows.iterator(), itemgetter(slice(split))
    ):
        is_finished = status == Status.FINISHED and not deleted
        stakes = _stakes_of([side[split:] for side in sides], may_be_dry=may_be_dry) if is_finished else None
        if stakes and stakes[0].first:  # A party with no names is in nobody's figures.
            changed[pk] = Finished(day.toordinal(), started.timestamp(), pk, rounds, stakes)
        else:
            changed[pk] = None
    return changed


def _stakes_of(rows: list[tuple[Any, ...]], *, may_be_dry: bool) -> tuple[Stake, ...]:
    """The one place where the standings ask the rules how a party came out."""
    are_goats, records, *_ = zip(*rows, strict=True)
    ranking = rank_cached(records, are_goats, may_be_dry=may_be_dry)
    return tuple(
        Stake(ranking.places[side], outcome_of(ranking, side), *row[1:]) for side, row in enumerate(rows)
    )
