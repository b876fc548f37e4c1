from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _
from filelock import FileLock

from scoring.core.errors import Refusal
from scoring.hosting.scratch_folder import scratch_folder


@contextmanager
def data_folder() -> Iterator[Path]:
    """The data folder, made if need be, and held against other processes."""
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(folder):
            pass  # Fails if we may not write here. On Windows the lock would wait instead.
        with FileLock(folder / "folder.lock"):
            yield folder
    except OSError as error:
        raise Refusal(
            _("Cannot write to the data folder %(folder)s: %(reason)s. Set KOZEL_DATA_DIR to another folder.")
            % {"folder": folder, "reason": error.strerror}
        ) from error
