"""Backups. One is a gzipped SQLite database, whichever database it was taken from.

So an old backup opens through the same migrations as an old database, and gzip's checksum
finds damage that SQLite's own check would miss.
"""

import gzip
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import cannot_write
from scoring.hosting.database.damage import checking_all, noting_damage
from scoring.hosting.database.schema import Schema, replace_rows, sqlite_file
from scoring.hosting.database.sqlite_files import check_sqlite, copy_sqlite, live_file
from scoring.hosting.folders import scratch_folder, sync_file, sync_folder

SUFFIX = ".sqlite3.gz"
SQLITE_HEADER = b"SQLite format 3\0"
NEWEST_KEPT = {"daily": 10, "before-upgrade": 5, "before-restore": 5, "after-restore": 5}
DAYS_KEPT = 30  # Of the days that have a daily backup, each one's last.


def write_backup(stream: IO[bytes]) -> None:
    """One consistent moment of the database, while it goes on serving."""
    with scratch_file() as copy:
        if connection.vendor == "sqlite":
            with checking_all():
                copy_sqlite(live_file(), copy)
                check_sqlite(copy)
        else:
            with noting_damage():  # It reads no index, so it takes back no finding.
                _copy_postgres(copy)
            check_sqlite(copy)
        with copy.open("rb") as plain, gzip.GzipFile("", "wb", 6, stream) as packed:
            shutil.copyfileobj(plain, packed)


def save_backup(path: Path, write: Callable[[IO[bytes]], None] | None = None) -> None:
    """The file appears whole or not at all, readable by its owner alone: it holds every link."""
    try:
        if path.exists() and not _is_replaceable(path):
            raise Refusal(_("%s exists and is not a backup. Choose another name.") % path)
        with scratch_folder(path.parent) as folder:
            draft = folder / "backup"
            draft.touch(mode=0o600)
            with draft.open("wb") as stream:
                (write or write_backup)(stream)
            sync_file(draft)
            draft.replace(path)
        sync_folder(path.parent)
    except OSError as error:
        raise Refusal(cannot_write(path, error)) from error


def keep_backup(kind: str) -> Path:
    """Makes an automatic backup in the data folder."""
    path = backups_folder() / f"{kind}-{timezone.now():%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
    save_backup(path)
    drop_older(path)
    return path


def drop_older(newest: Path) -> None:
    """Of its kind, in its folder. It stays itself, even if the clock was wrong and its name is an old one."""
    kind = next(kind for kind in NEWEST_KEPT if newest.name.startswith(kind))
    found = sorted(newest.parent.glob(f"{kind}-*{SUFFIX}"))
    kept = {newest, *found[-NEWEST_KEPT[kind] :]}
    if kind == "daily":
        last_of_each_day = {path.name[: len("daily-2000-01-01")]: path for path in found}
        kept.update(list(last_of_each_day.values())[-DAYS_KEPT:])
    for old in set(found) - kept:
        old.unlink(missing_ok=True)


def backups_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def scratch_file() -> Iterator[Path]:
    """In the data folder, where a killed process's is cleared away. The system's own may be in memory."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    with scratch_folder(settings.DATA_DIR) as folder:
        yield folder / "copy.sqlite3"


def _copy_postgres(path: Path) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    schema = Schema(live)
    schema.check_is_known()
    with sqlite_file(path) as copy:
        Schema(copy).migrate(as_far_as=schema)
        is_in_a_restore = connection.in_atomic_block  # Which has stopped every writer.
        with transaction.atomic(), transaction.atomic(copy.alias), connection.cursor() as cursor:
            if not is_in_a_restore:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            replace_rows(live, copy)


def _is_replaceable(path: Path) -> bool:
    try:
        with gzip.open(path) as packed:
            return packed.read(len(SQLITE_HEADER)) in (b"", SQLITE_HEADER) and path.is_file()
    except (OSError, EOFError, zlib.error):
        return False
