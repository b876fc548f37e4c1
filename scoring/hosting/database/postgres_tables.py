"""Checking, locking and setting aside all of our tables on PostgreSQL, which may be damaged."""

from django.db import connection
from django.utils import timezone

from scoring.models import League


def size() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def read_every_row() -> None:
    """PostgreSQL has no check of its own for a plain user. A damaged index shows when a query meets it."""
    with connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f"SELECT count(each_row::text) FROM {table} each_row")


def stop_writers() -> None:
    """Until the transaction ends."""
    with connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")


def set_aside() -> str:
    """Moves them as they are to a new schema, and returns its name."""
    schema = f"replaced_{timezone.now():%Y%m%d_%H%M%S_%f}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA {schema}")
        for table in _tables():
            cursor.execute(f"ALTER TABLE {table} SET SCHEMA {schema}")
    return schema


def _tables() -> list[str]:
    """Leagues first, as every writer takes them, or the two could wait for each other."""
    names = connection.introspection.table_names()
    ours = [name for name in names if name.startswith("scoring_") or name == "django_migrations"]
    return sorted(ours, key=lambda name: name != League._meta.db_table)
