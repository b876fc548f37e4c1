"""The backup that a server on SQLite makes each day, and what the host is told if it cannot."""

import errno
import logging
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from scoring.heavy_work import call_in_worker
from scoring.hosting.backup import keep_backup
from scoring.hosting.damage import is_damage, is_damaged, noting_damage
from scoring.hosting.data_folder import data_folder
from scoring.hosting.system_language import terminal_language
from scoring.hosting.way_back import damage_notice
from scoring.models import League
from scoring.refusal import Refusal
from scoring.services.not_saved import NotSaved

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 3600

# By data folder. In memory, since a full disk takes no note and a killed worker leaves none.
_failed_at: dict[Path, float] = {}


def back_up_if_due() -> None:
    if connection.vendor != "sqlite" or _has_todays():
        _failed_at.pop(settings.DATA_DIR, None)
        return
    if 0 <= time.time() - _failed_at.get(settings.DATA_DIR, 0) < _RETRY_SECONDS:
        return
    # Backups of an empty database would only push out the ones worth keeping.
    with noting_damage():
        if not League.objects.exists():
            return
    try:
        call_in_worker(keep_daily_backup)
    finally:
        if _has_todays():
            _failed_at.pop(settings.DATA_DIR, None)
        else:
            _failed_at[settings.DATA_DIR] = time.time()


def keep_daily_backup() -> None:
    """A failure is one plain message in the log. No older backup goes until the new one is whole."""
    with suppress(OSError):
        _cause_file().unlink()
    with translation.override(terminal_language()):
        try:
            with data_folder():
                if not _has_todays():
                    keep_backup("daily")
        except (Refusal, NotSaved, OSError, DatabaseError, sqlite3.Error, UnicodeDecodeError) as error:
            cause = damage_notice() if is_damage(error) else str(error)
            logger.error("%s %s", _("The daily backup could not be made."), cause)
            if not (is_damage(error) or _is_disk_full(error.__cause__ or error)):
                with suppress(OSError):
                    _cause_file().write_text(cause, encoding="utf-8")


def daily_backup_failure() -> str:
    """The cause, or nothing if all is well. Damage has a notice of its own."""
    if settings.DATA_DIR not in _failed_at or _has_todays() or is_damaged():
        return ""
    try:
        cause = _cause_file().read_text(encoding="utf-8")
    except OSError:
        cause = ""
    return cause or _("The disk seems to be full. Free some space on it.")


def _is_disk_full(error: BaseException) -> bool:
    return (
        getattr(error, "errno", None) == errno.ENOSPC
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    )


def _has_todays() -> bool:
    return any(Path(settings.DATA_DIR, "backups").glob(f"daily-{timezone.now():%Y-%m-%d}-*"))


def _cause_file() -> Path:
    return Path(settings.DATA_DIR, "backup-failure")
