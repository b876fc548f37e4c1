"""Makes a party of one entry."""

from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import checked_note
from scoring.core.spreadsheets import unguarded
from scoring.party.services.drafts import PartyDraft
from scoring.transfer.drafts import RowSource
from scoring.transfer.files.faults import Faults
from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.entry_result import ResultReader
from scoring.transfer.tables.entry_seats import SeatReader
from scoring.transfer.tables.findings import Findings
from scoring.transfer.tables.layouts.entries import Cell, Entry
from scoring.transfer.tables.pair_cells import PairCells
from scoring.transfer.tables.row_dates import RowDates, When
from scoring.transfer.tables.table import ResultsTable


@dataclass
class FileState:
    """What all the rows of a file share."""

    hints: Hints
    dates: RowDates
    pairs: PairCells
    faults: Faults = field(default_factory=Faults)


class EntryReader:
    def __init__(self, table: ResultsTable, entry: Entry, file: FileState) -> None:
        self.table, self.entry, self.file = table, entry, file
        self.row, self.details = entry.row, table.layout.details
        self.found = Findings(table.cell_name, file.faults)

    def party(self) -> tuple[PartyDraft, RowSource] | None:
        """None if the entry has a fault."""
        entry, found, rules = self.entry, self.found, self.file.hints.rules
        if self.row.overflow or entry.fault:
            message = _("The row has more cells than the header.") if self.row.overflow else entry.fault
            found.fault(Cell(self.row.number, None, self.row.overflow), message)
            return None
        when = self._when()
        found.warn(when.warning)
        found.warn(entry.warning)
        heading = self.table.heading(entry.sides[0].names[0].column)
        seating = SeatReader(entry.sides, heading, self.file.pairs, found, self._are_pairs)
        result = ResultReader(self.table, entry, self.file.hints, found)
        seats = seating.seats()
        goat, records = (
            (result.goat_alone(seats), None) if result.lacks_records() else (None, result.records(seats))
        )
        if found.is_sound and records and entry.equals_are_partners:
            seats, records = result.with_partners(seats, records)
        if found.is_sound:
            seating.check_table(seats)
        if found.is_sound and records:
            records = result.as_penalties(records)
            result.check_records(seats, records, self.file.pairs.is_a_name)
        if not found.is_sound:
            return None
        party = PartyDraft(
            seats, rules, when.started, result=records, goat=goat, note=self._note(result.notes)
        )
        place, subject = self.table.row_name(self.row.number), self.table.subject(self.row.number)
        return party, RowSource(place, subject, when.dated, tuple(found.warnings))

    def _are_pairs(self) -> bool:
        """One answer serves the whole file."""
        text = _("There is no + or “and” between these names. Does each cell name a pair, or one player?")
        choices = {"yes": _("A pair: split each into two players"), "no": _("One player")}
        rows = self.table.shown([self.row])
        question = Question(Topic.PAIRS, text, rows, choices, marks=list(rows.values()))
        return self.file.hints.questions.ask(question) == "yes"

    def _when(self) -> When:
        with self.found.in_cell(self.row.date or Cell(self.row.number, self.details.date, "")):
            return self.file.dates.read(self.table, self.row)
        return When(date.min, date.min)

    def _note(self, more: list[str]) -> str:
        note = "\n".join(filter(None, [unguarded(self.row.text(self.details.note)), *more]))
        if len(note) > limits.NOTE_LENGTH:
            self.found.warn(_("Only the first %d characters of the note are kept.") % limits.NOTE_LENGTH)
        try:
            return checked_note(note[: limits.NOTE_LENGTH])
        except Refusal:
            return checked_note("".join(filter(str.isprintable, note))[: limits.NOTE_LENGTH])
