"""Putting a backup in place of everything. It is checked whole before anything is touched.

Writers wait from before the old data is backed up until the new is in, so whatever they confirmed is in
that backup. Then they find the leagues' incarnations changed, and stop.
"""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.job_notes import note_as_abandoned
from scoring.core.services.write_queue import turn_to_write
from scoring.hosting.backup import writer
from scoring.hosting.backup.latest import keep_as_latest
from scoring.hosting.backup.restored_safeguards import (
    UNREADABLE,
    KnownSafeguards,
    LeaguesToReport,
    carry_safeguards,
    known_to_newest_backup,
    known_today,
)
from scoring.hosting.backup.unpacking import Unpacked, unpacked
from scoring.hosting.database import postgres_tables
from scoring.hosting.database.damage import is_damage, is_damaged, note_restore
from scoring.hosting.database.preparing import prepare_database
from scoring.hosting.database.schema import Schema, continue_ids, replace_rows, sqlite_file
from scoring.hosting.database.sqlite_files import live_file, overwrite_live
from scoring.hosting.dead_jobs import unfinished_work
from scoring.hosting.folders import data_folder, scratch_folder, sync_file, sync_folder
from scoring.hosting.running_server import running_server
from scoring.models import Import, League
from scoring.models.tokens import new_revision


@dataclass(frozen=True)
class Restored:
    backup_made: datetime
    kept: Path | str | None  # Where the replaced data is, if there was any: a path, or a PostgreSQL schema.
    findings: LeaguesToReport


def restore_backup(path: Path) -> Restored:
    with unpacked(path) as copy:
        _renew_epochs(copy.path)
        has_database = connection.vendor != "sqlite" or _has_file()
        if has_database:
            # Today's keys are read by today's models. What stops the upgrade may be why the host restores.
            with suppress(Refusal, *UNREADABLE):
                prepare_database()
        last_known = (
            KnownSafeguards() if has_database and known_today().safeguards else known_to_newest_backup(path)
        )
        restored = (_restore_sqlite if connection.vendor == "sqlite" else _restore_postgres)(copy, last_known)
    # After damage the newest backup is advised, and must not be of the data that the host has just rejected.
    with suppress(Refusal, OSError, *UNREADABLE):  # The restore stands, even with no room for this.
        keep_as_latest("after-restore")
    return restored


def _renew_epochs(copy: Path) -> None:
    """Running servers and open pages must drop what they derived from the data being replaced."""
    fresh = dict.fromkeys(("history_epoch", "page_epoch", "incarnation"), new_revision())
    with sqlite_file(copy) as database:
        League.with_hidden.using(database.alias).update(**fresh)


def _safeguard(copy: BaseDatabaseWrapper, made: datetime, last_known: KnownSafeguards) -> LeaguesToReport:
    """Call it while writers wait."""
    today = known_today()
    known = today if today.safeguards else last_known
    with transaction.atomic(copy.alias):
        continue_ids(copy, known.last_ids)
        return carry_safeguards(known.safeguards, copy.alias, made)


def _restore_sqlite(copy: Unpacked, last_known: KnownSafeguards) -> Restored:
    with data_folder(), turn_to_write():
        connection.close()
        kept = _keep_sqlite()
        with sqlite_file(copy.path) as restored:
            findings = _safeguard(restored, copy.made, last_known)
        connection.close()
        try:
            overwrite_live(copy.path)
        except Exception as error:
            if is_damage(error):  # In the log, which SQLite discards only once nobody has it open.
                raise _in_use() from error
            raise
        note_restore()
        _leave_to_maintenance(unfinished_work())
    return Restored(copy.made, kept, findings)


def _has_file() -> bool:
    return live_file().exists() and live_file().stat().st_size > 0


def _keep_sqlite() -> Path | None:
    if not _has_file():
        # A server would go on with the file, or the log, that it opened.
        if running_server():
            raise _in_use()
        return None
    try:
        return writer.keep_backup("before-restore")
    except Exception as error:
        if not is_damage(error):
            raise
    return _copy_aside(live_file())


def _copy_aside(live: Path) -> Path:
    """The file itself stays: a running server would follow it if it moved, and Windows would not move it."""
    folder = writer.backups_folder() / f"damaged-{timezone.now():%Y-%m-%d-%H%M%S-%f}"
    with scratch_folder(folder.parent) as scratch:
        (draft := scratch / "damaged").mkdir(mode=0o700)
        # The log goes first, so that nothing is missed if it is moved into the file meanwhile.
        for part in (Path(f"{live}-wal"), live):
            with suppress(FileNotFoundError):
                sync_file(shutil.copyfile(part, draft / part.name))
        draft.rename(folder)
    sync_folder(folder)
    sync_folder(folder.parent)
    return folder


def _restore_postgres(copy: Unpacked, last_known: KnownSafeguards) -> Restored:
    live = connections[DEFAULT_DB_ALIAS]
    with data_folder(), sqlite_file(copy.path) as restored, transaction.atomic():
        postgres_tables.stop_writers()
        findings = _safeguard(restored, copy.made, last_known)
        kept: Path | str | None = _replace_if_sound(restored)
        if kept is None:
            kept = postgres_tables.set_aside()
            Schema(live).migrate()
            replace_rows(restored, live)
        note_restore()
        unfinished = unfinished_work()
    _leave_to_maintenance(unfinished)
    return Restored(copy.made, kept, findings)


def _replace_if_sound(restored: BaseDatabaseWrapper) -> Path | None:
    """Returns the backup of what it replaced. None if the tables cannot be used, and are left alone."""
    live = connections[DEFAULT_DB_ALIAS]
    schema = Schema(live)
    if is_damaged() or schema.is_behind or schema.is_newer:
        return None
    try:
        with transaction.atomic():
            kept = writer.keep_backup("before-restore")
            replace_rows(restored, live)
    except DatabaseError as error:
        if is_damage(error):
            return None
        raise
    return kept


def _leave_to_maintenance(unfinished: list[League | Import]) -> None:
    """A backup may have been made in the middle of a job, which nobody will finish now."""
    for row in unfinished:
        note_as_abandoned(row)


def _in_use() -> Refusal:
    return Refusal(_("This database cannot be restored while it is in use. Stop the server and try again."))
