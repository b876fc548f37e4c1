"""Migrating any database of ours, and copying its rows to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from uuid import uuid4

from django.db import connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal

_ROWS_AT_ONCE = 2000


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._executor = MigrationExecutor(database)
        loader = self._executor.loader
        self._latest = loader.graph.leaf_nodes()
        self.applied = list(loader.applied_migrations)
        self.is_behind = bool(self._executor.migration_plan(self._latest))
        self.is_newer = any(key not in loader.disk_migrations for key in self.applied)

    def check_is_known(self) -> None:
        if self.is_newer:
            raise Refusal(_("This data comes from a newer release of Kozel Scores. Upgrade to open it."))

    def migrate(self, *, as_far_as: "Schema | None" = None) -> None:
        self.check_is_known()
        if self.is_behind:
            self._executor.migrate([max(as_far_as.applied)] if as_far_as else self._latest)

    def tables(self) -> list[type[models.Model]]:
        """As the database has them, which before an upgrade is not as today's models do."""
        return list(self._executor.loader.project_state(self.applied).apps.get_models())


@contextmanager
def sqlite_file(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A scratch SQLite file that the ORM can use, in this thread only."""
    alias = f"file-{uuid4().hex}"
    config = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    database = connections[alias] = SQLite(
        connections.configure_settings({"default": config})["default"], alias
    )
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


def replace_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Call it in a transaction of the target's: references are checked only when that ends."""
    tables = Schema(source).tables()
    with target.cursor() as cursor:
        # After a TRUNCATE, an export or a backup that is under way on PostgreSQL would see empty tables.
        for table in tables:
            cursor.execute(f"DELETE FROM {table._meta.db_table}")
        for table in tables:
            rows = table._base_manager.using(source.alias).order_by("pk").iterator(_ROWS_AT_ONCE)
            while chunk := list(islice(rows, _ROWS_AT_ONCE)):
                table._base_manager.using(target.alias).bulk_create(chunk)
        target.check_constraints()
    continue_ids(target, last_ids(source))


def last_ids(database: BaseDatabaseWrapper) -> dict[str, int]:
    """By table, the highest id that it has ever given."""
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE name LIKE 'scoring%'")
        else:
            cursor.execute(
                "SELECT relname, pg_sequence_last_value(pg_get_serial_sequence(relname, 'id')) FROM pg_class"
                " WHERE relname LIKE 'scoring%' AND relkind = 'r' AND pg_table_is_visible(oid)"
            )
        return {table: last for table, last in cursor.fetchall() if last}


def continue_ids(database: BaseDatabaseWrapper, after: dict[str, int]) -> None:
    """No id is given twice, since a note that a player is anonymous outlives a restore, and goes by id."""
    own, tables = last_ids(database), database.introspection.table_names()
    with database.cursor() as cursor:
        for table, last in after.items():
            if table not in tables or last <= own.get(table, 0):
                continue
            if database.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
            else:
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
