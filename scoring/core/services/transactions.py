"""The transaction that every write runs in."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet

from scoring.core.errors import DatabaseReplaced, LeagueGone, NotSaved
from scoring.core.services.write_queue import turn_to_write
from scoring.models import League
from scoring.models.tokens import new_revision

_PAUSE_SECONDS = 0.007


@contextmanager
def short_transaction() -> Iterator[None]:
    """For a write that uses no id read earlier. Any other needs `writing`, which notices a restore."""
    with turn_to_write(), transaction.atomic():
        yield


@contextmanager
def writing(league: League) -> Iterator[None]:
    """One writer at a time in a league. Whatever was read before entering must be read again."""
    with short_transaction():
        # The update tells watching phones to look again, and on PostgreSQL it is also the lock.
        if not _row_of(league).update(revision=new_revision()):
            raise _why_missing(league)
        yield


@contextmanager
def writing_unseen(league: League) -> Iterator[None]:
    """The same for rows that no page shows, so that no phone is told to look again."""
    with short_transaction():
        if not _row_of(league).update(revision=F("revision")):
            raise _why_missing(league)
        yield


def check_not_replaced(league: League) -> None:
    """Raises if a restore has come between loading the league and what was read by its ids since."""
    if not _row_of(league).exists():
        raise _why_missing(league)


def rewrite_history(league: League) -> None:
    """Voids the standings and pages derived from the league. Call it inside `writing`."""
    league.history_epoch = league.page_epoch = epoch = new_revision()
    League.with_hidden.filter(pk=league.pk).update(history_epoch=epoch, page_epoch=epoch)


def redraw_pages(league: League) -> None:
    """Voids the league's open pages and keeps its standings. Call it inside `writing`."""
    league.page_epoch = new_revision()
    League.with_hidden.filter(pk=league.pk).update(page_epoch=league.page_epoch)


def pause_for_writers() -> None:
    """Between the transactions of a long job. One waiting save goes next anyway; this lets several by."""
    if not connection.in_atomic_block:
        time.sleep(_PAUSE_SECONDS)


def _row_of(league: League) -> QuerySet[League]:
    return League.with_hidden.filter(pk=league.pk, incarnation=league.incarnation)


def _why_missing(league: League) -> NotSaved:
    is_replaced = League.with_hidden.filter(Q(pk=league.pk) | Q(slug=league.slug)).exists()
    return DatabaseReplaced() if is_replaced else LeagueGone()
