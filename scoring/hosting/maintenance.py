"""What a running server does by itself. It wakes a worker only for something that is due."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import translation

from scoring.core.errors import DatabaseReplaced, LeagueGone, NotSaved
from scoring.core.heavy_work import call_in_worker
from scoring.hosting.backup.automatic import back_up_if_due
from scoring.hosting.backup.second_folder import copy_latest_backup
from scoring.hosting.database.damage import is_damaged, noting_damage
from scoring.hosting.dead_jobs import find_remains
from scoring.hosting.folders import clear_dead_scratch
from scoring.hosting.system_language import terminal_language
from scoring.league.services.hidden_leagues import delete_league
from scoring.league.services.redating import finish_redating
from scoring.models import League
from scoring.transfer.services.imports import undo_import

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 60


def maintain_forever(first: Callable[[], None] = lambda: None) -> None:
    _attempt(first)
    while True:
        maintain()
        connection.close()
        time.sleep(_EVERY_SECONDS)


def maintain() -> None:
    # Clearing goes first, since what it clears may be what fills the disk.
    with translation.override(terminal_language()):
        for chore in (_clear_scratch, _clear_if_due, back_up_if_due, copy_latest_backup):
            _attempt(chore)


def clear_abandoned() -> None:
    """Erases what a killed process left half made or half deleted, and nothing of a living one's."""
    _clear_scratch()
    # After a restore nothing that was found holds. The restore has left notes for the next time.
    with suppress(DatabaseReplaced), noting_damage():
        remains = find_remains()
        for row in remains.rows:
            with suppress(LeagueGone):
                if isinstance(row, League):
                    delete_league(row)
                else:
                    undo_import(row)
        for note in remains.notes:
            note.remove()
        finish_redating()  # If its own process is still at it, the two write the same dates.


def _clear_if_due() -> None:
    if is_damaged():
        return
    with noting_damage():
        remains = find_remains()
        is_redating = League.objects.exclude(redating="").exists()
    if remains.rows or is_redating:
        call_in_worker(clear_abandoned)
    else:
        for note in remains.notes:
            note.remove()


def _clear_scratch() -> None:
    for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
        clear_dead_scratch(folder)


def _attempt(chore: Callable[[], None]) -> None:
    try:
        chore()
    except (DatabaseError, sqlite3.Error, NotSaved) as error:
        logger.error("The backup or clean-up must wait: %s", error)
    except Exception:
        logger.exception("The backup or clean-up failed.")
