"""When a server backs up by itself, and what the host is told if it cannot."""

import errno
import logging
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.core.errors import NotSaved, Refusal
from scoring.core.heavy_work import call_in_worker
from scoring.hosting.backup.latest import data_state, is_backed_up, keep_as_latest, latest_backup
from scoring.hosting.backup.restore_advice import damage_notice
from scoring.hosting.backup.second_folder import copy_latest_backup
from scoring.hosting.database.damage import is_damage, is_damaged
from scoring.hosting.folders import data_folder
from scoring.hosting.system_language import terminal_language

logger = logging.getLogger(__name__)

QUIET_SECONDS = 5 * 60
LONGEST_WAIT_SECONDS = 60 * 60  # A server with many leagues is never quiet.
RETRY_SECONDS = 15 * 60


@dataclass
class _Schedule:
    """In memory, since a full disk takes no note and a killed worker leaves none.

    It goes by the wall clock, so that a laptop's sleep counts as quiet.
    """

    state: str | None = None  # At the last look.
    changed_at: float = 0
    saved_at: float = 0  # When it last saw everything in a backup. At start-up nothing is worth waiting for.
    failed_at: float = 0

    def look(self) -> bool:
        """Whether a backup is due."""
        state, now = data_state(), time.time()
        if state != self.state:
            self.state, self.changed_at = state, now
        if is_backed_up(state):
            self.saved_at, self.failed_at = now, 0
            return False
        if _is_within(RETRY_SECONDS, self.failed_at):
            return False
        return not (
            _is_within(QUIET_SECONDS, self.changed_at) and _is_within(LONGEST_WAIT_SECONDS, self.saved_at)
        )


def back_up_if_due() -> None:
    schedule = _schedule_of(settings.DATA_DIR)
    if not schedule.look():
        return
    before = latest_backup()
    try:
        call_in_worker(back_up_if_changed)
    finally:
        if latest_backup() == before:
            schedule.failed_at = time.time()
        else:
            schedule.saved_at, schedule.failed_at = time.time(), 0


def back_up_now() -> None:
    """In this process and into both folders, as on stopping."""
    back_up_if_changed()
    copy_latest_backup()


def back_up_if_changed() -> None:
    """A failure is one plain message in the log. No older backup goes until the new one is whole."""
    with suppress(OSError):
        _cause_file().unlink()
    with translation.override(terminal_language()):
        try:
            with data_folder():
                if not is_backed_up(data_state()):
                    keep_as_latest("daily")
        except (Refusal, NotSaved, OSError, DatabaseError, sqlite3.Error, UnicodeDecodeError) as error:
            cause = damage_notice() if is_damage(error) else str(error)
            logger.error("%s %s", _("The automatic backup could not be made."), cause)
            if not (is_damage(error) or _is_disk_full(error.__cause__ or error)):
                with suppress(OSError):
                    _cause_file().write_text(cause, encoding="utf-8")


def backup_failure() -> str:
    """The cause, or nothing if all is well. Damage has a notice of its own."""
    failed_at, latest = _schedule_of(settings.DATA_DIR).failed_at, latest_backup()
    if not failed_at or (latest and latest.made.timestamp() > failed_at) or is_damaged():
        return ""
    try:
        cause = _cause_file().read_text(encoding="utf-8")
    except OSError:
        cause = ""
    return cause or _("The disk seems to be full. Free some space on it.")


@cache
def _schedule_of(_data_folder: Path) -> _Schedule:
    return _Schedule()


def _is_within(seconds: int, since: float) -> bool:
    """Not if the clock has been put back."""
    return 0 <= time.time() - since < seconds


def _is_disk_full(error: BaseException) -> bool:
    return (
        getattr(error, "errno", None) == errno.ENOSPC
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    )


def _cause_file() -> Path:
    return Path(settings.DATA_DIR, "backup-failure")
