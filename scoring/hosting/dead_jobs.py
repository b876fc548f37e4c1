"""Finding what a job that died left half made or half deleted."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from scoring.core.services.job_notes import JobNote, job_notes, subject_of
from scoring.models import Import, League

_WITH_NO_NOTE_AFTER = timedelta(days=1)


@dataclass(frozen=True)
class Remains:
    rows: list[League | Import]
    notes: list[JobNote]  # To be removed once the rows are gone.


def unfinished_work() -> list[League | Import]:
    """Each import comes with its league as it was at that moment, so that a restore is noticed."""
    imports = Import.objects.exclude(state=Import.State.DONE).select_related("league")
    return [*League.with_hidden.filter(hidden=True), *imports]


def find_remains() -> Remains:
    # Notes are read first: a row read after its job was seen dead cannot change by that job's hand.
    dead = [note for note in job_notes() if not note.is_alive]
    rows = unfinished_work()
    living = {note.subject for note in job_notes() if note.is_alive}
    abandoned = {note.subject for note in dead}
    long_ago = timezone.now() - _WITH_NO_NOTE_AFTER

    def is_abandoned(row: League | Import) -> bool:
        began = row.created if isinstance(row, League) else row.made
        return subject_of(row) not in living and (subject_of(row) in abandoned or began < long_ago)

    return Remains(list(filter(is_abandoned, rows)), [note for note in dead if note.subject not in living])
