"""Opening a backup: a scratch copy of it, checked whole and brought up to date."""

import errno
import gzip
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.db import DatabaseError
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.hosting.backup import writer
from scoring.hosting.database.schema import Schema, sqlite_file
from scoring.hosting.database.sqlite_files import check_sqlite
from scoring.models import League


@dataclass(frozen=True)
class Unpacked:
    path: Path
    made: datetime


@contextmanager
def unpacked(path: Path) -> Iterator[Unpacked]:
    with writer.scratch_file() as copy:
        made = _unpack(path, copy)
        _bring_up_to_date(copy)
        yield Unpacked(copy, made)


def _unpack(path: Path, copy: Path) -> datetime:
    """Returns when the backup was made."""
    try:
        if path.is_dir():
            raise Refusal(_("%s is a folder. Name one of the backups in it: a file that ends in .gz.") % path)
        with gzip.open(path) as packed, copy.open("wb") as plain:
            if packed.read(len(writer.SQLITE_HEADER)) != writer.SQLITE_HEADER:
                raise _damaged()
            plain.write(writer.SQLITE_HEADER)
            shutil.copyfileobj(packed, plain)
        check_sqlite(copy)
        return datetime.fromtimestamp(packed.mtime or path.stat().st_mtime, UTC)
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
        except DatabaseError as error:
            raise _damaged() from error


def _damaged() -> Refusal:
    return Refusal(_("This file is damaged or is not a Kozel Scores backup. Nothing was changed."))
