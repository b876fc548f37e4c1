"""Makes a party of one entry."""

from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from scoring import limits
from scoring.names import checked_note
from scoring.refusal import Refusal
from scoring.services.party_draft import PartyDraft
from scoring.transfer.cells import unguarded
from scoring.transfer.drafts import RowSource
from scoring.transfer.entry_findings import Findings
from scoring.transfer.entry_result import ResultReader
from scoring.transfer.entry_seats import SeatReader
from scoring.transfer.faults import Faults
from scoring.transfer.hints import Hints
from scoring.transfer.layouts.entries import Cell, Entry
from scoring.transfer.pairs import Pairs
from scoring.transfer.table import ResultsTable
from scoring.transfer.table_dates import RowDates, When


@dataclass
class FileState:
    """What all the rows of a file share."""

    hints: Hints
    dates: RowDates
    pairs: Pairs
    faults: Faults = field(default_factory=Faults)
    maybe_pairs: dict[str, None] = field(default_factory=dict)


class EntryReader:
    def __init__(self, table: ResultsTable, entry: Entry, file: FileState) -> None:
        self.table, self.entry, self.file = table, entry, file
        self.row, self.details = entry.row, table.layout.details
        self.found = Findings(table, file.faults)

    def party(self, *, table_has_dates: bool) -> tuple[PartyDraft, RowSource] | None:
        """None if the entry has a fault."""
        entry, found, rules = self.entry, self.found, self.file.hints.rules
        if self.row.overflow or entry.fault:
            message = _("The row has more cells than the header.") if self.row.overflow else entry.fault
            found.fault(Cell(self.row.number, None, self.row.overflow), message)
            return None
        found.doubt(self.row.doubt)
        found.doubt(entry.doubt)
        when = self._when(table_has_dates=table_has_dates)
        heading = self.table.heading(entry.sides[0].names[0].column)
        seating = SeatReader(entry.sides, heading, self.file.pairs, found)
        result = ResultReader(entry, self.details, rules.limit, found)
        seats = seating.seats()
        goat, records = (
            (result.goat_alone(seats), None) if result.lacks_records() else (None, result.records())
        )
        if found.is_sound and records and entry.equals_are_partners:
            seats, records = result.with_partners(seats, records)
        if found.is_sound:
            seating.check_table(seats)
        if found.is_sound and records:
            result.check_records(seats, records, self.file.pairs.is_a_name)
        if not found.is_sound:
            return None
        self.file.maybe_pairs |= dict.fromkeys(seating.maybe_pairs)
        party = PartyDraft(
            seats, rules, when.started, result=records, goat=goat, note=self._note(result.notes)
        )
        return party, RowSource(
            self.table.row_name(self.row.number), when.dated, (*when.doubts, *found.doubts)
        )

    def _when(self, *, table_has_dates: bool) -> When:
        if not table_has_dates:
            return self.file.dates.on_given_day(self.row, self.details.time)
        with self.found.in_cell(self.row.date or Cell(self.row.number, self.details.date, "")):
            return self.file.dates.read(self.row, self.details.time, in_workbook=bool(self.table.sheet))
        return When(date.min, date.min)

    def _note(self, more: list[str]) -> str:
        note = "\n".join(filter(None, [unguarded(self.row.text(self.details.note)), *more]))
        if len(note) > limits.NOTE_LENGTH:
            self.found.doubt(_("Only the first %d characters of the note are kept.") % limits.NOTE_LENGTH)
        try:
            return checked_note(note[: limits.NOTE_LENGTH])
        except Refusal:
            return checked_note("".join(filter(str.isprintable, note))[: limits.NOTE_LENGTH])
