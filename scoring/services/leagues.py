"""A league's own settings, links and seasons, and its end."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from django.db import IntegrityError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.models import FormerKey, Hand, League, Party, Season
from scoring.models.tokens import new_key
from scoring.queries.former_keys import digest_of
from scoring.refusal import Refusal
from scoring.rules.settings import Rules
from scoring.services.transactions import pause_for_writers, rewrite_history, short_transaction, writing

_PARTIES_AT_ONCE = 100


def change_league(league: League, *, name: str, time_zone: str, closed: bool) -> None:
    with writing(league):
        league.refresh_from_db()
        moved = time_zone != league.time_zone
        league.name, league.time_zone, league.closed = name, time_zone, closed
        league.save()
        if moved:
            _redate_parties(league)
        rewrite_history(league)


def set_usual_rules(league: League, rules: Rules) -> None:
    _update(league, settings=rules.to_json())


def note_owner_link_saved(league: League) -> None:
    _update(league, owner_link_saved=True)


def replace_score_link(league: League) -> None:
    with writing(league):
        _keep_former_key(league, FormerKey.Kind.SCORE)
        _update(league, score_key=new_key())


def replace_owner_link(league: League) -> None:
    with writing(league):
        _keep_former_key(league, FormerKey.Kind.OWNER)
        # The founding form would let its holder in again, so it goes with the old link.
        _update(league, owner_key=new_key(), founding_id=None, owner_link_saved=False)


def add_season(league: League, name: str, first_day: date, last_day: date) -> None:
    with writing(league):
        season, _created = league.seasons.get_or_create(
            name=name, defaults={"first_day": first_day, "last_day": last_day}
        )
        if (season.first_day, season.last_day) != (first_day, last_day):
            raise Refusal(_("There is a season with this name already."))


def delete_season(season: Season) -> None:
    with writing(season.league):
        season.delete()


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
        _update(league, hidden=False, founding_id=founding_id)
    except IntegrityError:
        delete_league(league)
        return League.objects.get(founding_id=founding_id)
    return league


def delete_league(league: League) -> None:
    _update(league, hidden=True, founding_id=None)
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


def _update(league: League, **values: object) -> None:
    with writing(league):
        League.with_hidden.filter(pk=league.pk).update(**values)
    vars(league).update(values)


def _keep_former_key(league: League, kind: FormerKey.Kind) -> None:
    # Read under the lock, since another phone may just have replaced the same link.
    key = League.with_hidden.values_list(f"{kind}_key", flat=True).get(pk=league.pk)
    league.former_keys.create(kind=kind, digest=digest_of(key))


def _redate_parties(league: League) -> None:
    moved = []
    for party in (
        Party.with_staged.filter(league=league).only("league", "started", "day", "date_only").iterator()
    ):
        party.league, was = league, (party.started, party.day)
        party.set_when(party.when)
        if (party.started, party.day) != was:
            moved.append(party)
    Party.with_staged.bulk_update(moved, ["started", "day"], batch_size=100)
