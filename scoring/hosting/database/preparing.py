"""Getting the database ready, as every command and server does first, and checking it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections

from scoring.hosting.backup.writer import keep_backup
from scoring.hosting.database import postgres_tables
from scoring.hosting.database.damage import checking_all, is_damaged
from scoring.hosting.database.schema import Schema
from scoring.hosting.database.sqlite_files import check_in_place, live_file
from scoring.hosting.folders import data_folder

_MIGRATION_LOCK = 101  # Any number that every server uses.


def prepare_database() -> None:
    with data_folder(), _one_server_at_a_time():
        schema = Schema(connections[DEFAULT_DB_ALIAS])
        if schema.applied and schema.is_behind and not schema.is_newer:
            keep_backup("before-upgrade")
        schema.migrate()


def check_database() -> None:
    with checking_all():
        if connection.vendor == "sqlite":
            # Only the full check can take back a finding, as when the file has been replaced by hand.
            check_in_place(live_file(), quickly=not is_damaged())
        else:
            postgres_tables.read_every_row()


def database_bytes() -> int:
    return live_file().stat().st_size if connection.vendor == "sqlite" else postgres_tables.size()


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
