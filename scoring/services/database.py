"""Getting the data folder and the database ready, as every command and server does first."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _
from filelock import FileLock

from scoring.refusal import Refusal


@contextmanager
def data_folder() -> Iterator[Path]:
    """The data folder, made if need be, and held against other processes that are starting."""
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        with FileLock(folder / "start.lock"):
            yield folder
    except OSError as error:
        raise Refusal(
            _("Cannot write to the data folder %(folder)s: %(reason)s. Set KOZEL_DATA_DIR to another folder.")
            % {"folder": folder, "reason": error.strerror}
        ) from error


def prepare_database() -> None:
    with data_folder():
        executor = MigrationExecutor(connection)
        latest = executor.loader.graph.leaf_nodes()
        if executor.migration_plan(latest):
            executor.migrate(latest)
