"""Reading a league in many queries as it was at one moment, while its tables play on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.models import League

# Not `atomic`, which on SQLite begins by taking the write lock.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"}
_is_open = ContextVar("snapshot_is_open", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees what the first one saw. It is for reading only, and holds up no writer."""
    if connection.in_atomic_block or _is_open.get():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
    _is_open.set(True)
    try:
        yield
    finally:
        _is_open.set(False)
        transaction.rollback()


@contextmanager
def snapshot_of(league: League) -> Iterator[League]:
    """Gives the league's own row as of the same moment."""
    with snapshot():
        current = League.objects.filter(slug=league.slug).first()
        if current is None:
            raise Refusal(_("This league has been deleted."))
        yield current
