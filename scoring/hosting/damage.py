"""Remembers that the SQLite database is damaged, in a file beside it, for every process to see."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.db import Error as DjangoError
from django.db import connection

_POSTGRES_DAMAGE = ("XX001", "XX002")  # In a table, and in an index.
# SQLite gives the first no code of its own. With the second, Python cannot read SQLite's complaint.
_SIGNS_WITHOUT_A_CODE = ("unsupported file format", "Could not decode to UTF-8")


class Damaged(sqlite3.DatabaseError):
    def __init__(self) -> None:
        super().__init__("database disk image is malformed")


def is_damage(error: BaseException) -> bool:
    """Django's errors have the driver's as their cause. A refusal's cause may be some other file's damage."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        isinstance(error, Damaged)
        or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or (isinstance(error, sqlite3.OperationalError) and str(error).startswith(_SIGNS_WITHOUT_A_CODE))
        or (isinstance(error, UnicodeDecodeError) and error.object.startswith(b"malformed database schema"))
        or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGE
        or (isinstance(error, DjangoError) and error.__cause__ is not None and is_damage(error.__cause__))
    )


def is_damaged() -> bool:
    """Whether damage has been found and not mended. It does not touch the database."""
    return connection.vendor == "sqlite" and _mark("damaged").exists()


def note_damage(looked_since: float) -> None:
    """Takes the `time.time()` at which the finder began, since a restore may have mended it meanwhile."""
    if connection.vendor != "sqlite" or is_damaged():
        return
    with suppress(OSError):
        _mark("damaged").touch()
        if looked_since <= _last_restore() <= time.time():
            _mark("damaged").unlink()


@contextmanager
def noting_damage() -> Iterator[None]:
    began = time.time()
    try:
        yield
    except Exception as error:
        if is_damage(error):
            note_damage(began)
        raise


@contextmanager
def checking_all() -> Iterator[None]:
    """Around a check of the whole database, which also takes back an earlier finding if it passes."""
    was_damaged = is_damaged()
    with noting_damage():
        yield
    if was_damaged:
        _mark("damaged").unlink(missing_ok=True)


def note_restore() -> None:
    with suppress(OSError):
        _mark("restored").write_text(repr(time.time()))
    _mark("damaged").unlink(missing_ok=True)


def _last_restore() -> float:
    try:
        return float(_mark("restored").read_text())
    except (OSError, ValueError):
        return 0


def _mark(name: str) -> Path:
    return Path(f"{connection.settings_dict['NAME']}.{name}")
