"""What a running server does by itself."""

import logging
import time
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from scoring.hosting.backup import keep_daily_backup
from scoring.hosting.data_folder import data_folder
from scoring.models import Import, League
from scoring.services.hidden_leagues import delete_league
from scoring.services.imports import undo_import

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 600  # Often, because a laptop is asleep at any fixed hour.
_ABANDONED_AFTER = timedelta(days=1)


def maintain_forever() -> None:
    while True:
        try:
            maintain()
        except Exception:
            logger.exception("The daily backup or clean-up failed.")
        finally:
            connection.close()
        time.sleep(_EVERY_SECONDS)


def maintain() -> None:
    # Backups of an empty database would only push out the ones worth keeping.
    if connection.vendor == "sqlite" and League.objects.exists():
        with data_folder():
            keep_daily_backup()
    clear_abandoned()


def clear_abandoned() -> None:
    """Erases what a killed process left half made or half deleted."""
    long_ago = timezone.now() - _ABANDONED_AFTER
    for league in League.with_hidden.filter(hidden=True, created__lt=long_ago):
        delete_league(league)
    for job in Import.objects.exclude(state=Import.State.DONE).filter(made__lt=long_ago):
        undo_import(job)
