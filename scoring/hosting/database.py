"""Getting the database ready, as every command and server does first."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections

from scoring.hosting.backup import keep_backup
from scoring.hosting.data_folder import data_folder
from scoring.hosting.schema import Schema

_MIGRATION_LOCK = 101  # Any number that every server uses.


def prepare_database() -> None:
    with data_folder(), _one_server_at_a_time():
        schema = Schema(connections[DEFAULT_DB_ALIAS])
        if connection.vendor == "sqlite" and schema.is_behind and not (schema.is_empty or schema.is_newer):
            keep_backup("before-upgrade")
        schema.migrate()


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
