"""Copying and checking a whole SQLite database, which may be live or damaged."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.db import connection

from scoring.core.errors import DatabaseBusy
from scoring.hosting.database.damage import Damaged, is_damage
from scoring.hosting.folders import FULL_SYNC_PRAGMAS

_WAIT_SECONDS = 20
_HEADER_BYTES = 100


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_sqlite(source: Path, target: Path) -> None:
    """Through SQLite's backup API, the only safe way to copy a live database or over one."""
    with closing(sqlite3.connect(target)) as new:
        new.execute("PRAGMA synchronous=OFF")  # Only the packed file is kept.
        _copy(source, new)


def check_sqlite(path: Path) -> None:
    """For a copy that nobody else has open."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    check_in_place(path)


def check_in_place(path: Path, *, quickly: bool = False) -> None:
    """Holds up no writer. The quick check reads every page, but does not compare indexes with tables."""
    with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as database:
        database.text_factory = bytes  # A complaint may quote the rubbish that it found.
        check = "quick_check" if quickly else "integrity_check"
        if database.execute(f"PRAGMA {check}(1)").fetchone()[0] != b"ok":
            raise Damaged
        if not quickly and database.execute("PRAGMA foreign_key_check").fetchone():
            raise Damaged


def overwrite_live(source: Path) -> None:
    """In one transaction of the same file, so that every open connection goes on with the new data.

    This process must have no connection open to it.
    """
    try:
        _overwrite_live(source)
    except Exception as error:
        if not is_damage(error):
            raise
        _mend_header(source)
        _overwrite_live(source)
    with closing(sqlite3.connect(live_file(), timeout=1)) as live:
        # Otherwise the next round would wait while the whole database is moved out of the log.
        live.executescript(f"{FULL_SYNC_PRAGMAS}; PRAGMA synchronous=FULL; PRAGMA wal_checkpoint(TRUNCATE)")


def _overwrite_live(source: Path) -> None:
    with closing(sqlite3.connect(live_file(), timeout=_WAIT_SECONDS)) as live:
        live.executescript(FULL_SYNC_PRAGMAS)
        with suppress(
            sqlite3.DatabaseError, UnicodeDecodeError
        ):  # It reads the schema, which may be damaged.
            live.execute("PRAGMA synchronous=FULL")
        _copy(source, live)


def _mend_header(sound: Path) -> None:
    """SQLite writes to no file whose header is wrong. See "The Database Header" in its file format."""
    with sound.open("rb") as stream:
        header = bytearray(stream.read(_HEADER_BYTES))
    header[18:20] = b"\2\2"  # In WAL mode, as open connections take it to be.
    header[28:32] = bytes(4)  # Of no stated size, since the file may be cut short.
    header[40:44] = secrets.randbits(30).to_bytes(4)  # With a schema that no connection thinks it knows.
    with live_file().open("r+b") as stream:
        stream.write(header)


def _copy(source: Path, target: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(source, timeout=_WAIT_SECONDS)) as old:
        old.backup(target, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise DatabaseBusy
