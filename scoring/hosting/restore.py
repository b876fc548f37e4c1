"""Putting a backup in place of everything. It is checked whole before anything is touched."""

import gzip
import shutil
import sqlite3
import zlib
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.hosting import backup
from scoring.hosting.data_folder import data_folder
from scoring.hosting.database import prepare_database
from scoring.hosting.schema import Schema, replace_rows, sqlite_file
from scoring.models import League
from scoring.models.tokens import new_revision
from scoring.refusal import Refusal


def restore_backup(path: Path) -> Path | None:
    """Returns where the replaced data was kept, if there was any."""
    with backup.scratch_file() as copy:
        _unpack(path, copy)
        _bring_up_to_date(copy)
        return _restore_sqlite(copy) if connection.vendor == "sqlite" else _restore_postgres(copy)


def _unpack(path: Path, copy: Path) -> None:
    try:
        with gzip.open(path) as packed, copy.open("wb") as plain:
            if packed.read(len(backup.SQLITE_HEADER)) != backup.SQLITE_HEADER:
                raise _damaged()
            plain.write(backup.SQLITE_HEADER)
            shutil.copyfileobj(packed, plain)
        backup.check_sqlite(copy)
    except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.DatabaseError) as error:
        raise _damaged() from error
    except OSError as error:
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
    live = backup.live_file()
    with data_folder():
        connection.close()
        try:
            kept = backup.keep_backup("before-restore") if live.exists() else None
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):
                raise
            kept = _set_aside(live)
        backup.copy_sqlite(copy, live)
    return kept


def _set_aside(live: Path) -> Path:
    folder = backup.backups_folder() / f"damaged-{timezone.now():%Y-%m-%d-%H%M%S-%f}"
    folder.mkdir()
    for part in live.parent.glob(f"{live.name}*"):
        shutil.move(part, folder)
    return folder


def _restore_postgres(copy: Path) -> Path:
    prepare_database()
    with data_folder(), sqlite_file(copy) as source:
        kept = backup.keep_backup("before-restore")
        with transaction.atomic():
            replace_rows(source, connections[DEFAULT_DB_ALIAS])
    return kept


def _damaged() -> Refusal:
    return Refusal(_("This file is damaged or is not a Kozel Scores backup. Nothing was changed."))
