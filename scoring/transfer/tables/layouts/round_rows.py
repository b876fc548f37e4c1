"""A row for each round, in any layout: the rows of one party are folded into one entry.

Each row holds either the records so far, or what that round wrote.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.rules.settings import Rules
from scoring.transfer.tables.cells import is_blank, score_or_none
from scoring.transfer.tables.layouts.entries import Cell, Entry
from scoring.transfer.tables.score_cells import is_time, records_or_nothing

Numbers = tuple[int | None, ...]  # One for each side, and None for a blank.

FEWEST_POINTS = 10


class Kept(Enum):
    AS_RECORDS_SO_FAR = auto()
    AS_PENALTIES = auto()


class Runs(NamedTuple):
    kept: Kept
    entries: list[Entry]  # The rows that may be rounds.


class RoundRows:
    def __init__(self, limit: int, round_column: int | None) -> None:
        self.limit, self.round_column = limit, round_column

    def fall_short(self, first_entries: list[Entry]) -> bool:
        """Whether half of the rows or more are too low for final records, under these or the usual rules."""
        highest = _highest_of_each(first_entries)
        return 2 * sum(each < min(self.limit, Rules().limit) for each in highest) >= len(highest) > 0

    def count_wins(self, first_entries: list[Entry]) -> bool:
        """Whether scores in one cell are all as low as 3:1, which no party's records are."""
        highest = _highest_of_each([entry for entry in first_entries if entry.records])
        return bool(highest) and max(highest) < min(self.limit, FEWEST_POINTS)

    def runs(self, entries: Callable[[], Iterable[Entry]]) -> Runs | None:
        """By the way of keeping them that explains the most rows."""
        if all(_highest(numbers) >= self.limit for numbers in map(numbers_of, entries()) if numbers):
            return None
        best = Runs(Kept.AS_RECORDS_SO_FAR, [])
        for kept in Kept:
            runs = (party for party in self._parties(entries(), kept) if self._is_run(party, kept))
            rows = [entry for party in runs for entry in party]
            best = Runs(kept, rows) if len(rows) > len(best.entries) else best
        return best if best.entries else None

    def are_beyond_doubt(self, runs: Runs) -> bool:
        """Low records may also be those of whole parties, played to a lower limit. A blank may not."""
        rows = _rows_of(runs.entries)
        is_numbered = self.round_column is not None and _have_noughts(rows)
        return runs.kept is Kept.AS_RECORDS_SO_FAR or is_numbered or any(None in each for each in rows)

    def folded(self, entries: Iterable[Entry], kept: Kept, *, among_parties: bool) -> Iterator[Entry]:
        for party in self._parties(entries, kept):
            if among_parties and not self._is_run(party, kept):
                yield from party
            else:
                unread = [entry for entry in party if not numbers_of(entry)]
                yield from unread or [self._whole_party(party, kept)]

    def _is_run(self, party: list[Entry], kept: Kept) -> bool:
        rows = _rows_of(party)
        if len(rows) < 2:
            return False
        is_long, ends = len(rows) > 2, max(_records(party, kept)) >= self.limit
        if kept is Kept.AS_RECORDS_SO_FAR:
            return _never_falls(rows) and ((is_long and ends) or self.round_column is not None)
        if max(map(_highest, rows)) >= self.limit:
            return False
        # A time's hours and minutes are small whatever the score was.
        are_times = any(entry.records and is_time(entry.records.text) for entry in party)
        are_small = not are_times and 2 * sum(2 * _highest(each) < self.limit for each in rows) > len(rows)
        if is_long or self.round_column is not None:
            return _have_noughts(rows) or are_small
        return ends and _have_noughts(rows)

    def _parties(self, entries: Iterable[Entry], kept: Kept) -> Iterator[list[Entry]]:
        party: list[Entry] = []
        records: tuple[int, ...] = ()
        for entry in entries:
            if party and self._begins_party(entry, party, records):
                yield party
                party, records = [], ()
            party.append(entry)
            records = _after(records, numbers_of(entry), kept)
        if party:
            yield party

    def _begins_party(self, entry: Entry, party: list[Entry], records: tuple[int, ...]) -> bool:
        first = party[0]
        if _names(entry) != _names(first):
            return True
        numbers = [score_or_none(each.row.text(self.round_column)) for each in (party[-1], entry)]
        if numbers[0] is not None and numbers[1] is not None:
            return numbers[1] <= numbers[0]
        dates = {each.row.date and each.row.date.text for each in (first, entry)}
        return len(dates) > 1 or max(records, default=0) >= self.limit

    def _whole_party(self, party: list[Entry], kept: Kept) -> Entry:
        first, records = party[0], _records(party, kept)
        rows = {"first": first.row.number, "last": party[-1].row.number, "score": ":".join(map(str, records))}
        warning = _("Rows %(first)d to %(last)d are the rounds of one party: %(score)s.")
        if max(records) < self.limit:
            fault = _(
                "Rows %(first)d to %(last)d look like the rounds of a party that did not end: %(score)s. "
                "Delete them, or write its final records."
            )
            return first._replace(fault=fault % rows)
        sides = tuple(
            side._replace(score=Cell(first.row.number, side.score and side.score.column, str(record)))
            for side, record in zip(first.sides, records, strict=True)
        )
        return first._replace(sides=sides, records=None, warning=warning % rows if len(party) > 1 else "")


def _names(entry: Entry) -> list[str]:
    return [cell.text for side in entry.sides for cell in side.names]


def numbers_of(entry: Entry) -> Numbers:
    """Empty if the row has none, or has a fault."""
    if entry.fault or entry.row.overflow:
        return ()
    if entry.records:
        return records_or_nothing(entry.records.text, len(entry.sides))
    texts = [side.score.text if side.score else "" for side in entry.sides]
    numbers = tuple(map(score_or_none, texts))
    is_sound = all(number is not None or is_blank(text) for number, text in zip(numbers, texts, strict=True))
    return numbers if is_sound and any(number is not None for number in numbers) else ()


def _rows_of(party: list[Entry]) -> list[Numbers]:
    return list(filter(None, map(numbers_of, party)))


def _highest(numbers: Numbers) -> int:
    return max(number or 0 for number in numbers)


def _have_noughts(rows: list[Numbers]) -> bool:
    """Whoever goes out writes nothing."""
    return 2 * sum(not all(numbers) for numbers in rows) >= len(rows)


def _highest_of_each(entries: list[Entry]) -> list[int]:
    return list(map(_highest, _rows_of(entries)))


def _never_falls(rows: list[Numbers]) -> bool:
    columns = ([number for number in column if number is not None] for column in zip(*rows, strict=False))
    return all(one <= other for column in columns for one, other in pairwise(column))


def _after(records: tuple[int, ...], numbers: Numbers, kept: Kept) -> tuple[int, ...]:
    """In a round's row, a blank leaves the record as it was."""
    if not numbers:
        return records
    pairs = zip(records or [0] * len(numbers), numbers, strict=False)
    if kept is Kept.AS_PENALTIES:
        return tuple(record + (number or 0) for record, number in pairs)
    return tuple(record if number is None else number for record, number in pairs)


def _records(party: list[Entry], kept: Kept) -> tuple[int, ...]:
    records: tuple[int, ...] = ()
    for entry in party:
        records = _after(records, numbers_of(entry), kept)
    return records
