"""The transaction that every write runs in."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.utils.translation import gettext as _

from scoring.models import League
from scoring.models.tokens import new_revision
from scoring.refusal import Refusal

# SQLite has one writer, and makes the others sleep and retry. A lock hands over at once instead.
_sqlite_turn = threading.RLock()
_PAUSE_SECONDS = 0.02


@contextmanager
def short_transaction() -> Iterator[None]:
    with _sqlite_turn if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def writing(league: League) -> Iterator[None]:
    """One writer at a time in a league. Whatever was read before entering must be read again."""
    with short_transaction():
        # The update tells watching phones to look again, and on PostgreSQL it is also the lock.
        if not League.with_hidden.filter(pk=league.pk).update(revision=new_revision()):
            raise Refusal(_("This league has been deleted."))
        yield


def rewrite_history(league: League) -> None:
    """Voids the standings and pages derived from the league. Call it inside `writing`."""
    league.history_epoch = league.page_epoch = epoch = new_revision()
    League.with_hidden.filter(pk=league.pk).update(history_epoch=epoch, page_epoch=epoch)


def redraw_pages(league: League) -> None:
    """Voids the league's open pages and keeps its standings. Call it inside `writing`."""
    league.page_epoch = new_revision()
    League.with_hidden.filter(pk=league.pk).update(page_epoch=league.page_epoch)


def pause_for_writers() -> None:
    """Between the transactions of a long job, lets a table that is waiting save its round."""
    if not connection.in_atomic_block:
        time.sleep(_PAUSE_SECONDS)
