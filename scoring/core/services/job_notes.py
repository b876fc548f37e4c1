"""Tells the half-made work of a job that died from that of a living one.

A long job leaves a note in the data folder that names its subject, and holds a lock on it. The system frees
the lock of a killed process. Jobs of a server with another data folder have no note here, and are left alone.
"""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from scoring.models import Import, League


@dataclass(frozen=True)
class JobNote:
    path: Path
    is_alive: bool

    @property
    def subject(self) -> str:
        return self.path.name.partition(".")[0]

    def remove(self) -> None:
        for path in (self.path, _lock_file(self.path)):
            with suppress(OSError):
                path.unlink()


def subject_of(row: League | Import) -> str:
    """Holds no primary key, which a restore may give to something else."""
    if isinstance(row, League):
        return f"league-{row.slug}"
    return f"import-{row.league.slug}-{row.made:%Y%m%d%H%M%S%f}"


@contextmanager
def working_on(row: League | Import) -> Iterator[None]:
    """After a failure the note stays, since the job may not have managed to clean up."""
    path = _new_path(row)
    with ExitStack() as held:
        # A league must be deletable on a full disk. With no note, what is left waits a day.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(_lock_file(path)))
            path.touch()
        yield
        with suppress(OSError):
            path.unlink()  # Before the lock goes, or it would pass for a dead job's.
    JobNote(path, is_alive=False).remove()


def note_as_abandoned(row: League | Import) -> None:
    path = _new_path(row)
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        path.touch()


def job_notes() -> list[JobNote]:
    notes = []
    for path in _folder().glob("*.note"):
        note = JobNote(path, is_alive=_is_held(path))
        if path.exists():
            notes.append(note)
        else:  # The job has just ended well.
            note.remove()
    return notes


def _is_held(path: Path) -> bool:
    try:
        with FileLock(_lock_file(path), timeout=0):
            return False
    except (Timeout, PermissionError):
        return True


def _new_path(row: League | Import) -> Path:
    return _folder() / f"{subject_of(row)}.{secrets.token_hex(6)}.note"


def _lock_file(path: Path) -> Path:
    return path.with_suffix(".lock")


def _folder() -> Path:
    return Path(settings.DATA_DIR, "jobs")
