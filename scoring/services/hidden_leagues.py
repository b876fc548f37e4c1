"""Filling a league out of sight, and erasing one."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError
from django.db.models import QuerySet

from scoring.models import Hand, League, Party
from scoring.services.leagues import update_league
from scoring.services.transactions import pause_for_writers, short_transaction

_PARTIES_AT_ONCE = 100


@contextmanager
def hidden_until_filled(league: League) -> Iterator[None]:
    """Saves a new league out of sight, for `open_league` to show. A failure meanwhile erases it."""
    league.hidden = True
    with short_transaction():
        league.save()
    try:
        yield
    except BaseException:
        delete_league(league)
        raise


def open_league(league: League, founding_id: UUID | None = None) -> League:
    """Shows a league that was filled while hidden, unless an earlier tap on the same form got there first."""
    try:
        update_league(league, hidden=False, founding_id=founding_id)
    except IntegrityError:
        delete_league(league)
        return League.objects.get(founding_id=founding_id)
    return league


def delete_league(league: League) -> None:
    update_league(league, hidden=True, founding_id=None)
    erase_parties(Party.with_staged.filter(league=league))
    with short_transaction():
        league.delete()


def erase_parties(parties: QuerySet[Party]) -> None:
    """For parties that nobody can see any more. It works in short transactions, so that tables play on."""
    ids = list(parties.values_list("pk", flat=True))
    for first in range(0, len(ids), _PARTIES_AT_ONCE):
        chunk = ids[first : first + _PARTIES_AT_ONCE]
        with short_transaction():
            Hand.objects.filter(round__party__in=chunk).delete()
            Party.with_staged.filter(pk__in=chunk).delete()
        pause_for_writers()
