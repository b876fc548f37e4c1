"""Filling a league out of sight, and erasing one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import IntegrityError

from scoring.core.errors import LeagueGone, NotSaved
from scoring.core.services.job_notes import working_on
from scoring.core.services.transactions import short_transaction, writing, writing_unseen
from scoring.league.safeguards import safeguards_of
from scoring.league.services.erasing import erase_parties, erase_tournaments, erase_unseated
from scoring.league.services.leagues import update_league
from scoring.models import AbsentLeague, Import, League, Party, Player, Tournament


@contextmanager
def hidden_until_filled(league: League) -> Iterator[None]:
    """Saves a new league out of sight, for `open_league` to show. A failure meanwhile erases it."""
    league.hidden = True
    with working_on(league):
        with short_transaction():
            league.save()
        try:
            yield
        except BaseException:
            with suppress(NotSaved):  # The first failure is the one to tell of.
                delete_league(league)
            raise


def open_league(league: League, founding_id: UUID | None = None) -> League:
    """Shows a league that was filled while hidden, unless an earlier tap on the same form got there first."""
    with working_on(league):
        try:
            update_league(league, hidden=False, founding_id=founding_id)
        except IntegrityError:
            delete_league(league)
            return League.objects.get(founding_id=founding_id)
    return league


def delete_league(league: League) -> None:
    """It is no fault if someone else finishes the job first."""
    with working_on(league), suppress(LeagueGone):
        with writing(league):
            _keep_safeguards(league)
            update_league(league, hidden=True, founding_id=None)
            league.imports.filter(state=Import.State.RUNNING).update(state=Import.State.UNDONE)
        erase_tournaments(league, Tournament.with_staged.filter(league=league))
        erase_parties(league, Party.with_staged.filter(league=league))
        erase_unseated(league, Player.with_staged.filter(league=league))
        with writing_unseen(league):
            league.delete()


def _keep_safeguards(league: League) -> None:
    """For the day when a backup brings it back. One that is hidden has them kept, or never had a visitor."""
    for slug, safeguards in safeguards_of(League.objects.filter(pk=league.pk)).items():
        last = safeguards | {"closed": True, "founding_id": None, "was_deleted": True}
        AbsentLeague.objects.update_or_create({"safeguards": last}, slug=slug)
