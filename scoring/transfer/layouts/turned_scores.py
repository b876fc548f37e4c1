"""Winners and goats beside a score in one cell, which people also write the other way round."""

from collections import Counter
from collections.abc import Iterable

from scoring.rules.settings import Rules
from scoring.transfer.headings import Role
from scoring.transfer.layouts.entries import Entry
from scoring.transfer.score_cells import is_time, records_or_nothing, typed_as


def is_turned(entry: Entry, rules: Rules) -> bool | None:
    """Whether the higher record stands in the winners' place. None if the row does not show."""
    roles = [side.called and side.called.role for side in entry.sides]
    if entry.records is None or set(roles) != {Role.WINNERS, Role.GOATS}:
        return None
    records = records_or_nothing(entry.records.text, 2)
    readings = typed_as(records, rules) if records and is_time(entry.records.text) else [records]
    goats, winners = roles.index(Role.GOATS), roles.index(Role.WINNERS)
    found = {each[goats] < each[winners] for each in readings if len(set(each)) == 2}
    return found.pop() if len(found) == 1 else None


def are_mostly_turned(entries: Iterable[Entry], rules: Rules) -> bool:
    found = Counter(is_turned(entry, rules) for entry in entries)
    return found[True] > found[False]


def with_goats_by_score(entry: Entry) -> Entry:
    """For a row whose names stand under each other's headings."""
    one, other = entry.sides
    return entry._replace(sides=(one._replace(called=other.called), other._replace(called=one.called)))
