"""Remembers that the database is damaged, where every process and every server sees it."""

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
_OUR_COMMENT = "Kozel Scores: "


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
    """Whether damage has been found and not mended. It reads no table."""
    return _mark("damaged").read() is not None


def note_damage(looked_since: float) -> None:
    """Takes the `time.time()` at which the finder began, since a restore may have mended it meanwhile."""
    if is_damaged():
        return
    _mark("damaged").write("damaged")
    if looked_since <= _last_restore() <= time.time():
        _mark("damaged").erase()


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
        _mark("damaged").erase()


def note_restore() -> None:
    _mark("restored").write(repr(time.time()))
    _mark("damaged").erase()


def _last_restore() -> float:
    try:
        return float(_mark("restored").read() or 0)
    except ValueError:
        return 0


class _FileMark:
    """Beside the SQLite file."""

    def __init__(self, name: str) -> None:
        self._path = Path(f"{connection.settings_dict['NAME']}.{name}")

    def read(self) -> str | None:
        try:
            return self._path.read_text()
        except OSError:
            return None

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._path.write_text(text)

    def erase(self) -> None:
        self._path.unlink(missing_ok=True)


class _CommentMark:
    """A table's comment. PostgreSQL keeps it apart from the rows, and no backup holds it."""

    def __init__(self, name: str) -> None:
        self._table = {"damaged": "scoring_league", "restored": "django_migrations"}[name]

    def read(self) -> str | None:
        with suppress(DjangoError), connection.cursor() as cursor:
            cursor.execute("SELECT obj_description(to_regclass(%s), 'pg_class')", [self._table])
            comment = cursor.fetchone()[0] or ""
            return comment.removeprefix(_OUR_COMMENT) if comment.startswith(_OUR_COMMENT) else None
        return None

    def write(self, text: str) -> None:
        self._set(_OUR_COMMENT + text)

    def erase(self) -> None:
        self._set(None)

    def _set(self, comment: str | None) -> None:
        with suppress(DjangoError), connection.cursor() as cursor:
            cursor.execute(f"COMMENT ON TABLE {self._table} IS %s", [comment])


def _mark(name: str) -> _FileMark | _CommentMark:
    return _FileMark(name) if connection.vendor == "sqlite" else _CommentMark(name)
