"""Migrating any database of ours, and copying its rows to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from uuid import uuid4

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from scoring.refusal import Refusal

_ROWS_AT_ONCE = 2000


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._executor = MigrationExecutor(database)
        loader = self._executor.loader
        self._latest = loader.graph.leaf_nodes()
        self.is_empty = not loader.applied_migrations
        self.is_behind = bool(self._executor.migration_plan(self._latest))
        self.is_newer = any(key not in loader.disk_migrations for key in loader.applied_migrations)

    def migrate(self) -> None:
        if self.is_newer:
            raise Refusal(_("This data comes from a newer release of Kozel Scores. Upgrade to open it."))
        if self.is_behind:
            self._executor.migrate(self._latest)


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
    tables: list[type[models.Model]] = list(apps.get_app_config("scoring").get_models())
    with target.cursor() as cursor:
        # After a TRUNCATE, an export or a backup that is under way on PostgreSQL would see empty tables.
        for table in tables:
            cursor.execute(f"DELETE FROM {table._meta.db_table}")
        for table in tables:
            rows = table._base_manager.using(source.alias).order_by("pk").iterator(_ROWS_AT_ONCE)
            while chunk := list(islice(rows, _ROWS_AT_ONCE)):
                table._base_manager.using(target.alias).bulk_create(chunk)
        target.check_constraints()  # First, since no rollback puts a sequence back.
        for statement in target.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
