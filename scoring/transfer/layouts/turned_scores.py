"""Winners and goats beside a score in one cell, which people also write the other way round."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from scoring.transfer.headings import Role
from scoring.transfer.layouts.entries import Entry
from scoring.transfer.score_cells import records_or_nothing


def are_turned(first_entries: Iterable[Entry]) -> bool:
    """Only if every row is so. One row against the others is a slip, and is refused."""
    found = set()
    for entry in first_entries:
        roles = [side.called and side.called.role for side in entry.sides]
        records = records_or_nothing(entry.records.text, 2) if entry.records else ()
        if records and set(roles) == {Role.WINNERS, Role.GOATS}:
            found.add(records[roles.index(Role.GOATS)] < records[roles.index(Role.WINNERS)])
    return found == {True}


def turned(entries: Iterable[Entry]) -> Iterator[Entry]:
    doubt = _("The score stands in the other order than the sides. The higher record is given to the goats.")
    return (entry._replace(is_turned=True, doubt=doubt) for entry in entries)
