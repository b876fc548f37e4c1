"""Putting a backup in place of everything. It is checked whole before anything is touched.

Writers wait from before the old data is backed up until the new is in, so whatever they confirmed is in
that backup. Then they find the leagues' incarnations changed, and stop.
"""

import errno
import gzip
import shutil
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.hosting import backup
from scoring.hosting.abandoned import unfinished_work
from scoring.hosting.damage import is_damage, note_restore
from scoring.hosting.data_folder import data_folder
from scoring.hosting.database import prepare_database
from scoring.hosting.durability import sync_file, sync_folder
from scoring.hosting.running_server import running_server
from scoring.hosting.schema import Schema, replace_rows, sqlite_file
from scoring.hosting.scratch_folder import scratch_folder
from scoring.hosting.sqlite_files import check_sqlite, live_file, overwrite_live
from scoring.models import Import, League
from scoring.models.tokens import new_revision
from scoring.refusal import Refusal
from scoring.services.job_notes import note_as_abandoned
from scoring.services.turns import turn_to_write


def restore_backup(path: Path) -> Path | None:
    """Returns where the replaced data was kept, if there was any."""
    with backup.scratch_file() as copy:
        _unpack(path, copy)
        _bring_up_to_date(copy)
        if connection.vendor != "sqlite":
            return _restore_postgres(copy)
        kept = _restore_sqlite(copy)
    # After damage the newest backup is advised, and must not be of the data that the host has just rejected.
    with suppress(Refusal, sqlite3.Error):  # The restore stands, even if the disk has no room for this.
        backup.keep_backup("after-restore")
    return kept


def _unpack(path: Path, copy: Path) -> None:
    try:
        with gzip.open(path) as packed, copy.open("wb") as plain:
            if packed.read(len(backup.SQLITE_HEADER)) != backup.SQLITE_HEADER:
                raise _damaged()
            plain.write(backup.SQLITE_HEADER)
            shutil.copyfileobj(packed, plain)
        check_sqlite(copy)
    except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise _damaged() from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise Refusal(_("The disk has no room to unpack the backup. Nothing was changed.")) from error
        raise Refusal(
            _("Cannot read %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror}
        ) from error


def _bring_up_to_date(copy: Path) -> None:
    with sqlite_file(copy) as database:
        if League._meta.db_table not in database.introspection.table_names():
            raise _damaged()
        try:
            Schema(database).migrate()
            # Running servers and open pages must drop what they derived from the data being replaced.
            fresh = dict.fromkeys(("history_epoch", "page_epoch", "incarnation"), new_revision())
            League.with_hidden.using(database.alias).update(**fresh)
        except DatabaseError as error:
            raise _damaged() from error


def _restore_sqlite(copy: Path) -> Path | None:
    """Asks nothing of the present database, which may be damaged or from a newer release."""
    with data_folder(), turn_to_write():
        connection.close()
        kept = _keep_sqlite(live_file())
        try:
            overwrite_live(copy)
        except Exception as error:
            if is_damage(error):  # In the log, which SQLite discards only once nobody has it open.
                raise _in_use() from error
            raise
        note_restore()
        _leave_to_maintenance(unfinished_work())
    return kept


def _keep_sqlite(live: Path) -> Path | None:
    if not (live.exists() and live.stat().st_size):
        # A server would go on with the file, or the log, that it opened.
        if running_server():
            raise _in_use()
        return None
    try:
        return backup.keep_backup("before-restore")
    except Exception as error:
        if not is_damage(error):
            raise
    return _copy_aside(live)


def _copy_aside(live: Path) -> Path:
    """The file itself stays: a running server would follow it if it moved, and Windows would not move it."""
    folder = backup.backups_folder() / f"damaged-{timezone.now():%Y-%m-%d-%H%M%S-%f}"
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


def _restore_postgres(copy: Path) -> Path:
    prepare_database()
    # Leagues first, as every writer takes them, or the two could wait for each other.
    others = [each._meta.db_table for each in apps.get_app_config("scoring").get_models()]
    tables = ", ".join([League._meta.db_table, *others])
    with data_folder(), sqlite_file(copy) as source, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        try:
            kept = backup.keep_backup("before-restore")
        except DatabaseError as error:
            if is_damage(error):
                message = _(
                    "This PostgreSQL database is damaged. Create an empty one, and restore into that."
                )
                raise Refusal(message) from error
            raise
        replace_rows(source, connections[DEFAULT_DB_ALIAS])
        unfinished = unfinished_work()
    _leave_to_maintenance(unfinished)
    return kept


def _leave_to_maintenance(unfinished: list[League | Import]) -> None:
    """A backup may have been made in the middle of a job, which nobody will finish now."""
    for row in unfinished:
        note_as_abandoned(row)


def _in_use() -> Refusal:
    return Refusal(_("This database cannot be restored while it is in use. Stop the server and try again."))


def _damaged() -> Refusal:
    return Refusal(_("This file is damaged or is not a Kozel Scores backup. Nothing was changed."))
