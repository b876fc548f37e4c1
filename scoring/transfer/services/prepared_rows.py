"""Inserting rows that were turned into the database's values beforehand.

`bulk_create` does that turning as it goes, which takes longer than the insert, and so would hold the lock.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models


class PreparedRows:
    def __init__(self, table: type[models.Model], rows: Iterable[models.Model], parent: str) -> None:
        """`parent` names the foreign key whose values are given only to `insert`."""
        self._database = database = connections[DEFAULT_DB_ALIAS]
        fields = [each for each in table._meta.fields if not each.primary_key and each.name != parent]
        columns = [f"{parent}_id", *(str(field.column) for field in fields)]
        self._statement = "INSERT INTO {} ({}) VALUES ({})".format(
            table._meta.db_table,
            ", ".join(map(database.ops.quote_name, columns)),
            ", ".join(["%s"] * len(columns)),
        )
        self._values: list[list[Any]] = [
            [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
            for row in rows
        ]

    def insert(self, parents: Sequence[int]) -> None:
        """Takes a parent's key for each row."""
        with self._database.cursor() as cursor:
            cursor.executemany(
                self._statement, [(key, *values) for key, values in zip(parents, self._values, strict=True)]
            )
