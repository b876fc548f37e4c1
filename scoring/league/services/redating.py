"""Bringing the parties' days into line with a new time zone, while tables play on.

`League.redating` is set with the zone and cleared at the end, so whoever finds it set can finish the work.
"""

from collections.abc import Iterator
from contextlib import suppress

from django.db import connection
from django.db.models import QuerySet

from scoring.core.errors import LeagueGone
from scoring.core.services.transactions import pause_for_writers, rewrite_history, writing, writing_unseen
from scoring.models import League, Party

_PARTIES_AT_ONCE = 200


def finish_redating() -> None:
    """Finishes what a killed process left half done, in any league."""
    for league in League.objects.exclude(redating=""):
        with suppress(LeagueGone):
            redate_parties(league)


def redate_parties(league: League) -> None:
    if not league.redating:
        return
    # A later change of zone takes over, and goes through every party itself.
    still_wanted = League.with_hidden.filter(pk=league.pk, redating=league.redating)
    parties = Party.with_staged.filter(league=league)
    ids = sorted(party.pk for party in _moved(league, parties))
    for first in range(0, len(ids), _PARTIES_AT_ONCE):
        with writing_unseen(league):
            if not still_wanted.exists():
                return
            # Read again, since a date may have been corrected meanwhile.
            batch = Party.with_staged.filter(pk__in=ids[first : first + _PARTIES_AT_ONCE])
            _store_dates(list(_moved(league, batch)))
        pause_for_writers()
    with writing(league):
        if still_wanted.update(redating=""):
            rewrite_history(league)
    league.redating = ""


def _moved(league: League, parties: QuerySet[Party]) -> Iterator[Party]:
    for party in parties.only("league", "started", "day", "date_only").iterator():
        party.league, was = league, (party.started, party.day)
        party.set_when(party.when)
        if (party.started, party.day) != was:
            yield party


def _store_dates(parties: list[Party]) -> None:
    started, day = Party.started.field, Party.day.field
    rows = [
        (
            started.get_db_prep_value(each.started, connection),
            day.get_db_prep_value(each.day, connection),
            each.pk,
        )
        for each in parties
    ]
    # Plain SQL, since building the ORM's bulk update would take most of the time under the lock.
    with connection.cursor() as cursor:
        cursor.executemany("UPDATE scoring_party SET started = %s, day = %s WHERE id = %s", rows)
